- id: pell
  lines:
    - speaker: pell
      text: "{sequence}A bad business. I have known him since we were boys.{or}Anything that I can do, Inspector.{end}"
  choices:
    - id: cause
      prompt: What killed him?
      once: true
      lines: { speaker: pell, text: "His heart. I *should* have said natural causes, but for the pupils." }
      choices:
        - id: pupils
          prompt: What do the pupils tell you?
          once: true
          lines: { speaker: pell, text: "Foxglove, I am sorry to say. It grows in the conservatory." }
          choices:
            - id: gardener
              prompt: Who tends the conservatory?
              once: true
              lines: { speaker: pell, text: Little Tansy. But I would not like you to draw conclusions. }
            - id: own_supply
              prompt: Do you carry digitalis yourself?
              once: true
              lines:
                - He takes off his spectacles, and wipes them.
                - { speaker: pell, text: Not on a weekend. }
            - { id: enough, prompt: I see., back: true }
        - { id: thanks, prompt: "Thank you, Doctor.", back: true }
    - id: last_seen
      prompt: When did you last see him?
      once: true
      lines: { speaker: pell, text: At table. I went straight in to the fire. }
      choices:
        - id: port
          prompt: I am told that you carried in his port.
          when: [{ any: [{ seen: grice_port }, { seen: rusk_window }] }]
          lines: { speaker: pell, text: "Did I? One does these little things without thinking." }
          back: true
        - { id: accept, prompt: Of course., back: true }
    - id: clinic
      prompt: Tell me about your clinic.
      once: true
      when: [{ any: [{ hasItem: will }, { chose: clinic, in: odile }] }]
      lines: { speaker: pell, text: "Forty beds, for people who could not pay for one. Hector's money keeps it open." }
      choices:
        - id: without
          prompt: And without his money?
          lines: { speaker: pell, text: "There are children in twelve of them. I try not to think about it." }
          back: true
    - { id: bye, prompt: I won't keep you., end: true }
