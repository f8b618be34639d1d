- id: slipway
  name: Slipway
  region: Shore
  description: >-
    A ramp of weedy stone, with a tide board at the head of it. The quay is northwest, and the shingle runs east under the cliff.
  details:
    - words: [tide board, board, pointer]
      text: >-
        “With no night to rest in, the tide has got short-tempered,” someone has chalked. The pointer stands at {if low_water}LOW, and the flood{else}HIGH, and the ebb{end} is due within {counter:tide} {if tide = 1}turn{else}turns{end}.
    - words: [ramp, slip, slipway, stone]
      text: >-
        Something heavy and smooth used to haul out here, and has left a polish. It would have been just within earshot of the school.
  exits:
    east: shingle
    northwest: quay

- id: shingle
  name: The Shingle
  region: Shore
  description: >-
    {if low_water}A bank of grey stones, above the reach of any tide. The sea has gone out and left the door open, with rock pools to the east and bare sand to the south.{else}A bank of grey stones, which the tide rakes over and over without finding what it wants. The rocks to the east and the sands to the south are under water.{end} Steps go up the cliff, and the slipway is west.
  npcs: [tib]
  details:
    - words: [stones, stone, shingle, bank, rocks]
      text: Some thousands have been sorted into heaps. It is the work of somebody who needs very badly not to think.
  exits:
    east: { to: rock_pools, when: { flag: low_water }, blockedText: The rocks are covered. You could WAIT FOR TIDE. }
    west: slipway
    up: cliff_steps
    south: { to: ribbed_sands, when: { flag: low_water }, blockedText: The sands are covered. You could WAIT FOR TIDE. }

- id: rock_pools
  name: Rock Pools
  region: Shore
  description: >-
    A ledge full of pools, each with its own small government. Beside the best of them somebody has set a flat stone to kneel on. There is a cave to the east, and the shingle is west.
  details:
    - words: [pools, pool, rock pools, ledge, stone, flat stone, barnacle]
      text: >-
        A barnacle opens its door and combs the water with its legs. You can see how a person might lose track of the time.
  exits:
    east: cave_mouth
    west: shingle

- id: cave_mouth
  name: Cave Mouth
  region: Shore
  description: >-
    The cliff opens, dripping, with weed on its roof. A broad, smooth track goes in, as if someone had dragged a bolster. It is quite black to the east, and you would want a light. The pools are west.
  details:
    - words: [track, cave, roof, cliff]
      text: >-
        A seal's, and a big one. Beside it, going in and coming out again and again, are the prints of one boot and one bare foot.
  exits:
    east: gullet
    west: rock_pools

- id: gullet
  name: The Gullet
  region: Shore
  dark: true
  description: >-
    The walls are red and ribbed, and you wish that it had been called something else. A child's boot is jammed in a crack, pointing out. Something large is breathing to the south. Daylight is west.
  items: [boot]
  details:
    - words: [walls, wall, ribs]
      text: >-
        Wet, red, and wet again right to the top. You are glad to have been told that the tide only spits people out.
  exits:
    south: parlour
    west: cave_mouth

- id: parlour
  name: Seal's Parlour
  region: Shore
  dark: true
  description: >-
    {if seal_moved}A round chamber, where your light swims about on the roof. The stone shelf is bare of seal, and still warm.{else}A round chamber, where every drip rings like a note. Along a stone shelf lies an enormous old seal, and from under her chin comes a wink of glass.{end} The way out is north.
  items: [pillow]
  npcs: [seal]
  details:
    - words: [stone shelf, shelf, pool, roof, drips, chamber]
      text: Worn to the shape of its owner, above a pool so clear that it is only a coldness.
  on:
    - verb: sing
      when: [{ flag: knows_song }, { notFlag: seal_moved }]
      text: >-
        You have not sung since you were confirmed, but the cave makes a choir of you. At “whiskers” she opens her eyes. At “chin” she lifts it, and pours herself off the shelf into the pool, and a thick round of glass rolls down to your feet.
      effects: [{ setFlag: seal_moved }, { removeItem: pillow }, { moveItem: eye, to: parlour }]
    - verb: sing
      text: >-
        {if seal_moved}There is no second verse. She takes it well.{else}You try a hymn. She opens one eye, hopefully, and shuts it again. It is not her song. The island children would have been taught the right one.{end}
    - { verb: listen, text: "Drips, and slow, whiskery breathing." }
  exits:
    north: gullet
