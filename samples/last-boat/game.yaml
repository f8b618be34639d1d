format: 2
title: The Last Boat
author: The Worldwright authors
x-summary: Three players, a boat with two seats, and five endings.
welcomeMessage: >-
  The sea is taking Gull Rock tonight. Three of you are left on it, and one boat with two seats. Get an oar and board, or light the beacon and trust the others to wait with you.
startRoom: green
players: { min: 3, max: 3, turnOrder: free }

flags:
  - { id: aboard, scope: player }
  - { id: sworn, scope: player }
  - { id: beacon_lit }
counters:
  - { id: seats, initial: 2, min: 0, max: 2 }

ranks:
  perfect: Lamplighter
  victory: Survivor
  other: Left on the Rock

endGame:
  win:
    endCondition: win
    instructions: >-
      Begin with the boat leaving the steps. Land on relief with a sour edge: name who was left behind. Keep the sea loud and the sentences short.
  lose:
    endCondition: lose
    instructions: >-
      Begin with the water. Be plain about who took the boat, if anyone did. Close on the island going quiet.
  end:
    endCondition: end
    instructions: >-
      Begin with the last oath. Nobody has beaten anybody. Leave it open whether a ship sees the fire, and close on three people keeping it fed.
