- { id: thief, name: the mudlark, aliases: [thief], description: "Small, damp and quick." }
- id: badger
  name: a badger
  accepts:
    [
      {
        item: honeycomb,
        text: It drags the comb off down a hole.,
        effects: [{ removeNpc: badger }, { addCounter: score, by: 5 }],
      },
    ]
