# Things that are only there to be looked at.
- id: planks
  name: the planks
  aliases: [legs, jetty, mud]
  scenery: true
  description: Worn hollow in the middle by people arriving, and hardly at all by people leaving.

- id: houses
  name: the houses
  aliases: [house, windows, window, chairs, chair, people, blankets]
  scenery: true
  description:
    - when: { flag: lamp_lit }
      text: They have all brought their best blankets. Nobody has brought fewer than seven.
    - text: >-
        In each window somebody sits with some mending, not mending it. One or two nod to you, without moving their eyes.

- id: posts
  name: the line of posts
  aliases: [post, causeway, holm, chapel]
  scenery: true
  description: >-
    They mark the causeway, which is there at low water and not at high. At the far end is a green hump with a chapel on it.

- id: doorsteps
  name: the doorsteps
  aliases: [doors, door, houses, street, milk cans]
  scenery: true
  description: A can has been put out on each, for the morning milk.

- id: saltings
  name: the saltings
  aliases: [bank, turf, wall, mud, land]
  scenery: true
  description: Flat, pale and shining, like something ironed. There is one chimney out there, and one small windmill.

- id: rafters
  name: the rafters
  aliases: [old salt, beards, ceiling]
  scenery: true
  description: The old salt is grey with soot, and went out years ago. The ceiling above it has never been whitened.

- id: cutting
  name: the cutting
  aliases: [step, moor, water]
  scenery: true
  description: >-
    Four thousand years of moss, in slices. The water is the colour of strong tea, and has your face in it, looking official.

- id: handrope
  name: the rope
  aliases: [cliff, rind]
  scenery: true
  description: It is polished dark at two heights, one of them about that of a child of nine.

- id: stool
  name: the stool
  aliases: [window, shelf]
  scenery: true
  description: >-
    From the stool, the window frames the gap in the bar exactly. She would have seen the sail from a long way off.

- id: gap
  name: the gap
  aliases: [beam, snarl, channel, ansey]
  scenery: true
  description:
    - when: [{ flag: lamp_lit }, { flag: eye_set }]
      text: The beam lies through the middle of it, with not a yard to spare on either side.
    - text: >-
        Forty yards of dark water in a mile of white. After sunset you could not tell it from the rest, without a beam to steer down.

- id: ramp
  name: the ramp
  aliases: [slip, slipway, stone]
  scenery: true
  description: >-
    Something heavy and smooth used to haul out here, and has left a polish. It would have been just within earshot of the school.

- id: pebbles
  name: the stones
  aliases: [stone, shingle, bank, rocks]
  scenery: true
  description: Some thousands have been sorted into heaps. It is the work of somebody who needs very badly not to think.

- id: track
  name: the track
  aliases: [cave, roof, cliff]
  scenery: true
  description: >-
    A seal's, and a big one. Beside it, going in and coming out again and again, are the prints of one boot and one bare foot.

- id: ribbing
  name: the walls
  aliases: [wall, ribs]
  scenery: true
  description: >-
    Wet, red, and wet again right to the top. You are glad to have been told that the tide only spits people out.

- id: seal_shelf
  name: the stone shelf
  aliases: [pool, roof, drips, chamber]
  scenery: true
  description: Worn to the shape of its owner, above a pool so clear that it is only a coldness.

- id: crabs
  name: the crabs
  aliases: [crab, posts, post, stones, causeway]
  scenery: true
  description: They have the right of way here for half of the time, and behave as if it were all.

- id: pinks
  name: the sea pinks
  aliases: [rock, thrift]
  scenery: true
  description: They have been on the point of closing for a year, and have gone papery with the effort.

- id: worn_path
  name: the worn path
  aliases: [door, chapel door]
  scenery: true
  description: She gets as far as that, and stands, and goes back. It must be forty times a day, if there were days.

- id: arch
  name: the dark arch
  scenery: true
  description: Cold air comes out of it, and after a while goes in again. It smells of the sea. You would want a light.

- id: withies
  name: the withies
  aliases: [withy, perches, perch, sand, sands, ripples]
  scenery: true
  description: >-
    Willow wands, each with a rag on it. They get farther apart as they go, as if whoever set them had begun to hurry.

- id: cockles
  name: the cockles
  aliases: [shells, shell, bank, sand, ribs]
  scenery: true
  description: >-
    Each has shut itself up and is waiting for things to improve. They are the most typical islanders that you have met.
