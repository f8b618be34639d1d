- id: lamp
  name: tin lamp
  aliases: [lantern]
  type: switchable
  light: true
  when: [{ counter: oil, atLeast: 1 }]
  blockedText: It is dry.
  onTake: [&full { when: [{ counter: load, atLeast: 5 }], block: true, text: Your hands are full. }]
- { id: satchel, name: satchel, aliases: [bag], onTake: [*full] }
- { id: rope, name: coil of rope, onTake: [*full] }
- id: gloves
  name: [{ when: [{ flag: worn }], text: leather gloves (worn) }, { text: leather gloves }]
  onTake: [*full]
  onDrop: [{ effects: [{ clearFlag: worn }] }]
- { id: crowbar, onTake: [*full] }
- { id: oar, onTake: [*full] }
- { id: flask, name: oil flask, onTake: [*full] }
- {
    id: key,
    name: iron key,
    onTake:
      [
        &bees {
          when: [{ notFlag: worn }, { notFlag: left_hives }],
          block: true,
          text: The bees object to your bare hands.,
        },
        *full,
      ],
  }
- { id: honeycomb, aliases: [honey], onTake: [*bees, *full] }
- { id: cog, name: bronze cog, onTake: [*full] }
- { id: clapper, name: bell clapper, onTake: [*full] }
- { id: crown, name: alderman's crown, onTake: [*full] }
- { id: chalice, name: silver chalice, onTake: [*full] }
- {
    id: opal,
    name: fire opal,
    onTake: [{ when: [{ npcIn: badger }], block: true, text: The badger is lying on most of it. }, *full],
  }
- { id: chest, name: chest, type: container, scenery: true }
- { id: door_out, name: cottage door, scenery: true }
- { id: door_in, name: cottage door, scenery: true }
- { id: trap_top, name: trapdoor, scenery: true }
- { id: trap_under, name: trapdoor, scenery: true }
- { id: windlass, scenery: true }
- { id: well, scenery: true }
- { id: pump, aliases: [spindle], scenery: true }
- { id: dial, scenery: true, description: It takes any number up to 999. }
- { id: punt, aliases: [boat], portable: false }
- { id: slab, scenery: true }
- { id: bell, scenery: true }
