- id: ribbed_sands
  name: Ribbed Sands
  description: >-
    Hard, rippled sand, with a strip of sunset in every ripple. A line of withies, which they call perches here, leads east towards the bar. There is a cockle bank to the west, and the shingle is north.
  region: Sands
  details:
    - words: [withies, withy, perches, perch, sand, sands, ripples]
      text: >-
        Willow wands, each with a rag on it. They get farther apart as they go, as if whoever set them had begun to hurry.
  exits:
    north: shingle
    west: cockle_bank
    east: last_perch

- id: cockle_bank
  name: Cockle Bank
  description: >-
    Shells crunch underfoot, and the live ones spit at your ankles. Something with ribs stands up out of the sand to the west. The way back is east.
  region: Sands
  details:
    - words: [cockles, shells, shell, bank, sand, ribs]
      text: >-
        Each has shut itself up and is waiting for things to improve. They are the most typical islanders that you have met.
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
  details:
    - words: [board, perch, withy, sign]
      text: Under the warning, in pencil, “This means you. Dunnock.” You could look at the TIDE before you go on.
  exits:
    west: ribbed_sands
    east: swatch

- id: swatch
  name: The Swatch
  description: >-
    A wet hollow under the bar. The wave stands over you, green as a bottle, with a mackerel in it. You can read the boat's number, and see a darn in the helmsman's jersey. There is nothing that you can do for them from here, and it is very peaceful. The perch is west.
  region: Sands
  details:
    - words: [wave, mackerel, helmsman, davy, darn, jersey]
      text: >-
        The darn is very small and upright, like somebody's handwriting. The mackerel looks as if it had been about to say something.
  exits:
    west: last_perch
