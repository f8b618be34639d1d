# A world is a folder of YAML files. This one holds its title, its start and its declarations.
format: 2
title: The Locked Door
x-summary: Three rooms, a hidden key and one way out. Shows exits, items, a door and an ending.
welcomeMessage: You dozed off in the reading room, and the library has closed around you.
startRoom: reading_room
