- id: causeway
  name: The Causeway
  region: Holm
  description: >-
    Wet stones, a line of posts, and small crabs going about their business in the road. The weed on the posts is well above your head. The Holm is west, and Net Lane north.
  items: [crabs]
  exits:
    north: net_lane
    west: landing

- id: landing
  name: Holm Landing
  region: Holm
  description:
    - when: { flag: low_water }
      text: >-
        A hump of rock and sea pinks, safe from the tide. Someone leaves a covered basket here, and someone else leaves it empty. The chapel yard is west, and the causeway lies open to the east.
    - text: >-
        The sea has shut behind you, and the village looks like somewhere that you once read about. A covered basket sits above the tide line. The chapel yard is west; the causeway, to the east, is drowned.
  items: [basket, pinks]
  exits:
    east:
      to: causeway
      when: { flag: low_water }
      blockedText: The causeway is under a fathom of water. You could WAIT FOR TIDE.
    west: chapel_yard

- id: chapel_yard
  name: Chapel Yard
  region: Holm
  description: >-
    One thorn tree, combed flat by the wind. A path has been worn in the grass, from the hermit's cell on the west to the chapel door on the south, and it stops a yard short of the door. The landing is east.
  items: [worn_path]
  exits:
    east: landing
    south: nave
    west: cell

- id: cell
  name: Hermit's Cell
  region: Holm
  description:
    - when: { flag: maud_home }
      text: >-
        A stone hut with nobody in it. The blanket is folded square, and the rag has been pulled out of the window. The yard is east.
    - text: >-
        A stone hut, built for a saint who disliked comfort. It has one window, which looks towards the bar and has been stopped with a rag. The yard is east.
  npcs: [maud]
  exits:
    east: chapel_yard

- id: nave
  name: St Orran's Chapel
  region: Holm
  description: >-
    Model boats hang from the roof, one for each that came home when it shouldn't have. A wall painting is flaking away among them. The bell house is west and the yard north, and to the east a dark arch breathes cold air.
  items: [painting, models, arch]
  exits:
    north: chapel_yard
    east: well_house
    west: bell_house

- id: bell_house
  name: Bell House
  region: Holm
  description:
    - when: { flag: clapper_hung }
      text: >-
        The curfew bell has its tongue again, and hums a little when you breathe. You have only to RING it. The chapel is east.
    - text: >-
        The curfew bell hangs at the height of your head, green and patient. Its rope has been worn thin by four hundred years of nightfalls. The chapel is east.
  items: [bell]
  exits:
    east: nave

- id: well_house
  name: Breathing Well
  region: Holm
  dark: true
  description:
    - when: { flag: low_water }
      text: >-
        A vault with a well in its floor. The shaft is wet right up to the brim, and ringed with barnacles, but the water is a long way down. The chapel is west.
    - text: >-
        A vault with a well in its floor. The sea has come up inside it and stands at the brim, rising and sinking like a sleeper's chest. The chapel is west.
  items: [well]
  exits:
    west: nave
