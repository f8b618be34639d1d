# Ship It: a board game about test-first programming.
#
# Its mechanics come from JitterTed's TDD Game (https://tdd.cards), by Ted M. Young.
# The names, the text and the art here are our own.
format: 2
title: Ship It
author: The Worldwright authors
x-summary: A board game about test-first programming, for one to six.
welcomeMessage: |
  Nine tiles stand between an idea and a commit. Write a test, say how it will fail, make it pass, and ship. The first to three commits wins.

  Type "rules" to read how. For a game against the clock, "set a timebox" in the first round. The mechanics come from JitterTed's TDD Game.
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
                  - announce: Getting through the Tangle costs {player} the next turn.
                  - { discard: neglect, card: tangle, count: 1 }
                  - missTurns: 1
              - { advance: 1, along: next }
  rules: |
    The first to three commits wins. Chance decides who begins, and hands are open.

    Your turn. You draw up to five cards, and then play or discard up to three. "end turn" ends it sooner.

    The board. Leave tiles 1 and 2 by discarding a card; 3, 5 and 7 by playing Write Code; 4, 6 and 8 by a Predict that comes true.

    Predictions. You need a Write Code in play, and draw a result. Of the 18, 4 always come true, 8 need one Less Code in play, and 6 need two. If you are right, your play area is cleared. If not, you lose only the Predict. Less Code plays on tiles 3 to 8.

    Risk. From tile 3, 4 or 5 you may "skip ahead" to tile 7, for 3, 2 or 1 risk. Your play area comes with you.

    Commits. On tile 9, "commit". It scores if you have no risk, or if a six-sided die shows more than your risk. Risk stays after a commit that scores, and is wiped by one that fails. Either way you go back to tile 1. Skipping and committing use up no move.

    Neglect. These cards go straight to your neglect area, even in the deal, and you draw again. Each Bloat cancels one Less Code in every prediction. Leaving tile 2 with a Tangle costs you your next turn, and discards that Tangle. Refactor plays on tiles 1, 2 and 9, and removes 2 risk or one neglect card.

    Timebox. In the first round, anyone may "set a timebox" in their turn. The game then lasts 12 rounds or 20 minutes, whichever is over first. The most commits win, and those who tie share the win. With no commit at all, nobody wins.

    Together. A pair or an ensemble shares one pawn, play area, neglect area, risk and score. Each player keeps a hand and a turn of their own. Neighbours make a pair.

ranks:
  victory: Release Captain
  other: Still Debugging
