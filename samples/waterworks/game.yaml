format: 2
title: The Waterworks of Old Marrow
x-summary: A treasure hunt in 25 rooms. Shows doors, a bag, gloves, a number lock, a lamp that runs out and a thief.
welcomeMessage: Three treasures lie under the beekeeper's cottage. Put them in the chest. Type HINT if you are stuck.
startRoom: lane
players: { max: 1 }
carryLimit: 5
score: score
counters:
  - { id: score }
  - { id: oil, initial: 45, min: 0 }
