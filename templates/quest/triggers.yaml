# A trigger fires once, when its conditions first hold. A recurring one may fire on every turn.
- id: oven_cools
  recurring: true
  when: [{ counter: turns, atLeast: 1 }] # `turns` is built in.
  effects:
    - { addCounter: embers, by: -1 }

- id: last_warning
  when: [{ counter: embers, atMost: 3 }]
  effects:
    - say: The smoke from the bakery's chimney is growing thin.
