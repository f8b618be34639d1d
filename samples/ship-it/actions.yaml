- id: commit
  phrases: [commit, ship it]
  when: { inRoom: ship }
  blockedText: Work is committed on tile 9.
  effects:
    - if: { test: risk > 0 }
      then: { roll: 6 }
    - if:
        any:
          - { test: risk = 0 }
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
  effects: { advance: 1, along: skip }

- id: timebox
  phrases: [set a timebox, timebox]
  when: [{ elapsed: rounds, equals: 0 }, { notFlag: timeboxed }]
  blockedText: A timebox is set once, in the first round.
  effects:
    - setFlag: timeboxed
    - announce: "{player} sets a timebox. After 12 rounds or 20 minutes, the most commits win."
