- id: kitchen
  name: The Kitchen
  description:
    - when: [{ flag: power_on }]
      text: >-
        One bulb hums over a long, scrubbed table. The front door stands at the end of the passage, and stone steps go down to the south.
    - text: >-
        Lightning shows you a long table and a cold range. The front door rattles at the end of the passage, and stone steps go down to the south.
  items: [letter, lamp, front_door]
  npcs: [old_man]
  exits:
    south: generator_room

- id: generator_room
  name: The Generator Room
  description: >-
    A low brick vault that smells of diesel and wet coal. A cable as thick as your wrist climbs the wall towards the house.
  items: [generator]
  exits:
    north: kitchen
