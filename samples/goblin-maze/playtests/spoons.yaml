format: 1
name: "Home by the drain, with six spoons"
seed: 5
commands:
  - north
  - cast anvil_blow on goblin
  - take all
  - north
  - cast anvil_blow on goblin
  - attack
  - take all
  - west
  - take all
  - east
  - south
  - east
  - cast anvil_blow on rat 1
  - cast second_wind
  - attack
  - attack
  - take all
  - east
  - cast anvil_blow on goblin 1
  - use tonic
  - cast second_wind
  - attack
  - attack
  - use tonic
  - attack
  - attack
  - attack
  - take all
  - north
  - cast anvil_blow on gaoler
  - cast second_wind
  - attack
  - attack
  - attack
  - attack
  - attack
  - take gate_key
  - take tonic
  - take all
  - south
  - south
expect:
  status: over
  turns: 43
  outcome: ended
  ending: spoons
  quests: { fetch_bell: active }
  players:
    - { room: outfall, inventory: [apron, firepot, gate_key, hammer, nettle_tea, spoon, spoon, spoon, spoon, spoon, spoon, tonic] }
