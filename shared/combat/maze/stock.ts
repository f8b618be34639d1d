// What every maze is stocked with, as the author will read it.

/** From the shallowest part of a maze to the deepest. */
export const ENCOUNTERS = ['vermin', 'prowlers', 'restless_dead', 'lair'];

/** What lies in dead ends, from the shallowest on, and then over again. */
export const FINDS = ['sword', 'potion', 'mail', 'charm', 'potion'];

export const STOCK_FILES = {
  'items.yaml': `# Each placement, gift and drop of these is a fresh copy.

- id: dagger
  name: Dagger
  description: Better than harsh words.
  gear: { type: weapon, attack: 1 }

- id: sword
  name: Notched Sword
  description: Every notch was somebody's bad day.
  gear: { type: weapon, attack: 3 }

- id: maul
  name: Ogre's Maul
  description: A gatepost, with some of the gate.
  gear: { type: weapon, attack: 5, speed: -2 }

- id: mail
  name: Mail Shirt
  description: Heavy, with one hole that you try not to think about.
  gear: { type: armour, defense: 2, speed: -1 }

- id: charm
  name: Feather Charm
  description: It tugs at its string, always toward the open air.
  gear: { type: accessory, speed: 2 }

- id: potion
  name: Healing Potion
  description: Red, and warm through the glass.
  gear: consumable
  effects: [{ heal: 15 }]
`,
  'monsters.yaml': `# Every monster met is a fresh one, with stats up to "variation" percent off these.

- id: bat
  name: Cave Bat
  description: Mostly ears and teeth.
  health: 5
  speed: 8
  attack: 3
  variation: 20

- id: kobold
  name: Kobold
  description: It knows the way out, and will never tell.
  health: 9
  attack: 5
  variation: 20
  tactics:
    - when: [{ stat: health, of: monster, atMost: 25, percent: true }]
      do: flee
  loot:
    - { item: potion, weight: 3 }
    - { item: sword, weight: 1 }
    - { weight: 4 } # nothing

- id: skeleton
  name: Skeleton
  description: It came in by the same door as you.
  health: 12
  speed: 4
  attack: 6
  defense: 1
  variation: 15
  loot:
    - { item: potion, weight: 2 }
    - { item: mail, weight: 1 }
    - { weight: 3 }

- id: ogre
  name: Ogre
  description: It wandered in when it was small enough for the doors.
  health: 22
  speed: 2
  attack: 8
  defense: 1
  variation: 10
  loot: [maul, potion]
`,
  'encounters.yaml': `# A room lists these under "encounters". The later ones were put deeper in the maze.

- id: vermin
  name: Vermin
  text: Part of the ceiling lets go, and flies at you.
  extras: [bat]
  maxExtras: 2

- id: prowlers
  name: Prowlers
  text: Yellow eyes open in the corner.
  monsters: [kobold]
  extras: [bat, kobold]
  minExtras: 0
  maxExtras: 1

- id: restless_dead
  name: The restless dead
  text: A heap of bones pulls itself together.
  monsters: [skeleton]
  extras: [bat, skeleton]
  minExtras: 0
  maxExtras: 1

- id: lair
  name: The ogre's lair
  text: What you took for a boulder yawns.
  monsters: [ogre]
`,
  'endings.yaml': `- id: escaped
  title: Daylight
  victory: true
  when: [{ inRoom: way_out }]
  text: You climb out into wind and birdsong. Behind you, the maze settles down to wait for someone else.

# Reached by dying: see "death" in game.yaml.
- id: fallen
  title: Part of the Maze
  victory: false
  text: The next to come this way will find {player}, and take it as a warning.
`,
};
