format: 1
name: Two escape, one is stranded
players: [ada, bo, cy]
commands:
  - "ada: east"
  - "ada: take long oar"
  - "bo: east"
  - "bo: take short oar"
  - "ada: west"
  - "ada: south"
  - "ada: board"
  - "bo: west"
  - "bo: south"
  - "bo: board"
expect:
  status: over
  outcome: ended
  finale: { win: [bo], lose: [cy] }
  players:
    - { outcome: won, ending: escaped }
    - { outcome: won, ending: escaped }
    - { outcome: lost, ending: stranded }
