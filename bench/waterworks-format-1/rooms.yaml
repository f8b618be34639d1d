- { id: lane, name: Sunken Lane, description: The lane ends at a yard to the north., exits: { north: yard } }
- id: yard
  name: Yard
  description: A cottage door is east. Paths go north and west.
  items: [door_out]
  exits:
    south: lane
    north: orchard
    west: wellhead
    east: { to: cottage, when: [{ flag: door_open }], blockedText: The door is closed. }
- id: cottage
  name: Cottage
  description: One room, with a ladder going up, a chest, and a trapdoor in the floor.
  items: [lamp, satchel, chest, door_in, trap_top]
  exits:
    up: loft
    west: { to: yard, when: [{ flag: door_open }], blockedText: The door is closed. }
    down: { to: cellar, when: [{ flag: trap_open }], blockedText: The trapdoor is closed. }
- { id: loft, name: Loft, description: Apples were stored here once., items: [rope, gloves], exits: { down: cottage } }
- {
    id: orchard,
    name: Orchard,
    description: "Mossy trees. A shed is north, and something hums to the east.",
    exits: { south: yard, north: shed, east: hives },
  }
- { id: shed, name: Shed, description: It leans., items: [crowbar, oar, flask], exits: { south: orchard } }
- {
    id: hives,
    name: Hives,
    description: One hive stands open and furious.,
    items: [key, honeycomb],
    exits: { west: orchard },
  }
- id: wellhead
  name: Wellhead
  description:
    - { when: [{ flag: rope_tied }], text: "A dry well, with a rope hanging from the windlass." }
    - { text: "A dry well, with a bare windlass." }
  items: [windlass, well]
  exits:
    east: yard
    down: { to: wellbottom, when: [{ flag: rope_tied }], blockedText: It is forty feet down. }
- {
    id: wellbottom,
    name: Bottom of the Well,
    dark: true,
    description: Dry leaves and old wishes.,
    items: [cog],
    exits: { up: wellhead },
  }
- id: cellar
  name: Cellar
  dark: true
  description: A brick tunnel leads north.
  items: [trap_under]
  exits:
    north: tunnel
    up: { to: cottage, when: [{ flag: trap_open }], blockedText: The trapdoor is closed. }
- {
    id: tunnel,
    name: Brick Tunnel,
    dark: true,
    description: Ways go in all four directions.,
    exits: { south: cellar, east: pumproom, west: gallery, north: quay },
  }
- id: pumproom
  name: Pump Room
  dark: true
  description: A great pump stands over a cistern. One spindle is bare.
  items: [pump]
  exits:
    west: tunnel
    down: { to: cistern, when: [{ flag: drained }], blockedText: The cistern is full. }
- {
    id: gallery,
    name: Valve Gallery,
    dark: true,
    description: Wheels rusted solid line the way west.,
    npcs: [thief],
    exits: { east: tunnel, west: ante },
  }
- id: ante
  name: Anteroom
  dark: true
  description: A steel door with a numbered dial is north.
  items: [dial]
  exits:
    east: gallery
    north: { to: vault, when: [{ flag: vault_open }], blockedText: The steel door is shut. }
- {
    id: vault,
    name: Vault,
    dark: true,
    description: The water board kept its regalia here.,
    items: [crown],
    exits: { south: ante },
  }
- {
    id: cistern,
    name: Cistern,
    dark: true,
    description: Slime to the ceiling. A culvert runs east.,
    items: [clapper],
    exits: { up: pumproom, east: culvert },
  }
- {
    id: culvert,
    name: Culvert,
    dark: true,
    description: Small wet footprints go east.,
    exits: { west: cistern, east: den },
  }
- {
    id: den,
    name: Mudlark's Den,
    dark: true,
    description: A nest of other people's coats.,
    items: [chalice],
    exits: { west: culvert },
  }
- id: quay
  name: Quay
  dark: true
  description: Black water stretches north.
  items: [punt]
  exits:
    south: { to: tunnel, when: [{ notFlag: aboard }], blockedText: Get out of the punt first. }
    north:
      {
        to: lake,
        when: [{ flag: aboard }, { hasItem: oar }],
        blockedText: You would need to be in a boat with an oar.,
        effects: [{ moveItem: punt, to: lake }],
      }
- id: lake
  name: Reservoir (in the punt)
  dark: true
  description: An island is north. Water roars to the east.
  exits:
    south:
      { to: quay, when: [{ hasItem: oar }], blockedText: You need the oar., effects: [{ moveItem: punt, to: quay }] }
    north:
      {
        to: island,
        when: [{ hasItem: oar }],
        blockedText: You need the oar.,
        effects: [{ moveItem: punt, to: island }],
      }
    east: weir
- { id: weir, name: The Weir, description: Briefly., onEnter: [{ type: lose-game, ending: drowned }] }
- id: island
  name: Island
  dark: true
  description: The top of a drowned hill. A chapel is north.
  exits:
    north: { to: chapel, when: [{ notFlag: aboard }], blockedText: Get out of the punt first. }
    south:
      {
        to: lake,
        when: [{ flag: aboard }, { hasItem: oar }],
        blockedText: You would need to be in a boat with an oar.,
        effects: [{ moveItem: punt, to: lake }],
      }
- id: chapel
  name: Chapel
  dark: true
  description: Stairs go up. A slab is set in the floor.
  items: [slab]
  exits:
    south: island
    up: belfry
    down: { to: crypt, when: [{ flag: slab_up }], blockedText: The slab is in the way. }
- {
    id: belfry,
    name: Belfry,
    dark: true,
    description: The bell has lost its tongue.,
    items: [bell],
    exits: { down: chapel },
  }
- {
    id: crypt,
    name: Crypt,
    dark: true,
    description: It smells strongly of badger.,
    items: [opal],
    npcs: [badger],
    exits: { up: chapel },
  }
