# A story of choices needs no rooms: it starts in a scene, and each choice leads on.
format: 2
title: The Night Train
x-summary: A story told in choices, with no rooms. Shows scenes, follow-ups, a remembered choice and three endings.
startScene: compartment

counters:
  - { id: trust, initial: 0 }
