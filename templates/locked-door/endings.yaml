# Endings are tried after every turn, from the top. The first that holds ends the game.
- id: out
  # To reach this one: examine coat, north, use key, north.
  title: Out by Closing Time
  victory: true
  when: [{ inRoom: street }]
  text: You lock the door behind you, and post the key back through the letter box.
