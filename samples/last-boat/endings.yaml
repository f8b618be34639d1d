# Personal endings: whoever gets one finishes, and the others play on.
- id: escaped
  title: A Seat in the Boat
  victory: true
  scope: player
  endScope: players
  when:
    - flag: aboard
  text: One seat, one oar, and the mainland lights ahead. The sea will not have {player} tonight.

- id: stranded
  title: No Seat Left
  victory: false
  scope: player
  endScope: players
  when:
    - test: seats = 0
  text: The boat pulls away, low in the water. Nobody in it looks back at {player}.

# Reached only by cutting the rope.
- id: betrayal
  title: The Cut Rope
  victory: true
  rank: Turncoat
  text: The tide snatches the boat out. {player} lies down in it, so as not to hear the shouting.

- id: truce
  title: Three by the Fire
  outcome: ended
  rank: Oath-keeper
  when:
    - test: playersLeft = 3
    - everyone:
        - flag: sworn
  text: The boat knocks at the jetty with nobody in it. {player} feed the fire in turns, and watch the shipping lane.

- id: drowned
  title: High Water
  victory: false
  when:
    - test: turns >= 30
  text: The sea closes over Gull Rock, and over {player}.
