# An item with "gear" is a template: each placement, gift and drop is a fresh copy. Quest items are one of a kind.

# Weapons

- id: hammer
  name: Forge Hammer
  description: It has never been used on anything that could run away.
  gear: { type: weapon, attack: 2 }

- id: sling
  name: Sling
  description: A bootlace and the tongue of the boot.
  gear: { type: weapon, attack: 1, ranged: true }

- id: pickaxe
  name: Pickaxe
  description: Slow to go up, and very sure of itself coming down.
  gear: { type: weapon, attack: 4, speed: -1 }

- id: skewer
  name: Kebab Skewer
  description: Light, quick, and still a little greasy.
  gear: { type: weapon, attack: 3, speed: 2 }

- id: poker
  name: Red-hot Poker
  description: It has been in the kitchen fire so long that it has forgotten how to cool.
  gear: { type: weapon, attack: 6, defense: -1, element: fire }

- id: spoon
  name: Silver Spoon
  aliases: [spoons]
  description: Somebody's christening present. As a weapon, it is a spoon.
  gear: weapon
  copies: 40

# Armour

- id: apron
  name: Leather Apron
  description: Freckled with old sparks.
  gear: { type: armour, defense: 1, resist: { fire: 25 } }

- id: silk_vest
  name: Spider-silk Vest
  description: It weighs nothing, and it is never coming off your fingers.
  gear: { type: armour, defense: 2, speed: 1, resist: { poison: 50, fire: -25 } }

- id: stove_plate
  name: Stove-door Breastplate
  description: Cast iron, with a little window that still opens.
  gear: { type: armour, defense: 3, speed: -2, resist: { fire: 50, lightning: -50 } }

# Accessories

- id: medal
  name: Saint's Medal
  description: The patron of those who are somewhere they shouldn't be.
  gear: { type: accessory, health: 6, magic: 2, mana: 2, abilities: [poultice] }

- id: rabbit_foot
  name: Rabbit's Foot
  description: It twitches when it thinks you should duck.
  gear: { type: accessory, speed: 2 }

# Consumables: "use" spends one copy, and in a fight it takes your go.

- id: tonic
  name: Doctor's Tonic
  description: Good for wounds, gout and door hinges.
  gear: consumable
  text: It tastes like a struck match.
  effects: [{ heal: 18 }]

- id: nettle_tea
  name: Nettle Tea
  description: Cold, green, and worse than any poison, which leaves in disgust.
  gear: consumable
  effects: [{ cureStatus: poisoned }, { heal: 6 }]

- id: glowcap
  name: Glowcap
  description: Its label shows a goblin standing up, with sparks coming out of its ears.
  gear: consumable
  effects: [{ restoreMana: 6 }, { giveStatus: emboldened }]

- id: firepot
  name: Firepot
  description: A jam jar of lamp oil, with a sock for a fuse.
  gear: consumable
  when: [{ inCombat: true }]
  blockedText: Save it for someone who deserves it.
  effects: [{ damage: 7, element: fire, target: monsters }]

# Quest items

- id: gate_key
  name: Gate Key
  description: A foot long. The gaoler has been using it to scratch his back.
  gear: quest

- id: bell
  name: Village Bell
  description: Bronze, knee-high, and warm inside from the royal head.
  gear: quest
