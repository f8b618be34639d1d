- id: order
  type: readable
  name: the Commissioners' order
  aliases: [paper, papers, warrant, commission]
  description: Stiff paper, with the Crown's seal on it. You could read it again.
  text: >-
    “The bearer, being an Officer of the Crown, shall satisfy themselves that the light at Ansey is of no further use, and shall sign below on leaving.” There is a short line for your name. Nobody expected you to need long.
  onDrop:
    - text: You signed for it. It stays in your pocket.
      block: true

- id: ferry
  name: the ferry
  scenery: true
  description: Twenty feet of tar and habit. If you BOARD it, you are going home.

- id: berth
  name: the empty berth
  aliases: [boats, berths, rope]
  scenery: true
  description: PATIENCE, in white paint. A mooring rope is coiled ready, with the loop on top.

- id: shelves
  name: the shelves
  aliases: [shelf, labels, label, boxes, box, chair]
  scenery: true
  description: Under Personal Effects there are seven boxes. One of them is smaller, for the ship's boy.

- id: nets
  name: the nets
  aliases: [net, floats, float]
  scenery: true
  description: >-
    Each has a row of green glass floats. From the net nearest the causeway the biggest has been cut away, in a hurry, with a good length of line.

- id: barrel
  type: container
  name: a barrel
  description: It smells powerfully of smoke and fish.
  portable: false
  contains: [herring]

- id: herring
  name: a red herring
  aliases: [fish, kipper]
  description: It looks as though it must be important.

- id: cross
  type: readable
  name: the stone cross
  aliases: [verse, moss, shadow]
  scenery: true
  description: &verse >-
    “Salt for the lamp, and the lamp for the bar, and the bell for the night, wherever you are. No dark shall fall on Ansey's ground till Orran's bell has made its sound.” You would have taken it for a figure of speech.
  text: *verse

- id: table
  name: the long table
  aliases: [plates, plate, places, knife, shirts]
  scenery: true
  description: Seven places. The one nearest the kitchen has been given the good knife.

- id: hearth
  name: the fire
  aliases: [fireplace, peat, kettles, kettle, fender, peat fire]
  scenery: true
  description: It has not been out since the inn was built. The lamp on the headland was first lit from it.

- id: vinegar
  name: a bottle of vinegar
  description: Brown malt vinegar, strong enough to clean a bell. You could POUR it on something.
  onTake:
    - when: { npcIn: hester }
      text: “Take it,” says Hester. “I've gone off it. I've gone off everything but coal.”

- id: lantern
  name: a horn lantern
  aliases: [flame, candle]
  light: true
  description: Lit from the fire at the inn. The candle in it gets no shorter, like everything else here.
  text: You hold it up. It is doing all that it can.

- id: bed
  name: the bed
  aliases: [pillow, quilt]
  scenery: true
  description: Goose down. It has the look of a bed that keeps people.

- id: chest
  type: container
  name: the linen chest
  scenery: true
  description: Camphor wood, with the lid up.
  contains: [sheet]

- id: sheet
  name: a linen sheet
  aliases: [bedsheet, cloth]
  description: Six feet by four, and as stout as sailcloth, which is what it used to be.
  onTake:
    - text: You fold it under your arm, and resolve to put it on your expenses.

- id: cradle
  name: the cradle
  aliases: [cot, tools, rocker]
  scenery: true
  description: >-
    Clinker-built, like a boat, by someone who knew only one way to build things. It lacks a rocker. The tools are still in it, ready for when he gets in.

- id: notice
  type: readable
  name: the notice
  aliases: [regulations, regulation, rules]
  scenery: true
  description: &regulations >-
    “9. The evening post shall go out upon the curfew bell, and not before.” And at the very bottom, in type like pepper, “41. Any item may be given to an Officer of the Crown to carry, who shall first SHOW papers.”
  text: *regulations

- id: pigeonholes
  name: the pigeonholes
  aliases: [pigeonhole, grille, counter]
  scenery: true
  description:
    - when: { flag: letter_released }
      text: All empty. Mr Pell keeps glancing at them, like a man who has had a tooth out.
    - text: Behind the grille, all are empty but one. It holds a letter for Mrs M. Tarrow, The Light.

- id: letter
  type: readable
  name: Davy's letter
  aliases: [envelope, post]
  description: >-
    “Mrs M. Tarrow, The Light”, in pencil, pressed hard. He posted it on his way to the boat, half a mile from her door.
  text: >-
    It is sealed, and it is not for you. You have been many dull things, but never that sort of official.

- id: blackboard
  type: readable
  name: the blackboard
  aliases: [song, board]
  scenery: true
  description: A round, teacherly hand.
  text: &song >-
    “Grey lady, grey lady, the herring are in, so lift up your whiskers and lift up your chin.” The tune is written underneath, and has four notes. You could SING it now; indeed you may never get rid of it.
  effects: [{ setFlag: knows_song }]
  onExamine:
    - text: *song
      effects: [{ setFlag: knows_song }]

- id: desk
  type: container
  name: the sandy desk
  aliases: [desks, sand, trail, lid, shells]
  scenery: true
  description: TIB is cut in the lid, which doesn't shut, on account of the shells.
  contains: [copybook]

- id: copybook
  type: readable
  name: Tib's copybook
  aliases: [book, drawing, drawings]
  description: It says Arithmetic, but that isn't what is in it.
  text: &drawings >-
    Page after page of shrimps and sea lice, very well drawn. The last is a barnacle the size of a dinner plate, with every hair on its legs, and under it, “Seen through the BIG GLASS. Must put back by six.” After that the pages are blank. You might SHOW this to the artist.
  effects: [{ setFlag: saw_drawings }]
  onExamine:
    - text: *drawings
      effects: [{ setFlag: saw_drawings }]
