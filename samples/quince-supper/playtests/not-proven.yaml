format: 1
name: The doctor is named with no proof
commands:
  - ring gong
  - I know
  - Dr Pell
expect: { ending: not_proven }
