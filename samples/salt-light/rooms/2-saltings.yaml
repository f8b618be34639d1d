- id: sea_wall
  name: Sea Wall
  region: Saltings
  description:
    - when: { flag: low_water }
      text: >-
        A turf bank, with a mile of mud on one side and the flat, pale saltings on the other. Curlews are going over the mud like auditors. The salt pans are west, a path goes north into the reeds, and Net Lane is east.
    - text: >-
        A turf bank, with the sea brimming on one side, a good deal higher than the land on the other. The salt pans are west, a path goes north into the reeds, and Net Lane is east.
  items: [saltings]
  exits:
    north: reeds
    east: net_lane
    west: salt_pans

- id: salt_pans
  name: Salt Pans
  region: Saltings
  description:
    - when: { flag: pans_flooded }
      text: >-
        Six shallow pans, full to the lip, with a sunset in each. The sluice is west, the boiling house north and the sea wall east.
    - text: >-
        Six shallow pans, dry and cracked like old plates. A channel runs to them from the sluice, to the west. The boiling house is north and the sea wall east.
  items: [pans]
  exits:
    north: boiling_house
    east: sea_wall
    west: sluice

- id: sluice
  name: The Sluice
  region: Saltings
  description:
    - when: { flag: pans_flooded }
      text: >-
        The oak gate drips, shut again on six pans of good sea. The wind pump is north, and the pans are east.
    - when: { flag: low_water }
      text: >-
        An oak gate in the sea wall, with a square iron spindle on top. Beyond it there is only mud, until the tide comes back. The wind pump is north, and the pans are east.
    - text: >-
        An oak gate in the sea wall, with a square iron spindle on top. The whole tide is leaning on the other side of it. The wind pump is north, and the pans are east.
  items: [gate]
  exits:
    north: wind_pump
    east: salt_pans

- id: wind_pump
  name: Wind Pump
  region: Saltings
  description:
    - when: { flag: pump_rigged }
      text: >-
        The little pump goes round and round, three brown sails and one with a laundry mark. Its pipe runs east to the boiling house. The sluice is south.
    - text: >-
        A pump on stilts, no taller than a hayrick, for lifting brine to the boiling house to the east. Three of its arms have sails and the fourth is bare, so that it only nods. The sluice is south.
  items: [pump]
  exits:
    east: boiling_house
    south: sluice

- id: boiling_house
  name: Boiling House
  region: Saltings
  description:
    - when: { flag: salt_made }
      text: >-
        Steam rolls along the rafters, and the air stings your lips. The great kettle ticks over its fire. The store is north, the pump west, and the pans are south.
    - text: >-
        An iron kettle as wide as a cart sits over a cold firebox. Old salt hangs from the rafters like the beards of prophets. The store is north, the pump west, and the pans are south.
  items: [kettle, rafters]
  npcs: [abel]
  exits:
    north: salt_store
    south: salt_pans
    west: wind_pump

- id: salt_store
  name: Salt Store
  region: Saltings
  description: >-
    Somebody has swept this shed over and over, and stacked the empty sacks with their lettering to the wall. An account book hangs on a nail. The boiling house is south.
  items: [sacks, accounts]
  exits:
    south: boiling_house

- id: reeds
  name: Reed Path
  region: Saltings
  description: >-
    The reeds close over your head. A cloud of starlings pours down to roost, thinks better of it, and pours up again. There is a smell of peat from the north, and the sea wall is south.
  exits:
    north: peat_cutting
    south: sea_wall

- id: peat_cutting
  name: Peat Cutting
  region: Saltings
  description: >-
    A black step cut in the moor, with brown water at the foot of it. The turves that were stacked here to dry have had the longest evening that a turf could wish for. The path goes back south.
  items: [peat, cutting]
  exits:
    south: reeds
