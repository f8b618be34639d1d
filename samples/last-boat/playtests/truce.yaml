format: 1
name: All three swear
players: [ada, bo, cy]
commands:
  - "ada: east"
  - "ada: take matches"
  - "ada: west"
  - "ada: north"
  - "ada: light beacon"
  - "ada: swear"
  - "bo: north"
  - "bo: swear"
  - "cy: north"
  - "cy: swear"
expect:
  outcome: ended
  ending: truce
  quests: { signal: completed }
  finale: { end: [ada, bo, cy] }
