- id: letter
  type: readable
  name: Letter
  aliases: [note]
  description: One sheet, propped against the teapot where it can't be missed.
  text: >-
    "Dad, if the lights go, don't try the steps. Get someone to start the generator, and keep the lamp by you. Back on Sunday. Nell."

- id: lamp
  name: Reading Lamp
  description:
    - when: [{ flag: power_on }]
      text: A brass lamp on a long flex. Its green shade glows.
    - text: A brass lamp on a long flex, as dead as the rest of the house.

- id: front_door
  name: Front Door
  scenery: true
  description: Black oak. Open it, and you could be gone from here.
  on:
    - verb: [open, use]
      text: You lift the latch, and the wind does the rest.
      effects:
        - setFlag: fled

- id: generator
  type: switchable
  name: Generator
  aliases: [engine]
  portable: false
  description: An old green engine with a starting handle. It looks as if you could use it.
  onText: It coughs twice, catches, and settles to a steady thud. Upstairs, someone cheers.
  offText: The engine shudders and stops.
  effects:
    - setFlag: power_on
  offEffects:
    - clearFlag: power_on
