- id: causeway
  name: The Causeway
  region: Holm
  description: >-
    Wet stones, a line of posts, and small crabs going about their business in the road. The weed on the posts is well above your head. The Holm is west, and Net Lane north.
  details:
    - words: [crabs, crab, posts, post, stones, causeway]
      text: They have the right of way here for half of the time, and behave as if it were all.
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
  details:
    - words: [basket, cloth]
      text: >-
        The cloth has the inn's laundry mark. It has been brought over at every low water for a year, by a woman who can't see her own feet.
    - words: [sea pinks, pinks, rock, thrift]
      text: They have been on the point of closing for a year, and have gone papery with the effort.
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
  details:
    - words: [worn path, path, door, chapel door]
      text: She gets as far as that, and stands, and goes back. It must be forty times a day, if there were days.
  exits:
    east: landing
    south: nave
    west: cell

- id: cell
  name: Hermit's Cell
  region: Holm
  description: >-
    {if maud_home}A stone hut with nobody in it. The blanket is folded square, and the rag has been pulled out of the window.{else}A stone hut, built for a saint who disliked comfort. It has one window, which looks towards the bar and has been stopped with a rag.{end} The yard is east.
  npcs: [maud]
  details:
    - words: [rag, window, blanket]
      text: >-
        {if maud_home}The window has the whole bar in it.{else}The rag is black with handling. She takes it out, you think, about once a minute.{end}
  exits:
    east: chapel_yard

- id: nave
  name: St Orran's Chapel
  region: Holm
  description: >-
    Model boats hang from the roof, one for each that came home when it shouldn't have. A wall painting is flaking away among them. The bell house is west and the yard north, and to the east a dark arch breathes cold air.
  details:
    - words: [wall painting, painting, mural, saint, orran]
      text: >-
        St Orran holds the sun up with one hand and stops a bell with the other, while a boat gets in. In the next scene he is sitting by a well, cut off by the tide, and a fish is handing him back his spectacles.
    - { words: [model boats, boats, model, hook], text: "Forty or so, turning slowly. There is one new hook." }
    - words: [dark arch, arch]
      text: Cold air comes out of it, and after a while goes in again. It smells of the sea. You would want a light.
  exits:
    north: chapel_yard
    east: well_house
    west: bell_house

- id: bell_house
  name: Bell House
  region: Holm
  description: >-
    {if clapper_hung}The curfew bell has its tongue again, and hums a little when you breathe. You have only to RING it.{else}The curfew bell hangs at the height of your head, green and patient. Its rope has been worn thin by four hundred years of nightfalls.{end} The chapel is east.
  items: [bell]
  exits:
    east: nave

- id: well_house
  name: Breathing Well
  region: Holm
  dark: true
  description: >-
    A vault with a well in its floor. {if low_water}The shaft is wet right up to the brim, and ringed with barnacles, but the water is a long way down.{else}The sea has come up inside it and stands at the brim, rising and sinking like a sleeper's chest.{end} The chapel is west.
  items: [well, float]
  exits:
    west: nave
