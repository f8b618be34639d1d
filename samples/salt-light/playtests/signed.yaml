format: 1
name: Home by supper
commands:
  - board ferry
  - board ferry
expect:
  outcome: ended
  ending: signed
