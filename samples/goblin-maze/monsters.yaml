# Templates: every monster met is a fresh one, with stats up to "variation" percent off these.
# At its go a monster follows the first of its tactics that holds and can be done. Failing that, it attacks.

- id: rat
  name: Pit Rat
  description: As long as your arm, and it would like your arm.
  health: 6
  speed: 7
  attack: 4
  variation: 20

- id: goblin
  name: Goblin Scrapper
  description: Three feet of elbows, under a colander.
  health: 10
  attack: 5
  defense: 1
  variation: 20
  tactics:
    # One that runs away takes its loot along.
    - when: [{ stat: health, of: monster, atMost: 20, percent: true }]
      do: flee
  loot:
    - { item: spoon, weight: 4 }
    - { item: tonic, weight: 2 }
    - { item: skewer, weight: 1 }
    - { weight: 4 } # nothing

- id: slinger
  name: Goblin Slinger
  description: Brave at any distance over ten yards.
  health: 7
  speed: 6
  attack: 5
  variation: 15
  row: back
  ranged: true
  tactics:
    - { do: attack, target: weakest }
  loot:
    - { item: spoon, weight: 2 }
    - { item: firepot, weight: 1 }
    - { item: rabbit_foot, weight: 1 }
    - { weight: 3 }

- id: hound
  name: Tunnel Hound
  description: Part dog and part mole, with the worse half of each in front.
  health: 10
  speed: 8
  attack: 5
  variation: 15
  tactics:
    # All that have "focus" go for the same throat.
    - { do: attack, target: focus }

- id: shaman
  name: Goblin Shaman
  description: Wears a tea cosy, and hears voices in it.
  health: 9
  mana: 7
  speed: 4
  attack: 3
  magic: 3
  variation: 10
  row: back
  tactics:
    - when: [{ stat: health, of: ally, atMost: 50, percent: true }]
      use: [slug_salve]
      target: mostHurt
    # The order of its spells: the first that is ready.
    - { use: [hex, scald], target: strongest }
    - when: [{ stat: mana, of: monster, atMost: 1 }]
      do: advance
  loot:
    - { item: glowcap, weight: 1 }
    - { item: tonic, weight: 2 }

- id: spider
  name: The Grey Widow
  aliases: [spider]
  description: She has buried nine husbands, after a fashion.
  health: 24
  speed: 7
  attack: 8
  defense: 1
  resist: { poison: 100, fire: -50 }
  abilities: [venom_bite]
  drops: [silk_vest]

- id: cook
  name: Goblin Cook
  description: She looks you up and down, and reaches for the bigger pot.
  health: 18
  mana: 4
  speed: 4
  attack: 6
  defense: 1
  magic: 4
  resist: { fire: 50 }
  tactics:
    - { use: [scald], target: mostHurt }
  drops: [poker]
  loot: [{ item: spoon, min: 1, max: 2 }]

- id: gaoler
  name: Hob the Gaoler
  description: A hobgoblin, built like a wardrobe and about as quick.
  health: 24
  speed: 3
  attack: 7
  defense: 2
  tactics:
    - when: [{ fight: round, equals: 1 }]
      do: defend
    - { do: attack, target: strongest }
  drops: [gate_key]
  lootRolls: 2
  loot:
    - { item: tonic, weight: 1 }
    - { item: spoon, weight: 1 }

- id: king
  name: King Grubbins
  description: He wears the village bell for a crown. It comes down to his chin, and he rules largely by ear.
  boss: true
  health: 60
  speed: 5
  attack: 9
  defense: 2
  magic: 4
  resist: { lightning: -50, poison: 50 }
  tactics:
    - when: [{ stat: health, of: monster, atMost: 50, percent: true }]
      use: [royal_tantrum, great_bong]
    - when: [{ fight: round, atLeast: 2 }]
      use: [great_bong]
    - { do: attack, target: focus }
  drops: [bell]
  onDefeat:
    - say: The King sits down with a last, small ting. The bell rolls off, and he blinks at his kingdom. "Is *that* what it looks like?"
