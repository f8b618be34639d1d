format: 1
name: The niece is named
commands:
  - west
  - take herbal
  - show herbal to tansy
  - east
  - ring gong
  - I know
  - Tansy
expect: { ending: easy_answer }
