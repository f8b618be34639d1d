- id: order
  type: readable
  name: the Commissioners' order
  aliases: [paper, papers, warrant, commission]
  description: Stiff paper, with the Crown's seal on it. You could read it again.
  text: >-
    “The bearer, being an Officer of the Crown, shall satisfy themselves that the light at Ansey is of no further use, and shall sign below on leaving.” There is a short line for your name. Nobody expected you to need long.
  onDrop: [{ text: You signed for it. It stays in your pocket., block: true }]
  on:
    - { verb: sign, when: [{ inRoom: jetty }], effects: [{ startScene: leaving }] }
    - { verb: sign, text: "That is for the jetty, when you are ready to give up and go home." }

- id: ferry
  scenery: true
  description: Twenty feet of tar and habit. If you BOARD it, you are going home.
  aliases: [boat]
  on:
    - { verb: [enter, take, use, climb], effects: [{ startScene: leaving }] }

- id: barrel
  type: container
  description: It smells powerfully of smoke and fish.
  portable: false
  contains: [herring]
  on:
    - { verb: open, text: "It is open. EXAMINE it, or TAKE what you want." }

- id: herring
  name: red herring
  aliases: [fish, kipper]
  description: It looks as though it must be important.
  on:
    - { verb: [eat, taste], text: "It is very salt, and gets you no further." }

- id: lantern
  name: horn lantern
  aliases: [flame, candle]
  light: true
  description: Lit from the fire at the inn. The candle in it gets no shorter, like everything else here.
  text: You hold it up. It is doing all that it can.
  on:
    - verb: [turn on, turn off]
      text: It was lit at ten past six, and at ten past six it is still alight. Nothing that you do will alter that.

- id: bed
  aliases: [pillow, quilt]
  scenery: true
  description: Goose down. It has the look of a bed that keeps people.
  on:
    - { verb: [enter, use, climb], effects: [{ startScene: lying_down }] }

- id: chest
  type: container
  name: linen chest
  scenery: true
  description: Camphor wood, with the lid up.
  contains: [sheet]
  on:
    - { verb: open, text: "It is open. EXAMINE it, or TAKE what you want." }

- id: cradle
  aliases: [cot, tools, rocker]
  scenery: true
  description: >-
    Clinker-built, like a boat, by someone who knew only one way to build things. It lacks a rocker. The tools are still in it, ready for when he gets in.
  on:
    - verb: [move, push, tie]
      text: It lists to port, and stays there. You feel that you have read someone's letter.

- id: held_letter
  name: letter
  aliases: [envelope, post]
  description: It is behind the grille, addressed to Mrs M. Tarrow.
  scenery: true
  on:
    - { verb: [take, read, open], text: It is behind the grille. You would have to TALK TO Mr Pell. }

- id: letter
  type: readable
  name: Davy's letter
  aliases: [envelope, post]
  description: >-
    “Mrs M. Tarrow, The Light”, in pencil, pressed hard. He posted it on his way to the boat, half a mile from her door.
  text: It is sealed, and it is not for you. You have been many dull things, but never that sort of official.
  on:
    - { verb: open, text: "It is for Mrs Tarrow, and so is the opening of it." }

- id: blackboard
  aliases: [song, board]
  scenery: true
  description: A round, teacherly hand.
  on:
    - verb: [read, examine]
      text: >-
        “Grey lady, grey lady, the herring are in, so lift up your whiskers and lift up your chin.” The tune is written underneath, and has four notes. You could SING it now; indeed you may never get rid of it.
      effects: [{ setFlag: knows_song }]

- id: desk
  type: container
  name: sandy desk
  aliases: [desks, sand, trail, lid, shells]
  scenery: true
  description: TIB is cut in the lid, which doesn't shut, on account of the shells.
  contains: [copybook]
  on:
    - { verb: [open, close], text: "The lid stays where it is, on account of the shells. You can see in well enough." }

- id: copybook
  name: Tib's copybook
  aliases: [book, drawing, drawings]
  description: It says Arithmetic, but that isn't what is in it.
  on:
    - verb: [read, examine, open]
      text: >-
        Page after page of shrimps and sea lice, very well drawn. The last is a barnacle the size of a dinner plate, with every hair on its legs, and under it, “Seen through the BIG GLASS. Must put back by six.” After that the pages are blank. You might SHOW this to the artist.
      effects: [{ setFlag: saw_drawings }]
