format: 1
name: One cuts the rope
players: [ada, bo, cy]
commands:
  - "bo: east"
  - "bo: take knife"
  - "bo: west"
  - "bo: south"
  - "bo: cut rope"
expect:
  outcome: won
  ending: betrayal
  rank: Turncoat
  finale: { win: [bo], lose: [ada, cy] }
