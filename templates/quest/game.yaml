format: 2
title: The Last Loaf
x-summary: An errand against the clock. Shows an NPC, a quest in stages, a counter, a trigger and two endings.
welcomeMessage: The market opens soon, and the baker has run out of flour.
startRoom: bakery

# A counter must be declared. It never goes past its `min` or `max`.
counters:
  - { id: embers, initial: 10, min: 0 }
