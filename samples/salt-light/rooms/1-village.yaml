- id: jetty
  name: Ferry Jetty
  region: Village
  description:
    - when: { flag: lamp_lit }
      text: >-
        The jetty has two shadows now, a red one from the sun and a white one from the headland. The ferry is still here, if you want to BOARD it. The quay is north.
    - when: { flag: low_water }
      text: >-
        The jetty stands on long green legs over the mud. The sun rests on the sea exactly where it was when you landed. In the last of the channel lies the ferry, which you may BOARD when you have had enough. The quay is north.
    - text: >-
        Black planks, with the tide slapping under them. The sun rests on the rim of the sea like a coin on a counter, and far off the other way, on the bar, it reddens one small sail. The ferry will wait until you choose to BOARD it. The quay is north.
  items: [ferry]
  npcs: [dunnock]
  details:
    - words: [planks, legs, jetty, mud]
      text: Worn hollow in the middle by people arriving, and hardly at all by people leaving.
  exits:
    north: quay

- id: quay
  name: The Quay
  region: Village
  description: >-
    {if lamp_lit}People have come out of the houses with blankets over their arms. They stand round the one empty berth, not talking, and make way for you.{else}Eleven boats are tied up at twelve berths. Every window on the quay is full of sunset, and every chair that you can see through them has been turned to face the sea.{end} The market is north, Net Lane west, the Receiver's office east, the jetty south and the slipway southeast.
  details:
    - words: [empty berth, berth, boats, berths, rope]
      text: PATIENCE, in white paint. A mooring rope is coiled ready, with the loop on top.
    - words: [houses, house, windows, window, chairs, chair, people, blankets]
      text:
        - when: { flag: lamp_lit }
          text: They have all brought their best blankets. Nobody has brought fewer than seven.
        - text: >-
            In each window somebody sits with some mending, not mending it. One or two nod to you, without moving their eyes.
  exits:
    north: market
    east: office
    southeast: slipway
    south: jetty
    west: net_lane

- id: office
  name: Receiver's Office
  region: Village
  description: >-
    {if crake_waits}A very clean room, with nobody in it. The labels have been taken off the shelves, and the peg has no hat on it.{else}The Receiver of Wreck keeps a very clean room. Its shelves are empty and already labelled, Cordage, Spars, Personal Effects. His is the only chair on Ansey with its back to the window.{end} The quay is west.
  npcs: [crake]
  details:
    - words: [shelves, shelf, labels, label, boxes, box, chair]
      text: Under Personal Effects there are seven boxes. One of them is smaller, for the ship's boy.
  exits:
    west: quay

- id: net_lane
  name: Net Lane
  region: Village
  description: >-
    Nets hang from house to house, mended so often that they are mostly mend. {if low_water}To the south a causeway lies bare and shining, all the way out towards the chapel on the Holm.{else}To the south the lane walks straight into the sea, and a line of posts goes on without it towards the chapel on the Holm.{end} The sea wall is west, the quay east.
  items: [barrel]
  details:
    - words: [nets, net, floats, float]
      text: >-
        Each has a row of green glass floats. From the net nearest the causeway the biggest has been cut away, in a hurry, with a good length of line.
    - words: [line of posts, posts, post, causeway, holm, chapel]
      text: >-
        They mark the causeway, which is there at low water and not at high. At the far end is a green hump with a chapel on it.
  exits:
    east: quay
    south:
      to: causeway
      when: { flag: low_water }
      blockedText: The causeway is under a fathom of water. You could WAIT FOR TIDE.
    west: sea_wall

- id: market
  name: Market Cross
  region: Village
  description: >-
    A stone cross with a verse on it throws its shadow across the square. The shadow has lain so long in one place that moss has grown in the shape of it. The inn is west, the post office north and the quay south, and Steep Street climbs east. {cycle}{or}A dog goes by, to see whether it is supper yet.{or}{or}The same dog comes back.{end}
  details:
    - words: [stone cross, cross, verse, moss, shadow]
      text: >-
        “Salt for the lamp, and the lamp for the bar, and the bell for the night, wherever you are. No dark shall fall on Ansey's ground till Orran's bell has made its sound.” You would have taken it for a figure of speech.
  exits:
    north: post_office
    east: steep_street
    south: quay
    west: inn

- id: inn
  name: The Late Arrival
  region: Village
  description: >-
    {if lamp_lit}Every kettle in the inn is on the fire, and seven dry shirts are warming on the fender.{else}A low, brown room with a peat fire. The long table is laid for seven, and there is no dust on the plates.{end} The stairs go up, and the market is east.
  items: [vinegar]
  npcs: [hester]
  details:
    - words: [long table, table, plates, plate, places, knife, shirts]
      text: Seven places. The one nearest the kitchen has been given the good knife.
    - words: [fire, fireplace, peat, kettles, kettle, fender, peat fire, hearth]
      text: It has not been out since the inn was built. The lamp on the headland was first lit from it.
  exits:
    east: market
    up: bedroom

- id: bedroom
  name: The Best Bedroom
  region: Village
  description: >-
    Honey-coloured light lies across the deepest bed that you have ever seen. It would be very easy to SLEEP here. At its foot is a linen chest, and behind the door, where a guest wouldn't look, a cradle. The stairs go down.
  items: [bed, chest, cradle]
  on:
    - { verb: sleep, effects: [{ startScene: lying_down }] }
  exits:
    down: inn

- id: post_office
  name: Post Office
  region: Village
  description: >-
    A counter, a brass grille, and a wall of pigeonholes. A notice sets out the Regulations, in type that gets smaller as it goes. The market is south.
  items: [held_letter]
  npcs: [pell]
  details:
    - words: [notice, regulations, regulation, rules]
      text: >-
        “9. The evening post shall go out upon the curfew bell, and not before.” And at the very bottom, in type like pepper, “41. Any item may be given to an Officer of the Crown to carry, who shall first SHOW papers.”
    - words: [pigeonholes, pigeonhole, grille, counter]
      text: >-
        {if letter_released}All empty. Mr Pell keeps glancing at them, like a man who has had a tooth out.{else}Behind the grille, all are empty but one. It holds a letter for Mrs M. Tarrow, The Light.{end}
  exits:
    south: market

- id: steep_street
  name: Steep Street
  region: Village
  description: >-
    {if lamp_lit}Doors stand open all the way down the street, and the swifts have gone quiet, as if they had heard something.{else}The street is mostly stairs. Swifts scream up and down it, hoarse from a year of getting ready for bed.{end} The school is north, the market west, and the open down east.
  details:
    - words: [doorsteps, doors, door, houses, street, milk cans]
      text: A can has been put out on each, for the morning milk.
  exits:
    north: school
    east: sheep_down
    west: market

- id: school
  name: Schoolroom
  region: Village
  description: >-
    School was let out at four, and it has not been morning since. A song is still chalked on the blackboard. Of the nine small desks, one has a trail of sand leading to it. The street is south.
  items: [blackboard, desk]
  on:
    - verb: sing
      when: [{ flag: knows_song }]
      text: “Grey lady, grey lady,” you sing, under your breath. It really won't go away.
  exits:
    south: steep_street
