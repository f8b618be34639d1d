- id: long_oar
  name: Long Oar
  description: Ash, and sound. It is good for one seat in the boat.

- id: short_oar
  name: Short Oar
  description: Split at the blade and bound with wire. It is good for one seat in the boat.

- id: knife
  name: Gutting Knife
  description: It would go through a mooring rope in one pull.

- id: matches
  name: Tin of Matches
  description: Five left, and dry.

- id: rope
  name: Mooring Rope
  scenery: true
  description: Swollen tight round the bollard. No fingers will undo it in a hurry.

- id: beacon
  name: Beacon
  portable: false
  description: An iron basket on a post. Lit, it can be seen from the shipping lane.
  when:
    - hasItem: matches
    - notFlag: beacon_lit
  blockedText:
    - when: [{ flag: beacon_lit }]
      text: It is burning as hard as it can.
    - text: You have nothing to light it with.
  text: The gorse goes up with a thump.
  effects:
    - setFlag: beacon_lit
