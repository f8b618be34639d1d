- id: reading_room
  name: Reading Room
  description: Green lamps stand in rows, all of them out. The lobby is to the north.
  items: [overcoat]
  details: # Things to examine that need no entry.
    - { words: [lamps, lamp], text: Their shades are still warm. }
  exits:
    north: lobby # An exit leads one way. The way back is written in the other room.

- id: lobby
  name: Lobby
  # Any text may be a list: the first entry whose `when` holds is shown.
  description:
    - when: [{ isOpen: street_door }]
      text: The street door stands ajar to the north, and lets in the smell of rain.
    - text: The street door is to the north, tall and shut.
  exits:
    south: reading_room
    north: { to: street, door: street_door }

- id: street
  name: The Street
  description: Wet cobbles shine under the one street lamp.
  exits:
    south: { to: lobby, door: street_door }
