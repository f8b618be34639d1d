- id: green
  name: The Green
  region: island
  description: >-
    Sheep-cropped turf, already shining with water. The boathouse is to the east, the jetty to the south, and a path climbs north to the headland.
  exits:
    north: headland
    east: boathouse
    south: jetty

- id: headland
  name: The Headland
  region: island
  description:
    - when: [{ flag: beacon_lit }]
      text: The beacon roars. Anyone who means to stay by it can swear to it here.
    - text: The highest ground on the rock. An iron beacon stands here, stacked with dry gorse.
  items: [beacon]
  exits:
    south: green

- id: boathouse
  name: The Boathouse
  region: shore
  description: Tar, rope and empty racks. Most of what could float has already gone.
  items: [long_oar, short_oar, knife, matches]
  exits:
    west: green

- id: jetty
  name: The Jetty
  region: shore
  description: >-
    The boat bucks at the foot of the steps. Seats left: {counter:seats}. With an oar you could board. With a knife you could cut the rope, and wait for no one.
  items: [rope]
  details:
    - { words: [boat, seats, seat], text: "It was built for two, and looks it. {if seats = 2}Both seats are free.{else}One seat is taken.{end}" }
  exits:
    north: green
