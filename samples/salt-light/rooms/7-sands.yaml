- id: ribbed_sands
  name: Ribbed Sands
  description: >-
    Hard, rippled sand, with a strip of sunset in every ripple. A line of withies, which they call perches here, leads east towards the bar. There is a cockle bank to the west, and the shingle is north.
  region: Sands
  items: [withies]
  exits:
    north: shingle
    west: cockle_bank
    east: last_perch

- id: cockle_bank
  name: Cockle Bank
  description: >-
    Shells crunch underfoot, and the live ones spit at your ankles. Something with ribs stands up out of the sand to the west. The way back is east.
  region: Sands
  items: [cockles]
  exits:
    east: ribbed_sands
    west: old_bones

- id: old_bones
  name: Old Bones
  description: >-
    The ribs of a boat, black and soft, nobody knows whose. The sand gave her up only last year. Someone with well-brushed boots has walked out here many times, as far as the stem post, and stood, and walked back. The cockle bank is east.
  region: Sands
  items: [stem_post]
  exits:
    east: cockle_bank

- id: last_perch
  name: The Last Perch
  description: >-
    The last withy has a board nailed to it, which says, NO FURTHER. THE FLOOD DOES NOT GIVE BACK WHAT IT FINDS IN THE SWATCH. To the east the sand dips, and beyond the dip, shockingly near, is the Patience. The way back is west.
  region: Sands
  items: [warning_board]
  exits:
    west: ribbed_sands
    east: swatch

- id: swatch
  name: The Swatch
  description: >-
    A wet hollow under the bar. The wave stands over you, green as a bottle, with a mackerel in it. You can read the boat's number, and see a darn in the helmsman's jersey. There is nothing that you can do for them from here, and it is very peaceful. The perch is west.
  region: Sands
  items: [wave]
  exits:
    west: last_perch
