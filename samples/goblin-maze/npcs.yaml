- id: sexton
  name: Old Marl the Sexton
  description: She held on to the bell rope, and so they stole her too.
  dialogue:
    - when: [{ notFlag: taught }, { defeated: gaoler }]
      text: '"I can leave when I like, dear, I am just finishing this sleeve. Now, the King. Bronze draws lightning. Hold your fingers so."'
      effects: [{ setFlag: taught }, { learn: spark }]
    - text: '"The hoist is behind the throne room. Or there is the drain, for those who will settle for spoons."'
