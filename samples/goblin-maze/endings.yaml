- id: bell_home
  title: The Bell Comes Home
  victory: true
  when: [{ quest: fetch_bell }]
  text: The bell is back in its tower by dusk. It rings a little flat now, and smells of goblin, and the whole of Nether Tolling is on time for supper.

# Whoever takes the drain finishes alone, and the others play on.
- id: spoons
  title: Spoons Enough
  outcome: ended
  scope: player
  endScope: players
  rank: Friend of Soup
  when: [{ inRoom: outfall }]
  text: You come home clinking. There is soup again in Nether Tolling, though nobody can tell you when.

# Reached by dying: see "death" in game.yaml.
- id: soup
  title: Into the Soup
  victory: false
  rank: Stock
  text: The goblins agree that you fought bravely, and could have done with more salt.
