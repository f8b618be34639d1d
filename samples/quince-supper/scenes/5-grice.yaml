- id: grice
  lines:
    - { speaker: grice, text: "{cycle}Madam.{or}Madam?{end}" }
  choices:
    - id: found
      prompt: You found him?
      once: true
      lines: { speaker: grice, text: "At eight, madam, when I went in for the tray." }
      choices:
        - id: touched
          prompt: Did you touch anything?
          once: true
          lines: { speaker: grice, text: I made up the fire. It had been *smothered* with paper. }
          choices:
            - id: paper
              prompt: What sort of paper?
              lines: { speaker: grice, text: The master's best. Some of it may be there still. }
              back: true
        - id: tray
          prompt: What was on the tray?
          once: true
          lines: { speaker: grice, text: His port. The glass is on the desk. }
    - id: key
      prompt: I need to see the bedrooms.
      when: [{ not: { any: [{ chose: insist, in: grice }, { chose: reason, in: grice }] } }]
      lines: { speaker: grice, text: "The guests' rooms are private, madam." }
      choices:
        - id: reason
          prompt: The doctor has locked his. Doesn't that strike you as odd?
          when: [{ any: [{ seen: odile_grateful }, { seen: grice_port }] }]
          lines: [{ speaker: grice, text: "It strikes me, madam, as *ill-bred*." }, He lays a key on your palm.]
          effects: [{ giveItem: pass_key }]
          back: true
        - id: insist
          prompt: I can have the doors taken off.
          lines: [{ speaker: grice, text: They are mahogany. }, "He gives you the key, and will not forget it."]
          effects: [{ giveItem: pass_key }]
          back: true
        - { id: later, prompt: "Later, then.", back: true }
    - { id: bye, prompt: "Thank you, Grice.", end: true }

- id: grice_port
  lines:
    - { speaker: grice, text: "I decanted it myself, and tasted it. It was perfectly sound when it left me." }
  choices:
    - id: carried
      prompt: Did you carry it in?
      once: true
      lines: { speaker: grice, text: "Dr Pell was good enough to. It is in the cellar book, in my pantry." }
      choices:
        - id: before
          prompt: Has he ever done that before?
          lines: { speaker: grice, text: "He has never carried *anything* before, madam." }
          end: true
