- { id: hive_done, when: [{ hasItem: key }, { hasItem: honeycomb }], effects: [{ setFlag: left_hives }, { addCounter: score, by: 5 }] }
- id: burn
  recurring: true
  when: [{ itemOn: lamp }]
  effects:
    - { addCounter: oil, by: -1 }
    - { if: [{ test: oil = 10 and inReach(lamp) }], then: [{ say: The lamp is burning low. }] }
    - { if: [{ test: oil = 0 }], then: [{ switchOff: lamp }, { say: The lamp goes out. }] }

# What is in the satchel is safe.
- id: steal_crown
  recurring: true
  when: [{ npcIn: thief }, { hasItem: crown }, { not: [{ itemIn: crown, container: satchel }] }]
  effects: [{ chance: 50, then: [{ moveItem: crown, to: den }, { say: Your crown is gone! }] }]
- id: steal_opal
  recurring: true
  when: [{ npcIn: thief }, { hasItem: opal }, { not: [{ itemIn: opal, container: satchel }] }]
  effects: [{ chance: 50, then: [{ moveItem: opal, to: den }, { say: Your opal is gone! }] }]
- id: steal_chalice
  recurring: true
  when: [{ npcIn: thief }, { hasItem: chalice }, { not: [{ itemIn: chalice, container: satchel }] }]
  effects: [{ chance: 50, then: [{ moveItem: chalice, to: den }, { say: Your chalice is gone! }] }]

- { id: crown_home, when: [{ itemIn: crown, container: chest }], effects: [{ addCounter: score, by: 10 }] }
- { id: opal_home, when: [{ itemIn: opal, container: chest }], effects: [{ addCounter: score, by: 10 }] }
- { id: chalice_home, when: [{ itemIn: chalice, container: chest }], effects: [{ addCounter: score, by: 10 }] }
