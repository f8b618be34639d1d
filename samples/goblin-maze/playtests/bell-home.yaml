format: 1
name: The Blacksmith brings the bell home
seed: 3
commands:
  - east
  - equip pickaxe
  - west
  - west
  - take tonic
  - peek north
  - north
  - cast anvil_blow on goblin 1
  - attack
  - attack
  - take tonic
  - west
  - north
  - cast anvil_blow on spider
  - cast second_wind
  - attack
  - use tonic
  - attack
  - attack
  - equip vest
  - north
  - equip medal
  - south
  - south
  - east
  - north
  - east
  - east
  - cast anvil_blow on hound 1
  - attack
  - cast second_wind
  - attack
  - attack
  - east
  - cast anvil_blow on gaoler
  - attack
  - cast second_wind
  - cast anvil_blow on gaoler
  - take tonic
  - take gate_key
  - north
  - take tonic
  - west
  - cast anvil_blow on cook
  - cast second_wind
  - cast spark on cook
  - attack
  - attack
  - attack
  - equip poker
  - west
  - north
  - cast anvil_blow on king
  - cast second_wind
  - cast spark on king
  - use tonic
  - attack
  - use tonic
  - attack
  - use tonic
  - use tonic
  - attack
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
  turns: 71
  outcome: won
  ending: bell_home
  quests: { fetch_bell: completed, spring_clean: completed }
  players:
    - { room: hoist, inventory: [apron, bell, hammer, medal, pickaxe, poker, silk_vest] }
