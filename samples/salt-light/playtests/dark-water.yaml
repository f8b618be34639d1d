format: 1
name: The bell with no light
commands:
  - north
  - north
  - west
  - talk to hester
  - None of this is in the file.
  - I had better get on.
  - east
  - south
  - west
  - wait for high tide
  - wait for low tide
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
  - Ring the bell all the same.
expect:
  outcome: lost
  ending: dark_water
