format: 1
name: The bell with no light
commands:
  - north
  - north
  - west
  - talk to hester
  - east
  - south
  - west
  - south
  - west
  - west
  - south
  - east
  - wait for tide
  - take clapper
  - west
  - west
  - hang clapper
  - ring bell
  - ring bell
expect:
  outcome: lost
  ending: dark_water
