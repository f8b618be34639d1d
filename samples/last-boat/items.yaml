- id: long_oar
  name: long oar
  description: Ash, and sound. It is good for one seat in the boat.

- id: short_oar
  name: short oar
  description: Split at the blade and bound with wire. It is good for one seat in the boat.

- id: knife
  name: gutting knife
  description: It would go through a mooring rope in one pull.

- id: matches
  name: tin of matches
  description: Five left, and dry.

- id: rope
  name: mooring rope
  scenery: true
  description: Swollen tight round the bollard. No fingers will undo it in a hurry.
  on:
    - verb: [cut, use]
      with: knife
      when: [{ hasItem: knife }, { test: seats = 2 }]
      text: You step in, and draw the knife across the rope behind you.
      effects: [{ type: win-game, ending: betrayal, othersOutcome: lost }]
    - verb: cut
      text: "{if hasItem(knife)}Someone is in the boat already, and watching your hands.{else}Not without a blade.{end}"

- id: beacon
  portable: false
  description: An iron basket on a post. Lit, it can be seen from the shipping lane.
  on:
    - verb: [light, burn, use]
      with: matches
      when: [{ notFlag: beacon_lit }]
      text: The gorse goes up with a thump.
      effects: [{ setFlag: beacon_lit }]
    - verb: [light, burn, use]
      text: "{if beacon_lit}It is burning as hard as it can.{else}You have nothing to light it with.{end}"
