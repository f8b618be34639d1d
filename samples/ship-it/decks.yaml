- id: actions
  name: Actions
  colour: blue
  cards:
    - { card: write_code, count: 18 }
    - { card: less_code, count: 18 }
    - { card: predict, count: 18 }
    - { card: refactor, count: 4 }
    - { card: bloat, count: 3 }
    - { card: tangle, count: 2 }

- id: results
  name: Results
  colour: purple
  cards:
    - { card: as_expected, count: 4 }
    - { card: near_thing, count: 8 }
    - { card: long_shot, count: 6 }
