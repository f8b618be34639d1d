- id: rusk
  lines:
    - speaker: rusk
      text: "{sequence}Rusk. Late of the Ninth. I hardly knew the man.{or}Still snowing.{end}"
  choices:
    - id: evening
      prompt: Where were you after supper?
      once: true
      lines: { speaker: rusk, text: Smoking on the terrace. Never stirred from the door. }
      choices:
        - id: prints
          prompt: Your footprints go to the study window.
          once: true
          when: [{ visited: terrace }]
          lines: { speaker: rusk, text: I may have stretched my legs. }
          choices:
            - id: threaten
              prompt: Men have hanged on less.
              lines: { speaker: rusk, text: Then you had better find the less. }
              back: true
            - id: ask
              prompt: I don't think that you went in. What did you see?
              when: [{ any: [{ seen: rusk_debt }, { seen: tryst }] }]
              goto: rusk_window
        - { id: accept, prompt: A cold night for it., back: true }
    - id: window
      prompt: What did you see through the study window?
      when: [{ any: [{ seen: rusk_debt }, { seen: tryst }] }, { not: { seen: rusk_window } }]
      goto: rusk_window
    - id: guest
      prompt: Why ask a stranger to a family supper?
      once: true
      lines: { speaker: rusk, text: You would have to ask Lady Vane. I mean that you would have had to ask *him*. }
    - { id: bye, prompt: "Good night, Captain.", end: true }

- id: rusk_debt
  lines:
    - His hand goes to his pocket, and finds the hole.
    - { speaker: rusk, text: Nine hundred. I meant to ask him for time. I got as far as the window. }
  goto: rusk

- id: rusk_window
  lines:
    - { speaker: rusk, text: He was writing. Then the doctor came in with the port and stood with his back to me. }
    - { speaker: rusk, text: Stood there a good while. It doesn't take that long to put down a glass. }
  goto: rusk

- id: tryst
  lines:
    - Two people are standing very close behind the ferns. They have not heard you.
    - { speaker: odile, text: "If you tell her what you saw, she will ask why you were there." }
    - { speaker: rusk, text: "And if I don't, they may take the girl for it." }
  choices:
    - { id: cough, prompt: Cough., lines: They spring apart., goto: rusk_window }
    - { id: withdraw, prompt: Look at the foxgloves until they notice you., end: true }
