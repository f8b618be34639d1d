format: 1
name: The doctor is proved guilty
commands:
  - west
  - north
  - take glass
  - search grate
  - south
  - east
  - show glass to grice
  - did you carry
  - has he ever
  - talk to grice
  - I need to see
  - the doctor has
  - thank you
  - up
  - west
  - take vial
  - east
  - down
  - north
  - north
  - west
  - take cellar book
  - east
  - south
  - south
  - ring gong
  - I know
  - Dr Pell
  - with this vial
  - because
  - at twenty
  - Edmund
expect: { ending: case_closed }
