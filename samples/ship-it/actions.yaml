- id: commit
  phrases: [commit, ship it]
  when: { inRoom: ship }
  blockedText: Work is committed on tile 9.
  effects:
    - if: { counter: risk, atLeast: 1 }
      then: { roll: 6 }
    - if:
        any:
          - { counter: risk, equals: 0 }
          - { compare: { the: roll }, above: { counter: risk } }
      then:
        - addCounter: commits
        - announce: "{player} ships it. That makes {counter:commits}."
      else:
        - announce: "The corners that {player} cut come back to bite. With {counter:risk} risk, this commit is reverted."
        - { setCounter: risk, to: 0 }
    - { advance: 1, along: next }

- id: skip
  phrases: [skip ahead, skip]
  when: { any: [{ inRoom: write_test }, { inRoom: no_build }, { inRoom: stub }] }
  blockedText: You can skip ahead from tiles 3, 4 and 5.
  effects:
    - { advance: 1, along: skip }
    - announce: "{player} skips the failing test, and has {counter:risk} risk."

- id: timebox
  phrases: [timebox]
  when: [{ counter: turns, atMost: 3 }, { notFlag: timeboxed }]
  blockedText: A timebox is set once, within the first three commands of a game.
  effects:
    - setFlag: timeboxed
    - announce: The game is timeboxed. After 12 rounds or 20 minutes, the most commits win.

- id: rules
  phrases: [rules]
  text: |
    In your turn you draw up to five cards, and then play or discard up to three. Hands are open.

    Leave tiles 1 and 2 by discarding a card; 3, 5 and 7 by playing Write Code; 4, 6 and 8 by a Predict that comes true.

    A prediction draws a result, which needs none, one or two Less Code in play. If it is right, your play area is cleared. If not, you lose only the Predict.

    From tile 3, 4 or 5 you may "skip ahead" to tile 7, for 3, 2 or 1 risk. On tile 9, "commit": it scores if you have no risk, or if a die beats your risk. Risk stays after a commit that scores, and is wiped by one that fails. Either way you go back to tile 1. Skipping and committing use up no move.

    Neglect cards go straight to your neglect area, and you draw again. A Bloat cancels one Less Code until it is refactored. A Tangle swallows your discard on tile 2, ends your turn, and is gone. Refactor plays on tiles 1, 2 and 9, and removes 2 risk or one neglect card.

    The first to three commits wins. For a game of 12 rounds or 20 minutes instead, type "timebox" at the start: the most commits win, and those who tie share the win. A pair or an ensemble shares one pawn, play area, neglect area, risk and score, and each player keeps a hand of their own.
