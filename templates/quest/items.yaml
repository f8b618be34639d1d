- id: flour
  name: Sack of Flour
  aliases: [sack]
  description: The baker's name is chalked on it.
