format: 1
name: Midnight comes
commands:
  - wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait
  - wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait
  - wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait
  - wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait
  - wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait
  - wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait. wait
expect: { ending: plough }
