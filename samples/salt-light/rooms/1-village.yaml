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
  items: [ferry, planks]
  npcs: [dunnock]
  exits:
    north: quay

- id: quay
  name: The Quay
  region: Village
  description:
    - when: { flag: lamp_lit }
      text: >-
        People have come out of the houses with blankets over their arms. They stand round the one empty berth, not talking, and make way for you. The market is north, Net Lane west, the Receiver's office east, the jetty south and the slipway southeast.
    - text: >-
        Eleven boats are tied up at twelve berths. Every window on the quay is full of sunset, and every chair that you can see through them has been turned to face the sea. The market is north, Net Lane west, the Receiver's office east, the jetty south and the slipway southeast.
  items: [berth, houses]
  exits:
    north: market
    east: office
    southeast: slipway
    south: jetty
    west: net_lane

- id: office
  name: Receiver's Office
  region: Village
  description:
    - when:
        - flag: crake_waits
      text: >-
        A very clean room, with nobody in it. The labels have been taken off the shelves, and the peg has no hat on it. The quay is west.
    - text: >-
        The Receiver of Wreck keeps a very clean room. Its shelves are empty and already labelled, Cordage, Spars, Personal Effects. His is the only chair on Ansey with its back to the window. The quay is west.
  items: [shelves]
  npcs: [crake]
  exits:
    west: quay

- id: net_lane
  name: Net Lane
  region: Village
  description:
    - when: { flag: low_water }
      text: >-
        Nets hang from house to house, mended so often that they are mostly mend. To the south a causeway lies bare and shining, all the way out towards the chapel on the Holm. The sea wall is west, the quay east.
    - text: >-
        Nets hang from house to house, mended so often that they are mostly mend. To the south the lane walks straight into the sea, and a line of posts goes on without it towards the chapel on the Holm. The sea wall is west, the quay east.
  items: [nets, barrel, posts]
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
    A stone cross with a verse on it throws its shadow across the square. The shadow has lain so long in one place that moss has grown in the shape of it. The inn is west, the post office north and the quay south, and Steep Street climbs east.
  items: [cross]
  exits:
    north: post_office
    east: steep_street
    south: quay
    west: inn

- id: inn
  name: The Late Arrival
  region: Village
  description:
    - when: { flag: lamp_lit }
      text: >-
        Every kettle in the inn is on the fire, and seven dry shirts are warming on the fender. The stairs go up, and the market is east.
    - text: >-
        A low, brown room with a peat fire. The long table is laid for seven, and there is no dust on the plates. The stairs go up, and the market is east.
  items: [table, hearth, vinegar]
  npcs: [hester]
  exits:
    east: market
    up: bedroom

- id: bedroom
  name: The Best Bedroom
  region: Village
  description: >-
    Honey-coloured light lies across the deepest bed that you have ever seen. It would be very easy to SLEEP here. At its foot is a linen chest, and behind the door, where a guest wouldn't look, a cradle. The stairs go down.
  items: [bed, chest, cradle]
  exits:
    down: inn

- id: post_office
  name: Post Office
  region: Village
  description: >-
    A counter, a brass grille, and a wall of pigeonholes. A notice sets out the Regulations, in type that gets smaller as it goes. The market is south.
  items: [notice, pigeonholes]
  npcs: [pell]
  exits:
    south: market

- id: steep_street
  name: Steep Street
  region: Village
  description:
    - when: { flag: lamp_lit }
      text: >-
        Doors stand open all the way down the street, and the swifts have gone quiet, as if they had heard something. The school is north, the market west, and the open down east.
    - text: >-
        The street is mostly stairs. Swifts scream up and down it, hoarse from a year of getting ready for bed. The school is north, the market west, and the open down east.
  items: [doorsteps]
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
  exits:
    south: steep_street
