- id: bakery
  name: Bakery
  # {counter:embers} is filled in when the text is shown.
  description: "The oven ticks as it cools. Embers still glowing: {counter:embers}."
  npcs: [baker]
  exits:
    east: lane

- id: lane
  name: Mill Lane
  description: The bakery is to the west, and the mill up the hill to the north.
  exits:
    west: bakery
    north: mill

- id: mill
  name: The Mill
  description: The sails are still, and everything is white with dust.
  items: [flour]
  exits:
    south: lane
