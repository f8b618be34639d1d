format: 1
name: Only for a minute
commands:
  - north
  - north
  - west
  - up
  - sleep
  - Close your eyes.
expect:
  outcome: ended
  ending: long_evening
