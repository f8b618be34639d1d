- id: thief
  name: the mudlark
  aliases: [thief]
  description: Small, damp and quick, with an eye for whatever you carry in your hands.
  dialogue: [{ text: '"Found anything nice?"' }]
  moves: [{ wander: [gallery, ante, tunnel, pumproom, quay] }]
- id: badger
  description: It is asleep on something bright, and dreams of food.
  accepts: [{ item: honeycomb, text: It drags the comb off down a hole., effects: [{ removeNpc: badger }, { addCounter: score, by: 5 }] }]
