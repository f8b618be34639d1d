# The party's. Mana comes back after each victory.

- id: anvil_blow
  name: Anvil Blow
  description: A heavy swing that may stun.
  type: physical
  power: 3
  mana: 2
  cooldown: 2
  status: stunned
  statusChance: 50

- id: second_wind
  name: Second Wind
  description: Spit on your hands, and feel better.
  type: healing
  target: self
  power: 5
  mana: 2
  cooldown: 3

- id: spark
  name: Spark
  description: A thunderstorm for one.
  type: magical
  element: lightning
  power: 3
  mana: 2

- id: nettle_storm
  name: Nettle Storm
  description: Stings every foe, in either row.
  type: magical
  target: foes
  power: 0
  mana: 4
  cooldown: 2

- id: poultice
  name: Poultice
  description: Heals one friend. Don't ask what is in it.
  type: healing
  power: 5
  mana: 3
  cooldown: 1

- id: barbed_shot
  name: Barbed Shot
  description: A thorn, dipped in something from the hedge.
  type: physical
  power: 3
  mana: 1
  cooldown: 1
  status: poisoned

# With no "power", an ability only gives its status.
- id: snare
  name: Snare
  description: Hoists one foe by the ankle, for a go.
  type: physical
  mana: 2
  cooldown: 3
  status: stunned

- id: rousing_hymn
  name: Rousing Hymn
  description: Emboldens the whole party, by all nine verses.
  type: magical
  target: allies
  mana: 3
  cooldown: 4
  status: emboldened

# The monsters'.

- id: venom_bite
  name: Venom Bite
  type: physical
  power: 0
  cooldown: 2
  status: poisoned
  statusChance: 70

- id: hex
  name: Hex
  type: magical
  mana: 2
  cooldown: 3
  status: hexed

- id: scald
  name: Scald
  type: magical
  element: fire
  power: 1
  mana: 2
  cooldown: 1

- id: slug_salve
  name: Slug Salve
  type: healing
  power: 3
  mana: 3
  cooldown: 2

# The King's own.

- id: great_bong
  name: Great Bong
  type: magical
  target: foes
  power: 2
  cooldown: 3
  status: stunned
  statusChance: 30
  text: The King runs head first into the wall. The note goes through you like a plough.

- id: royal_tantrum
  name: Royal Tantrum
  type: magical
  target: self
  cooldown: 6
  status: emboldened
  text: '"MINE!" booms the King, from inside the bell. "FOUND it! In a TOWER!"'
