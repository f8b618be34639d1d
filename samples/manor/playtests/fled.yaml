format: 1
name: Straight out of the door
commands:
  - "use #front_door"
expect:
  outcome: lost
  ending: fled
  turns: 1
  flags: [fled]
