format: 1
name: A Tangle, a reverted commit, and twelve rounds gone
stack:
  - deck: actions
    top: [tangle, less_code, less_code, write_code, predict, predict]
  - { deck: results, top: [as_expected] }
dice: [3]
commands:
  - set a timebox
  - discard less code
  - discard less code
  - skip ahead
  - play write code
  # The Tangle has cost round 2.
  - play predict
  - commit
  - end turn
  - end turn
  - end turn
  - end turn
  - end turn
  - end turn
  - end turn
  - end turn
  - end turn
  - end turn
expect:
  outcome: lost
  ending: nothing_to_show
  players: [{ counters: { commits: 0, risk: 0 } }]
  prints: [You miss a turn., this commit is reverted]
