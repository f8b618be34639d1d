format: 1
name: The flood puts you back on dry land
commands:
  - north
  - southeast
  - east
  - wait for tide
  - east
  - east
  - wait for tide
  - wait for tide
  - south
  - west
  - west
  - examine stem post
  - wait for tide
  - west
  - northwest
  - east
  - talk to crake
  - I have found the Good Intent.
  - west
  - west
  - wait for tide
  - south
  - wait for tide
expect:
  players: [{ room: net_lane }]
  prints: [like washing, a yard ahead of it, not so contemptible, wet to the waist]
