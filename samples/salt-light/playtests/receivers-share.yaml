format: 1
name: Forty pounds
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
  - north
  - east
  - wait for tide
  - east
  - north
  - east
  - east
  - give clapper to crake
  - give clapper to crake
expect:
  outcome: lost
  ending: receivers_share
