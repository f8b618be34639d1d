# A room with no "encounters" may get wandering monsters (see game.yaml). "encounters: []" keeps it safe.

# The old mine

- id: mouth
  name: The Mine Mouth
  region: old mine
  description: >-
    A bell-wide groove runs through the mud and north into the hill. A sign says NO GOBLINS HERE. Sheds lean to the east and west.
  exits: { north: crossing, east: cart_shed, west: lamp_room }

- id: lamp_room
  name: The Lamp Room
  region: old mine
  description: Forty hooks, and no lamps. A tin notice says PEEK BEFORE ENTERING. EQUIP WHAT YOU FIND. IF IN DOUBT, FLEE.
  items: [tonic]
  encounters: []
  exits: { north: pool, east: mouth }

- id: cart_shed
  name: The Cart Shed
  region: old mine
  description: An ore cart lies on its back like a beetle. The rails go north without it.
  items: [pickaxe]
  encounters:
    - { encounter: rats, chance: 50 }
  exits: { north: rat_run, west: mouth }

- id: crossing
  name: The Toll Crossing
  region: old mine
  description: A broom laid over two buckets bars the tunnel. The toll is chalked on the wall, and is ALL OF IT.
  encounters: [toll]
  exits: { north: market, east: rat_run, south: mouth }

- id: rat_run
  name: The Rat Run
  region: old mine
  description: The roof is low, and the pit props are gnawed to the shape of apple cores. Try not to sneeze.
  items: [spoon]
  exits: { east: sump, south: cart_shed, west: crossing }

- id: sump
  name: The Sump
  region: old mine
  description: Everything that the warren has finished with floats through here. A grey thread of daylight lies to the south.
  items: [nettle_tea]
  exits:
    north: cells
    west: rat_run
    south:
      to: outfall
      when: [{ carries: spoon, atLeast: 2 }]
      blockedText: That drain is a way home, but you can't face the village without at least a pair of its spoons.

- id: outfall
  name: The Outfall
  region: old mine
  description: The drain spits you into a bed of watercress, under an enormous sky.
  wayOut: true
  exits: { north: sump }

# The grotto

- id: pool
  name: The Blind Pool
  region: grotto
  description: White fish hang in water so clear that they seem to be flying. They turn, all together, to not look at you.
  exits: { north: bridge, south: lamp_room, west: garden }

- id: garden
  name: The Toadstool Garden
  region: grotto
  description: Toadstools grow in tidy rows, each with its label. Most of the labels are a picture of a goblin lying down.
  items: [glowcap]
  exits: { north: web, east: pool }

- id: web
  name: The Weaving Room
  region: grotto
  description: Grey curtains hang from wall to wall. Several parcels are hung up in them, and one is wearing boots.
  # She waits on the ceiling, where no peek finds her.
  encounters:
    - { encounter: widow, when: [{ inRoom: web }] }
  exits: { north: shrine, south: garden }

- id: shrine
  name: The Miners' Shrine
  region: grotto
  description: A stone saint with a pick on her shoulder keeps one flame alight. No goblin has dared to eat this candle.
  items: [medal]
  encounters: []
  onEnter:
    - if: [{ notFlag: blessed }]
      then:
        - setFlag: blessed
        - say: The flame leans toward you, and your aches go out like a tide.
        - { heal: 30, target: party }
        - { cureStatus: poisoned, target: party }
  exits: { south: web }

- id: bridge
  name: The Washing-line Bridge
  region: grotto
  description: The bridge over the chasm is made of stolen washing lines. Some of the washing is still on them.
  encounters:
    - { encounter: ambush, chance: 60 }
  exits: { north: barracks, east: market, south: pool }

# The warren

- id: market
  name: The Thieves' Market
  region: warren
  description: Every stall sells what was stolen from the stall next door. Trade has never been better.
  items: [spoon, firepot]
  exits: { east: kennels, south: crossing, west: bridge }

- id: kennels
  name: The Kennels
  region: warren
  description: Straw, chains and a row of bowls. The names on the bowls are Biter, Other Biter and Duchess.
  encounters:
    - { encounter: pack, chance: 70 }
  exits: { north: kitchen, east: cells, west: market }

- id: cells
  name: The Cells
  region: warren
  description: Six cages, built by someone who had only heard of cages. You could walk out between the bars.
  encounters: [gaol]
  exits: { north: larder, south: sump, west: kennels }

- id: larder
  name: The Larder
  region: warren
  description: The shelves are marked MEAT, OLD MEAT and ASK COOK. A corner is given over to the village doctor's stock.
  items: [tonic]
  encounters: []
  exits: { south: cells, west: kitchen }

- id: kitchen
  name: The Kitchen
  region: warren
  description: The cauldron has not been off the boil in ninety years. It is about your size, you notice.
  encounters: [cooks]
  exits: { east: larder, south: kennels, west: gate }

# The court

- id: barracks
  name: The Barracks
  region: court
  description: Hammocks hang nine deep. Going by the duty list, it is always the turn of somebody called Nub.
  exits: { north: armoury, east: gate, south: bridge }

- id: armoury
  name: The Armoury
  region: court
  description: Racks of bent forks, and a barrel of good throwing stones. At the back is what nobody here could lift.
  items: [stove_plate]
  encounters:
    - { encounter: patrol, chance: 50 }
  exits: { south: barracks }

- id: gate
  name: The Royal Gate
  region: court
  description: A barn door, painted gold as high as a goblin can reach. Behind it, something splashes and goes BONG. It has the look of a door that shuts behind you.
  encounters: []
  exits:
    north:
      to: throne
      when: [{ flag: gate_open }]
      blockedText: Locked. A note says GAOLER HAS KEY, DO NOT HIT GAOLER.
    east: kitchen
    west: barracks

- id: throne
  name: The Throne Room
  region: court
  description: The throne is a bathtub on a heap of doormats. Every one of them says WELCOME.
  encounters:
    # A peek from the gate doesn't show the King: he is under the bathwater until someone walks in.
    - { encounter: court, when: [{ inRoom: throne }] }
    # A party is met by a bigger court.
    - { encounter: bodyguard, when: [{ inRoom: throne }, { counter: playersLeft, atLeast: 2 }] }
    - { encounter: bodyguard, when: [{ inRoom: throne }, { counter: playersLeft, atLeast: 3 }] }
  # With no exit open, there is no fleeing from this fight.
  exits:
    east: { to: hoard, when: [{ defeated: king }], blockedText: The King is in the way. }
    south: { blockedText: The gate has no handle on this side. }

- id: hoard
  name: The Hoard
  region: court
  description: Odd socks, heaped to the roof. So this is where they go. A cold draught blows from the east.
  encounters: []
  exits: { east: hoist, west: throne }

- id: hoist
  name: The Hoist
  region: court
  description: A bucket hangs under a coin of blue sky. A card says RING BELL FOR SERVICE.
  wayOut: true
  exits: { west: hoard }
