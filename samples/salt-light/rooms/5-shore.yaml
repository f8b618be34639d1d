- id: slipway
  name: Slipway
  region: Shore
  description: >-
    A ramp of weedy stone, with a tide board at the head of it. The quay is northwest, and the shingle runs east under the cliff.
  items: [tide_board, ramp]
  exits:
    east: shingle
    northwest: quay

- id: shingle
  name: The Shingle
  region: Shore
  description:
    - when: { flag: low_water }
      text: >-
        A bank of grey stones, above the reach of any tide. The sea has gone out and left the door open, with rock pools to the east and bare sand to the south. Steps go up the cliff, and the slipway is west.
    - text: >-
        A bank of grey stones, which the tide rakes over and over without finding what it wants. The rocks to the east and the sands to the south are under water. Steps go up the cliff, and the slipway is west.
  items: [pebbles]
  npcs: [tib]
  exits:
    east:
      to: rock_pools
      when: { flag: low_water }
      blockedText: The rocks are covered. You could WAIT FOR TIDE.
    west: slipway
    up: cliff_steps
    south:
      to: ribbed_sands
      when: { flag: low_water }
      blockedText: The sands are covered. You could WAIT FOR TIDE.

- id: rock_pools
  name: Rock Pools
  region: Shore
  description: >-
    A ledge full of pools, each with its own small government. Beside the best of them somebody has set a flat stone to kneel on. There is a cave to the east, and the shingle is west.
  items: [pools]
  exits:
    east: cave_mouth
    west: shingle

- id: cave_mouth
  name: Cave Mouth
  region: Shore
  description: >-
    The cliff opens, dripping, with weed on its roof. A broad, smooth track goes in, as if someone had dragged a bolster. It is quite black to the east, and you would want a light. The pools are west.
  items: [track]
  exits:
    east: gullet
    west: rock_pools

- id: gullet
  name: The Gullet
  region: Shore
  dark: true
  description: >-
    The walls are red and ribbed, and you wish that it had been called something else. A child's boot is jammed in a crack, pointing out. Something large is breathing to the south. Daylight is west.
  items: [boot, ribbing]
  exits:
    south: parlour
    west: cave_mouth

- id: parlour
  name: Seal's Parlour
  region: Shore
  dark: true
  description:
    - when: { flag: seal_moved }
      text: >-
        A round chamber, where your light swims about on the roof. The stone shelf is bare of seal, and still warm. The way out is north.
    - text: >-
        A round chamber, where every drip rings like a note. Along a stone shelf lies an enormous old seal, and from under her chin comes a wink of glass. The way out is north.
  items: [seal_shelf]
  npcs: [seal]
  exits:
    north: gullet
