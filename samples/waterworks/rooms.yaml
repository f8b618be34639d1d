- id: lane
  name: Sunken Lane
  description: The lane runs between high hedges, and ends at a yard to the north.
  details: [{ words: [hedges, hedge, lane], text: The hawthorn has nearly closed over the lane. }]
  exits: { north: yard }
- id: yard
  name: Yard
  description: The door of a cottage is east. Paths go north and west.
  details: [{ words: [cottage], text: Nobody has swept its step since the bees were told. }, { words: [paths, path], text: Trodden earth. }]
  exits: { south: lane, north: orchard, west: wellhead, east: { to: cottage, door: door } }
- id: cottage
  name: Cottage
  description: One room, with a ladder going up, a chest, and a trapdoor in the floor.
  items: [lamp, satchel, chest]
  exits: { up: loft, west: { to: yard, door: door }, down: { to: cellar, door: trapdoor } }
- id: loft
  name: Loft
  description: Apples were stored here once.
  details: [{ words: [apples, apple], text: Only the smell is left. }]
  items: [rope, gloves]
  exits: { down: cottage }
- id: orchard
  name: Orchard
  description: Mossy trees stand in rows. A shed is north, and something hums to the east.
  details: [{ words: [trees, tree, moss], text: They gave up fruiting long ago. }, { words: [shed], text: It leans. }]
  on: [{ verb: listen, text: "Bees, to the east." }]
  exits: { south: yard, north: shed, east: hives }
- { id: shed, name: Shed, description: It leans on its own contents., items: [crowbar, oar, flask], exits: { south: orchard } }
- id: hives
  name: Hives
  description: One hive stands open and furious.
  details: [{ words: [hive, hives], text: Its roof is off. }, { words: [bees, bee], text: They have opinions about bare hands. }]
  items: [key, honeycomb]
  exits: { west: orchard }
- id: wellhead
  name: Wellhead
  description:
    - { when: [{ flag: rope_tied }], text: "A dry well, with a rope hanging from the windlass." }
    - "A dry well, with a bare windlass."
  items: [windlass, well]
  exits: { east: yard, down: { to: wellbottom, when: [{ flag: rope_tied }], blockedText: It is forty feet down. } }
- id: wellbottom
  name: Bottom of the Well
  dark: true
  description: Dry leaves and old wishes.
  details: [{ words: [leaves, wishes], text: None of them came true. }]
  items: [cog]
  exits: { up: wellhead }
- { id: cellar, name: Cellar, dark: true, description: A brick tunnel leads north., exits: { north: tunnel, up: { to: cottage, door: trapdoor } } }
- id: tunnel
  name: Brick Tunnel
  dark: true
  description: Ways go in all four directions.
  exits: { south: cellar, east: pumproom, west: gallery, north: quay }
- id: pumproom
  name: Pump Room
  dark: true
  description:
    - { when: [{ flag: drained }], text: A great pump thuds over an empty cistern. }
    - A great pump stands over a cistern. One spindle is bare.
  details: [{ words: [cistern], text: [{ when: [{ flag: drained }], text: Rungs lead down. }, It is full to the brim.] }]
  items: [pump]
  exits: { west: tunnel, down: { to: cistern, when: [{ flag: drained }], blockedText: The cistern is full. } }
- id: gallery
  name: Valve Gallery
  dark: true
  description: Wheels rusted solid line the way west.
  details: [{ words: [wheels, wheel, valves, valve, rust], text: None will ever turn again. }]
  npcs: [thief]
  exits: { east: tunnel, west: ante }
- id: ante
  name: Anteroom
  dark: true
  description: A steel door with a numbered dial is north.
  items: [dial]
  exits: { east: gallery, north: { to: vault, door: steel_door } }
- id: vault
  name: Vault
  dark: true
  description: The water board kept its regalia here.
  items: [crown]
  exits: { south: { to: ante, door: steel_door } }
- id: cistern
  name: Cistern
  dark: true
  description: Slime to the ceiling. A culvert runs east.
  details: [{ words: [slime, ceiling], text: It is very green. }, { words: [culvert], text: You would fit. }]
  items: [clapper]
  exits: { up: pumproom, east: culvert }
- id: culvert
  name: Culvert
  dark: true
  description: Small wet footprints go east.
  details: [{ words: [footprints, prints], text: They are barefoot and in a hurry. }]
  exits: { west: cistern, east: den }
- id: den
  name: Mudlark's Den
  dark: true
  description: A nest of other people's coats.
  details: [{ words: [nest, coats, coat], text: Every pocket has been turned out. }]
  items: [chalice]
  exits: { west: culvert }
- id: quay
  name: Quay
  dark: true
  description: Black water stretches north.
  items: [punt]
  on: [&ashore { verb: exit, when: [{ flag: aboard }], text: You step ashore., effects: [{ clearFlag: aboard }] }]
  exits:
    south: { to: tunnel, effects: [{ clearFlag: aboard }] }
    north: &cast_off
      to: lake
      when: [{ test: aboard and hasItem(oar) }]
      blockedText: You would need to be in a boat, with an oar.
      effects: [{ moveItem: punt, to: lake }]
- id: lake
  name: Reservoir
  dark: true
  description: The punt drifts. An island is north. Water roars to the east.
  details: [{ words: [island], text: A chapel stands on it. }]
  on: [{ verb: [exit, swim], text: The water is far too cold. }, { verb: listen, text: "That is a weir, to the east." }]
  exits:
    south: { to: quay, when: [{ hasItem: oar }], blockedText: You need the oar., effects: [{ moveItem: punt, to: quay }] }
    north: { to: island, when: [{ hasItem: oar }], blockedText: You need the oar., effects: [{ moveItem: punt, to: island }] }
    east: weir
- { id: weir, name: The Weir, description: Briefly., onEnter: [{ type: lose-game, ending: drowned }] }
- id: island
  name: Island
  dark: true
  description: The top of a drowned hill. A chapel is north.
  details: [{ words: [chapel, hill], text: It is all that is left of Old Marrow. }]
  on: [*ashore]
  exits: { north: { to: chapel, effects: [{ clearFlag: aboard }] }, south: *cast_off }
- id: chapel
  name: Chapel
  dark: true
  description: [{ when: [{ flag: slab_up }], text: Stairs go up. Steps lead down past the slab. }, Stairs go up. A slab is set in the floor.]
  details: [{ words: [stairs], text: They wind up to the belfry. }]
  items: [slab]
  exits: { south: island, up: belfry, down: { to: crypt, when: [{ flag: slab_up }], blockedText: The slab is in the way. } }
- { id: belfry, name: Belfry, dark: true, description: One bell hangs here., items: [bell], exits: { down: chapel } }
- { id: crypt, name: Crypt, dark: true, description: It smells strongly of badger., items: [opal], npcs: [badger], exits: { up: chapel } }
