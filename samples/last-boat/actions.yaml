- id: board
  phrases: [board, board boat, get in boat, row]
  when:
    - inRoom: jetty
    - counter: seats
      atLeast: 1
    - any:
        - hasItem: long_oar
        - hasItem: short_oar
  blockedText: To board you must be at the jetty with an oar, and there must be a seat.
  text: You drop into the boat and take a seat.
  effects:
    - addCounter: seats
      by: -1
    - setFlag: aboard

- id: cut_rope
  phrases: [cut <rope>, cut <rope> with <knife>]
  when:
    - hasItem: knife
    - counter: seats
      equals: 2
  blockedText:
    - when: [{ hasItem: knife }]
      text: Someone is in the boat already, and watching your hands.
    - text: Not without a blade.
  text: You step in, and draw the knife across the rope behind you.
  effects:
    - type: win-game
      ending: betrayal
      othersOutcome: lost

- id: light_beacon
  phrases: [light <beacon>, light <beacon> with <matches>]
  when:
    - hasItem: matches
    - notFlag: beacon_lit
  blockedText: It needs matches, and it needs lighting only once.
  text: The gorse goes up with a thump.
  effects:
    - setFlag: beacon_lit

- id: swear
  phrases: [swear, swear truce, call truce]
  when:
    - inRoom: headland
    - flag: beacon_lit
  blockedText: An oath means nothing on Gull Rock unless it is sworn by the lit beacon.
  text: "{player} swears to stay by the fire."
  effects:
    - setFlag: sworn
