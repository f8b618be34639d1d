format: 1
name: One honest commit, and two on a lucky die
stack:
  - deck: actions
    top: [predict, predict, write_code, predict, write_code, predict, write_code, predict,
      predict, predict, write_code, less_code, predict,
      refactor, predict, predict, write_code, predict, less_code, less_code, less_code, less_code, less_code]
  - { deck: results, top: [as_expected, as_expected, as_expected, near_thing, as_expected] }
dice: [4, 5]
commands:
  - discard predict
  - discard predict
  - play write code
  - play predict
  - play write code
  - play predict
  - play write code
  - play predict
  - commit
  # Skipping the failing test is 3 risk, which a 4 beats.
  - discard predict
  - discard predict
  - skip ahead
  - play write code
  - play less code
  - play predict
  - commit
  # Down to 1 risk, and up to 4, which a 5 beats.
  - play refactor
  - discard predict
  - discard predict
  - skip ahead
  - play write code
  - play predict
  - commit
expect:
  outcome: won
  ending: shipped
  players: [{ counters: { commits: 3, risk: 4 } }]
  cards: { lastRoll: 5 }
