format: 1
name: Two pairs, and one is ahead after twenty minutes
players: [ada, bo, cy, di]
seed: 2
mode: pairs
stack:
  - deck: actions
    top: [less_code, less_code, write_code, predict, predict,
      less_code, less_code, predict, write_code, write_code]
  - { deck: results, top: [long_shot] }
dice: [6]
commands:
  - "ada: set a timebox"
  - "ada: discard predict"
  - "ada: discard predict"
  - "ada: skip ahead"
  - "ada: play write code"
  # bo goes on with the pair's pawn and play area.
  - "bo: play less code"
  - "bo: play less code"
  - "bo: play predict"
  - clock 19
  - "cy: end turn"
  - "di: end turn"
  - "ada: commit"
  - clock 20
expect:
  ending: ahead_at_the_bell
  players: [{ outcome: won }, { outcome: won }, { outcome: lost }, { outcome: lost }]
  cards: { mode: pairs, minutes: 20 }
