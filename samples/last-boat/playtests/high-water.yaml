format: 1
name: Nobody gets away
players: [ada, bo, cy]
commands: [north, south, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait]
expect:
  outcome: lost
  ending: drowned
  turns: 30
  prints: [There is not long left.]
