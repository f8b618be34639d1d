format: 1
name: The Blacksmith brings the bell home
seed: 17
commands:
  - east
  - equip pickaxe
  - peek north
  - north
  - cast anvil_blow on goblin 1
  - attack
  - attack
  - take tonic
  - east
  - north
  - cast anvil_blow on gaoler
  - attack
  - cast second_wind
  - attack
  - attack
  - take gate_key
  - take tonic
  - talk marl
  - north
  - take tonic
  - take tonic
  - west
  - cast anvil_blow on cook
  - cast second_wind
  - attack
  - attack
  - equip poker
  - west
  - north
  - cast anvil_blow on king
  - cast second_wind
  - use tonic
  - cast anvil_blow on king
  - use tonic
  - attack
  - use tonic
  - use tonic
  - use tonic
  - use tonic
  - attack
  - attack
  - attack
  - attack
  - take bell
  - east
  - east
expect:
  status: over
  turns: 46
  outcome: won
  ending: bell_home
  quests: { fetch_bell: completed }
  players:
    - { room: hoist, inventory: [apron, bell, gate_key, hammer, pickaxe, poker] }
