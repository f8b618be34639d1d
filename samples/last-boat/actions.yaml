- id: board
  phrases: [board, board boat, get in boat, row]
  when:
    - inRoom: jetty
    - test: seats > 0 and (hasItem(long_oar) or hasItem(short_oar))
  blockedText: To board you must be at the jetty with an oar, and there must be a seat.
  text: You drop into the boat and take a seat.
  effects:
    - addCounter: seats
      by: -1
    - setFlag: aboard

- id: swear
  phrases: [swear, swear truce, call truce]
  when:
    - inRoom: headland
    - flag: beacon_lit
  blockedText: An oath means nothing on Gull Rock unless it is sworn by the lit beacon.
  text: "{player} swears to stay by the fire."
  effects:
    - setFlag: sworn
