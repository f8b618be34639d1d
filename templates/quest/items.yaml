- id: flour
  name: sack of flour
  description: The baker's name is chalked on it.
