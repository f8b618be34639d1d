# A world is a folder of YAML files. This one holds its title, its start and its declarations.
format: 2
title: The Locked Door
x-summary: A game of typed commands, with three rooms and a hidden key. Shows exits, items, a door and an ending.
welcomeMessage: You dozed off in the reading room, and the library has closed around you.
startRoom: reading_room
