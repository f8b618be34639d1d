format: 1
name: Home by supper
commands:
  - board ferry
  - Sign the order
expect:
  outcome: ended
  ending: signed
