# A duration counts its bearer's goes.

- id: poisoned
  name: Poisoned
  description: Loses a little health at every go.
  duration: 3
  damage: 1

- id: stunned
  name: Stunned
  description: Sees stars, and misses a go.
  duration: 1
  stun: true

# A buff and a debuff: they change stats while they last.
- id: emboldened
  name: Emboldened
  description: Hits harder, and moves sooner.
  duration: 4
  attack: 2
  speed: 1

- id: hexed
  name: Hexed
  description: Bootlaces tied together, by magic.
  duration: 3
  speed: -2
  defense: -1
