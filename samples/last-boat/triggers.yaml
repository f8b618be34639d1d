- id: water_rises
  when:
    - test: turns >= 20
  effects:
    - say: A wave runs clean across the green and does not go back. There is not long left.
