- id: sea_wall
  name: Sea Wall
  region: Saltings
  description: >-
    {if low_water}A turf bank, with a mile of mud on one side and the flat, pale saltings on the other. Curlews are going over the mud like auditors.{else}A turf bank, with the sea brimming on one side, a good deal higher than the land on the other.{end} The salt pans are west, a path goes north into the reeds, and Net Lane is east.
  details:
    - words: [saltings, bank, turf, wall, mud, land]
      text: Flat, pale and shining, like something ironed. There is one chimney out there, and one small windmill.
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
  details:
    - words: [pans, pan, channel, brine]
      text:
        - when: { flag: pans_flooded }
          text: Clean brine, ankle deep. This sun will never dry it; it will have to be boiled.
        - text: Nobody has let the sea into them for a good deal longer than a year.
  exits:
    north: boiling_house
    east: sea_wall
    west: sluice

- id: sluice
  name: The Sluice
  region: Saltings
  description:
    - when: { flag: pans_flooded }
      text: The oak gate drips, shut again on six pans of good sea. The wind pump is north, and the pans are east.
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
  description: >-
    {if pump_rigged}The little pump goes round and round, three brown sails and one with a laundry mark. Its pipe runs east to the boiling house.{else}A pump on stilts, no taller than a hayrick, for lifting brine to the boiling house to the east. Three of its arms have sails and the fourth is bare, so that it only nods.{end} The sluice is south.
  items: [pump]
  exits:
    east: boiling_house
    south: sluice

- id: boiling_house
  name: Boiling House
  region: Saltings
  description: >-
    {if salt_made}Steam rolls along the rafters, and the air stings your lips. The great kettle ticks over its fire.{else}An iron kettle as wide as a cart sits over a cold firebox. Old salt hangs from the rafters like the beards of prophets.{end} The store is north, the pump west, and the pans are south.
  items: [kettle]
  npcs: [abel]
  details:
    - words: [rafters, old salt, beards, ceiling]
      text: The old salt is grey with soot, and went out years ago. The ceiling above it has never been whitened.
  exits:
    north: salt_store
    south: salt_pans
    west: wind_pump

- id: salt_store
  name: Salt Store
  region: Saltings
  description: >-
    Somebody has swept this shed over and over, and stacked the empty sacks with their lettering to the wall. An account book hangs on a nail. The boiling house is south.
  details:
    - { words: [sacks, sack, lettering], text: "You turn one round. DOWNLAND WHITING COMPANY, it says. FOR CEILINGS." }
    - words: [account book, book, ledger, nail, accounts]
      text: >-
        Two years of “Doctor, for Annis”, and “Doctor again”, and “Sold the horse”. Then “Pans not worked, sat with A.”, for a whole summer. Then “Stone, 12 letters”. Yet the light had its full weight of salt every month.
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
  items: [peat]
  details:
    - words: [cutting, step, moor, water]
      text: >-
        Four thousand years of moss, in slices. The water is the colour of strong tea, and has your face in it, looking official.
  exits:
    south: reeds
