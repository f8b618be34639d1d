- id: gathering
  lines:
    - text: "{sequence}The gong shakes snow off the fanlight. One by one, they come.{or}They come again, more slowly.{end}"
      effects:
        - { moveNpc: odile, to: hall }
        - { moveNpc: pell, to: hall }
        - { moveNpc: rusk, to: hall }
        - { moveNpc: tansy, to: hall }
        - { moveNpc: grice, to: hall }
    - { speaker: odile, text: "Well, Inspector?" }
  choices:
    - id: name
      prompt: I know who killed Hector Vane.
      lines: Nobody looks at anybody else.
      choices:
        - id: wife
          prompt: Lady Vane.
          effects: [{ setCounter: accused, to: wife }, { type: lose-game, ending: boat_train }]
        - id: captain
          prompt: Captain Rusk.
          effects: [{ setCounter: accused, to: captain }, { type: lose-game, ending: boat_train }]
        - id: niece
          prompt: Tansy.
          effects: [{ setCounter: accused, to: niece }, { type: lose-game, ending: easy_answer }]
        - id: butler
          prompt: Grice.
          effects: [{ setCounter: accused, to: butler }, { type: lose-game, ending: easy_answer }]
        - { id: doctor, prompt: Dr Pell., effects: [{ setCounter: accused, to: doctor }], goto: accusation }
        - { id: unsure, prompt: Or I soon shall., back: true }
    - id: dismiss
      prompt: I only wanted to count you.
      lines: [{ speaker: pell, text: Very proper. }, { speaker: rusk, text: Five. }, { speaker: tansy, text: Oh! }, { speaker: grice, text: Madam. }]
      end: true

- id: accusation
  lines:
    - { speaker: pell, text: "My dear Inspector. With what, and why, and when?" }
  choices:
    - id: means
      prompt: With this vial, which was full on Monday.
      once: true
      when: [{ hasItem: vial }]
      lines: He looks at it as if it were a patient whom he had lost.
      effects: [{ addCounter: proof }]
    - id: motive
      prompt: Because he had read your books, and changed his will.
      once: true
      when: [{ hasItem: will }]
      lines: { speaker: pell, text: I thought that it had all burned. }
      effects: [{ addCounter: proof }]
    - id: opportunity
      prompt: At twenty past seven, when you carried in his port.
      once: true
      when: [{ test: hasItem(cellar_book) or seen(rusk_window) }]
      lines:
        - { speaker: rusk, when: [{ seen: rusk_window }], text: I saw you. }
        - { speaker: grice, when: [{ hasItem: cellar_book }], text: "It is written down, sir." }
      effects: [{ addCounter: proof }]
  goto: verdict

- id: verdict
  lines:
    - speaker: pell
      when: [{ test: proof < 3 }]
      text: "{if proof = 0}I am still waiting.{else}Is that all?{end} I think that I shall telephone my solicitor."
      effects: [{ type: end-game, ending: not_proven }]
    - speaker: pell
      when: [{ test: proof = 3 }]
      text: I never took a penny for myself. I only wrote down more beds than we had, until we *could* have them. If I am tried, the gift is void, and they close by Easter.
  choices:
    - id: arrest
      prompt: Edmund Pell, I arrest you for murder.
      when: [{ test: proof = 3 }]
      effects: [{ type: win-game, ending: case_closed }]
    - id: mercy
      prompt: It was his heart. I must have been mistaken.
      when: [{ test: proof = 3 }, { chose: without, in: pell }]
      effects: [{ type: end-game, ending: forty_beds }]
