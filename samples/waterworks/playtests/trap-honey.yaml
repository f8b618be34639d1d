format: 1
name: The honeycomb is eaten, so the badger never moves
commands:
  - n
  - open door
  - e
  - u
  - take gloves
  - wear gloves
  - d
  - w
  - n
  - e
  - take honeycomb
  - eat honeycomb
expect:
  status: running
  items: { honeycomb: null }
