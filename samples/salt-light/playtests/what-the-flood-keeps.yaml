format: 1
name: What the Flood Keeps
seed: 1
commands:
  - north
  - southeast
  - east
  - south
  - wait for tide
  - south
  - east
  - east
  - wait for tide
expect:
  status: over
  turns: 9
  outcome: lost
  ending: kept
  players:
    - { room: swatch, inventory: [order] }
