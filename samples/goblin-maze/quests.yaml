- id: fetch_bell
  title: Bring Back the Bell
  description: The King has it, behind a locked gate.
  stages:
    - objective: Get the gate key from the gaoler, in the cells to the northeast.
      when: [{ hasItem: gate_key }]
      effects: [{ setFlag: gate_open }]
    - objective: Go through the Royal Gate and uncrown the King.
      when: [{ defeated: king }]
    - objective: Carry the bell to the hoist, or back to the mine mouth.
      when:
        - hasItem: bell
        - any: [{ inRoom: hoist }, { inRoom: mouth }]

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
