- id: jar
  name: jar of glow-worms
  aliases: [glowworms, glow worms, worms, label, moss]
  description: >-
    A jam jar with moss in it, and a dozen green sparks. They came out for the dusk a year ago, and consider it the best that there has ever been. A label says, FOR THE POWDER HOUSE.
  light: true

- id: locker
  type: container
  name: powder locker
  description: The powder went back to the mainland years ago, but a rule is a rule. The lid is propped open.
  scenery: true
  contains: [horn]
  on:
    - { verb: open, text: "It is open. EXAMINE it, or TAKE what you want." }

- id: horn
  name: blasting horn
  description: >-
    Dented copper, as long as your arm. One note meant that everyone on Ansey should stop what they were doing. You could BLOW it.
  aliases: [horn]
  on:
    - verb: [blow, use]
      when:
        - inRoom: morning_side
        - flag: crake_waits
        - flag: clapper_hung
        - flag: lamp_lit
        - flag: eye_set
        - flag: maud_home
      text: >-
        You blow. The note goes round the island, and from the far side, quite small, a bell answers. The sky in front of you begins to move.
      effects: [{ setFlag: horn_blown }]
    - verb: [blow, use]
      text:
        - when: { notFlag: met_enoch }
          text: You don't care to give a signal without knowing what it would mean. The mason could tell you.
        - when: { not: { inRoom: morning_side } }
          text: It is a signal, and the place to give it from is the ledge beyond the Level.
        - when: { notFlag: crake_waits }
          text: “There's nobody by the bell to hear it,” says Enoch. “Save your wind. I do.”
        - when: { notFlag: clapper_hung }
          text: “Has that bell a tongue in it yet?” says Enoch. “He'd look a fool.”
        - when: { not: [{ flag: lamp_lit }, { flag: eye_set }] }
          text: >-
            Enoch puts his hand over the end of it. “Not till there's a beam on that bar. I'll not have it on my account.”
        - text: >-
            “Is Maud Tarrow at her lamp? Then there's one still sitting by herself who needn't be. See to her first.”
