format: 1
name: The rope is lost, so nobody gets down the well
commands:
  - n
  - open door
  - e
  - u
  - take rope
  - d
  - w
  - w
  - throw rope down well
expect:
  status: running
  items: { rope: "room:wellbottom" }
