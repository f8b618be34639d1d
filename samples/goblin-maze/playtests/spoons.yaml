format: 1
name: "Home by the drain, with a pair of spoons"
seed: 1
commands:
  - north
  - cast anvil_blow on goblin
  - north
  - take spoon
  - south
  - east
  - cast anvil_blow on goblin
  - attack
  - attack
  - cast anvil_blow on slinger
  - take spoon
  - east
  - south
expect:
  status: over
  turns: 13
  outcome: ended
  ending: spoons
  quests: { fetch_bell: active }
  players:
    - { room: outfall, inventory: [apron, hammer, spoon, spoon, tonic, tonic] }
