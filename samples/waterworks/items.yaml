- id: lamp
  name: tin lamp
  aliases: [lantern]
  description: "It has oil for {counter:oil} more turns."
  type: switchable
  light: true
  when: [{ test: oil > 0 }]
  blockedText: It is dry.
  on: [{ verb: fill, with: flask, text: You empty the flask into the lamp and throw it aside., effects: &refill [{ removeItem: flask }, { addCounter: oil, by: 60 }] }]
- { id: satchel, aliases: [bag], description: It is too deep for a thief's arm., type: container, portable: true }
- { id: rope, name: coil of rope, description: "Forty feet, or a little more." }
- { id: gloves, name: leather gloves, plural: true, description: They reach to the elbow., wearable: true }
- { id: crowbar, aliases: [bar], description: One end is flat. }
- { id: oar, description: It belongs to a boat. }
- id: flask
  name: oil flask
  description: It is full of lamp oil.
  on: [{ verb: [use, pour, put], with: lamp, text: You empty the flask into the lamp and throw it aside., effects: *refill }]
- id: key
  name: iron key
  description: It is sticky with wax.
  onTake: [&bees { when: [{ test: not worn(gloves) and not left_hives }], block: true, text: The bees object to your bare hands. }]
- id: honeycomb
  aliases: [honey, comb]
  description: Any animal would leave its bed for this.
  onTake: [*bees]
  on: [{ verb: eat, when: [{ hasItem: honeycomb }], text: Delicious., effects: [{ removeItem: honeycomb }] }]
- { id: cog, name: bronze cog, aliases: [gear], description: It was made for a large machine. }
- { id: clapper, aliases: [tongue], description: It came out of a bell. }
- { id: crown, name: alderman's crown, description: "A treasure: gilt, with a rim of little taps." }
- { id: chalice, name: silver chalice, aliases: [cup], description: "A treasure, under the tarnish." }
- id: opal
  name: fire opal
  description: A treasure. It is the only warm thing down here.
  onTake: [{ when: [{ npcIn: badger }], block: true, text: The badger is lying on most of it. }]

- { id: chest, description: Its lining has three hollows., type: container, scenery: true }
- { id: door, name: cottage door, description: It has a latch and no lock. }
- { id: trapdoor, aliases: [trap, hatch, lock, keyhole], description: It has an iron lock., locked: true, key: key }
- { id: steel_door, name: steel door, description: It has a dial in place of a keyhole., locked: true }
- { id: dial, description: "It takes any number up to 999: DIAL 123, say.", scenery: true }
- id: ladder
  foundIn: [cottage, loft]
  on: [{ verb: climb, text: It creaks., effects: [{ if: [{ inRoom: loft }], then: [{ moveTo: cottage }], else: [{ moveTo: loft }] }] }]
- id: water
  aliases: [reservoir, lake]
  article: some
  description: It is black and very cold.
  foundIn: [quay, lake, island]
- id: windlass
  description: It is sound enough to bear your weight.
  scenery: true
  on:
    - verb: [tie, use, put]
      with: rope
      text: You tie the rope to the windlass. It holds.
      effects: [{ removeItem: rope }, { moveItem: tied_rope, to: wellhead }, { setFlag: rope_tied }, { addCounter: score, by: 5 }]
- id: tied_rope
  name: rope
  description: It hangs to the bottom of the well.
  scenery: true
  on:
    - &descend { verb: [climb, enter], when: [{ flag: rope_tied }], text: You let yourself down., effects: [{ moveTo: wellbottom }] }
    - { verb: [untie, take, pull], text: The knot has pulled too tight. }
- id: well
  description: It is forty feet deep. Something glints at the bottom.
  scenery: true
  on:
    - { verb: [throw, put], with: rope, text: Both ends go down together., effects: [{ moveItem: rope, to: wellbottom }] }
    - *descend
- id: pump
  aliases: [spindle]
  description: [{ when: [{ flag: drained }], text: It works. }, One spindle wants a cog.]
  scenery: true
  on:
    - verb: [put, use, tie]
      with: cog
      text: The pump takes hold, and the cistern drains.
      effects: [{ removeItem: cog }, { setFlag: drained }, { addCounter: score, by: 10 }]
- id: punt
  aliases: [boat]
  description: It floats.
  portable: false
  on:
    - { verb: [enter, climb, use], when: [{ notFlag: aboard }], text: You step into the punt., effects: [{ setFlag: aboard }] }
    - { verb: [enter, use], text: You are in it. Say which way to go. }
- id: slab
  description: There is a gap along one edge.
  scenery: true
  on:
    - verb: [open, move, push, pull, use, take]
      with: crowbar
      when: [{ notFlag: slab_up }]
      text: You lever the slab aside with the crowbar. Steps lead down.
      effects: [{ setFlag: slab_up }, { addCounter: score, by: 5 }]
    - { verb: [open, move, push, pull, take], when: [{ notFlag: slab_up }], text: You would need a lever. }
    - { verb: [open, move, push, pull], with: $any, when: [{ flag: slab_up }], text: It is out of the way already. }
- id: bell
  description: [{ when: [{ flag: heard_bell }], text: It has its tongue back. }, It has lost its tongue.]
  scenery: true
  on:
    - verb: [put, use, tie]
      with: clapper
      text: "The bell swings by itself: four strokes, seven, two."
      effects: [{ removeItem: clapper }, { setFlag: heard_bell }, { addCounter: score, by: 10 }]
    - { verb: [ring, push, pull], when: [{ flag: heard_bell }], text: "Four strokes, seven, two." }
