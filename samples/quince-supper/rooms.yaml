- id: hall
  name: Entrance Hall
  description: Black and white tiles, wet with other people's boots. A dinner gong stands under the stairs.
  items: [gong]
  npcs: [grice]
  exits: { north: dining, east: drawing, west: library, up: landing }
- id: drawing
  name: Drawing Room
  description: The fire has been built too high, as if that would help. French windows give on the terrace.
  npcs: [odile, pell]
  details:
    - { words: [fire], text: "{cycle}A log settles.{or}Nobody is standing near it.{end}" }
  exits: { west: hall, east: terrace, north: conservatory }
- id: dining
  name: Dining Room
  description: Six places, five napkins folded. The quince jelly has slumped in its dish.
  details:
    - { words: [quince jelly, dish], text: "Everyone ate it, and only one of them died." }
    - { words: [napkins, places], text: Vane's lies where he threw it. He left the table angry. }
  exits: { south: hall, north: kitchen, east: conservatory }
- id: library
  name: Library
  description: Books bought by the yard. One shelf, the medical one, has been dusted by a sleeve.
  items: [herbal]
  npcs: [tansy]
  details:
    - { words: [shelf, books], text: "It is the top shelf. Whoever reached it is *tall*." }
  exits: { east: hall, north: study }
- id: study
  name: Study
  description: Hector Vane sits where he died, one hand on the blotter. The grate is full of paper ash.
  items: [body, glass, grate]
  details:
    - { words: [window], text: It is latched. Outside it the snow is trampled. }
  exits: { south: library }
- id: conservatory
  name: Conservatory
  description: Warm, wet air. Foxgloves are being forced out of season along the south bench.
  items: [foxgloves]
  exits: { south: drawing, west: dining }
- id: kitchen
  name: Kitchen
  description: The cook has gone to bed with her nerves. Copper pans tick as they cool.
  exits: { south: dining, west: pantry }
- id: pantry
  name: Butler's Pantry
  description: Every decanter has a label, and every label a date.
  items: [cellar_book]
  exits: { east: kitchen }
- id: landing
  name: Landing
  description: A long runner, and two doors that matter.
  exits: { down: hall, east: boudoir, west: { to: guest_room, door: doctors_door } }
- id: boudoir
  name: Lady Vane's Boudoir
  description: A trunk stands packed, and was packed before supper.
  items: [letter]
  exits: { west: landing }
- id: guest_room
  name: The Doctor's Room
  description: >-
    The bed has not been sat on. His bag gapes on the washstand.
    {if vial_smashed}Something small has been ground to powder on the hearth.{end}
  items: [vial]
  exits: { east: { to: landing, door: doctors_door } }
- id: terrace
  name: Terrace
  description: Snow, and one line of footprints that goes to the study window and back.
  items: [iou]
  npcs: [rusk]
  details:
    - { words: [footprints, snow], text: "A man's, with a cavalry heel. He stood at the window for some time." }
  exits: { west: drawing }
