- id: start
  name: The First Room
  description: Bare walls, waiting for a story.
