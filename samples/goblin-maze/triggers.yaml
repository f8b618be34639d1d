# A fight can wake a trigger, and a trigger can join the fight.
- id: king_calls_nub
  when:
    - inRoom: throne
    - { fight: round, atLeast: 4 }
    - not: [{ defeated: king }]
  effects:
    - say: '"GUARDS!" tolls the King. After a short argument outside, Nub is pushed in.'
    - spawn: goblin

# The gate only lets people in, so a party goes through it together.
- id: royal_summons
  scope: player
  when:
    - anyone: [{ inRoom: throne }]
    - not: [{ visited: throne }]
  effects:
    - say: '"AND THE REST OF THEM!" tolls the King. A sack comes down over your head, and you are delivered.'
    - moveTo: throne

- id: drums
  when: [{ test: alarm >= 4 }, { inCombat: false }]
  effects:
    - say: Saucepans begin to beat, deep in the warren. They know that you are here, and they are sending the big ones.

- id: blooded
  scope: player
  when: [{ defeated: goblin, atLeast: 3 }]
  effects:
    - say: You are getting the knack of goblins. It is mostly a matter of aiming lower.
    - { raiseStat: health, by: 4 }

- id: nearly_done_for
  scope: player
  when:
    - inCombat: true
    - { stat: health, atLeast: 1, atMost: 25, percent: true }
  effects:
    - say: Somebody is measuring you for a pot. This would be a good time for a tonic, or to flee.
