format: 2
title: Harrow Manor
author: The Worldwright authors
x-summary: Two rooms, one quest and two endings. The place to start.
welcomeMessage: >-
  The storm took the power at dusk. Your car is in a ditch a mile back, and the only door that opened was the kitchen door of Harrow Manor.
startRoom: kitchen

ranks:
  perfect: Keeper of the Manor
  victory: Welcome Guest
  other: Passer-by

# Notes for a narrator. Players never see them as they are.
endGame:
  win:
    endCondition: win
    instructions: >-
      Begin with the lamp changing hands. Land on warmth and relief. Let the old man keep his promise of tea, and leave the storm outside.
  lose:
    endCondition: lose
    instructions: >-
      Begin with the door banging shut. Land on regret, not horror. Show the house going dark behind the player, with the old man still in it.
