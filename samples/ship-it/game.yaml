# Ship It: a board game about test-first programming.
#
# Its mechanics come from JitterTed's TDD Game (https://tdd.cards), by Ted M. Young.
# The names, the text and the art here are our own.
format: 1
title: Ship It
author: The Worldwright authors
welcomeMessage: |
  Nine tiles stand between an idea and a commit. Write a test, say how it will fail, make it pass, and ship. The first to three commits wins.

  Type "rules" for the rules. The mechanics come from JitterTed's TDD Game.
startRoom: goal
players: { min: 1, max: 6 }
score: commits

counters:
  - { id: commits, scope: player, min: 0 }
  - { id: risk, scope: player, min: 0 }

cards:
  modes: [competitive, pairs, ensemble]
  trackers:
    - { counter: commits, name: Commits }
    - { counter: risk, name: Risk }
  randomFirst: true
  walking: false
  turn: { moves: 3, draw: full }
  # Any discard leaves tiles 1 and 2.
  discard:
    effects:
      - if: { inRoom: goal }
        then: { advance: 1, along: next }
        else:
          - if: { inRoom: example }
            then:
              - if: { hasCard: tangle, zone: neglect }
                then:
                  - announce: It takes {player} the rest of the turn to find a way through the Tangle.
                  - { discard: neglect, card: tangle, count: 1 }
                  - endTurn: true
                else: { advance: 1, along: next }

ranks:
  victory: Release Captain
  other: Still Debugging
