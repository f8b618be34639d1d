- id: write_code
  name: Write Code
  description: Leave tile 3, 5 or 7. It stays in play, for a prediction needs it.
  image: cards/write_code.svg
  colour: orange
  when: { any: [{ inRoom: write_test }, { inRoom: stub }, { inRoom: make_pass }] }
  blockedText: Code is written on tiles 3, 5 and 7.
  playTo: play
  effects: { advance: 1, along: next }

- id: less_code
  name: Less Code
  description: A smaller step is easier to foresee. Play it on tiles 3 to 8. It stays in play until a prediction comes true.
  image: cards/less_code.svg
  colour: teal
  when: { not: { any: [{ inRoom: goal }, { inRoom: example }, { inRoom: ship }] } }
  blockedText: There is no code to trim on tiles 1, 2 and 9.
  playTo: play

- id: predict
  name: Predict
  description: On tile 4, 6 or 8, say what the tests will do, and draw a result. If you are right, clear your play area and move on.
  image: cards/predict.svg
  colour: green
  when:
    - any: [{ inRoom: no_build }, { inRoom: red }, { inRoom: green }]
    - { hasCard: write_code, zone: play }
  blockedText: A prediction is made on tiles 4, 6 and 8, with a Write Code in play.
  effects:
    - { draw: results, into: result }
    - if:
        any:
          - { hasCard: as_expected, zone: result }
          - compare:
              - { cardsIn: play, card: less_code }
              - { cardsIn: neglect, card: bloat, times: -1 }
            atLeast: { valueIn: result }
      then:
        - announce: The tests do just what {player} said.
        - discard: play
        - { advance: 1, along: next }
      else:
        - announce: The tests surprise {player}. That step was too big.
    - discard: result

- id: refactor
  name: Refactor
  description: On tile 1, 2 or 9, remove 2 risk or one neglect card.
  image: cards/refactor.svg
  colour: purple
  when: { any: [{ inRoom: goal }, { inRoom: example }, { inRoom: ship }] }
  blockedText: Refactor when no test is failing, on tiles 1, 2 and 9.
  choices:
    - label: lower risk
      when: { counter: risk, atLeast: 1 }
      blockedText: You have no risk.
      effects: { addCounter: risk, by: -2 }
    - label: remove Bloat
      when: { hasCard: bloat, zone: neglect }
      blockedText: You have no Bloat.
      effects: { discard: neglect, card: bloat, count: 1 }
    - label: remove Tangle
      when: { hasCard: tangle, zone: neglect }
      blockedText: You have no Tangle.
      effects: { discard: neglect, card: tangle, count: 1 }

- id: bloat
  name: Bloat
  description: Neglect. It cancels one Less Code in every prediction, until you refactor it away.
  image: cards/bloat.svg
  colour: red
  drawTo: neglect

- id: tangle
  name: Tangle
  description: Neglect. Unless you refactor it away first, leaving tile 2 costs you your next turn. Then it is discarded.
  image: cards/tangle.svg
  colour: red
  drawTo: neglect

# The results. The number is how many Less Code a prediction needs.
- id: as_expected
  name: As Expected
  description: Your prediction is right.
  image: cards/as_expected.svg
  value: 0
  colour: green

- id: near_thing
  name: Near Thing
  description: Your prediction is right if you have one Less Code in play.
  image: cards/near_thing.svg
  value: 1
  colour: yellow

- id: long_shot
  name: Long Shot
  description: Your prediction is right if you have two Less Code in play.
  image: cards/long_shot.svg
  value: 2
  colour: red
