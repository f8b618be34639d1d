- id: fetch_bell
  title: Bring Back the Bell
  description: The King has it, behind a locked gate.
  stages:
    - objective: Get the gate key from the gaoler, in the cells to the northeast.
      when: [{ hasItem: gate_key }]
    - objective: Take the key to the Royal Gate, north and then west of the cells.
      # Not "hasItem": a party must not be locked out because the one with the key has died.
      when: [{ inRoom: gate }]
      effects:
        - say: The key turns with a shriek, and stays in the lock. Heal while you can.
        - removeItem: gate_key
        - setFlag: gate_open
    - objective: Go north, and uncrown the King.
      when: [{ defeated: king }]
    - objective: Carry the bell east, to the hoist.
      when: [{ hasItem: bell }, { inRoom: hoist }]

- id: spring_clean
  title: Spring Cleaning
  description: Something has moved in between the miners and their saint.
  startWhen: [{ visited: garden }]
  stages:
    - objective: Clear the Weaving Room, north of the garden.
      when: [{ cleared: widow }]
  effects:
    - say: After that, goblins hardly seem worth being afraid of.
    - { raiseStat: attack, by: 1 }
