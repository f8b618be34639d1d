format: 2
title: The Quince Supper
x-summary: A murder to solve by midnight, told in conversations.
players: { max: 1 }
welcomeMessage: |
  Hector Vane was found dead at his desk at eight o'clock, an hour after the quince supper. Snow has shut the road. The plough comes at midnight, and everyone in the house will leave behind it.

  You are Inspector Maud Ferrier. **Talk** to people, **show** them what you find, and **ring** the gong when you can name the murderer.
startItems: [watch]
counters:
  - { id: accused, values: [nobody, wife, captain, niece, butler, doctor] }
  - { id: proof, min: 0, max: 3, notes: "Means, motive and opportunity, as they are laid before the doctor." }
