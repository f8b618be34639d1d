format: 1
name: "Straight at everything, and into the soup"
seed: 1
commands:
  - north
  - attack
  - attack
  - attack
  - north
  - east
  - attack
  - attack
  - attack
  - attack
  - north
  - attack
  - attack
  - attack
  - attack
  - attack
  - east
  - south
  - attack
  - attack
  - attack
  - attack
  - attack
expect:
  status: over
  turns: 23
  outcome: lost
  ending: soup
  quests: { fetch_bell: active }
  players:
    - { room: cells, inventory: [apron, hammer, tonic, tonic] }
