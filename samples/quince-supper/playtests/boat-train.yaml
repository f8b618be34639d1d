format: 1
name: The widow is named
commands:
  - up
  - east
  - take letter
  - west
  - down
  - ring gong
  - I know
  - Lady Vane
expect: { ending: boat_train }
