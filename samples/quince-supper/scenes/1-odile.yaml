- id: odile
  lines:
    - speaker: odile
      text: "{sequence}I suppose you want me to cry, Inspector.{or}You again.{or}Well?{end}"
  choices:
    - id: evening
      prompt: Where were you after supper?
      once: true
      lines: { speaker: odile, text: In my room. I had a headache. }
      choices:
        - id: dress
          prompt: That is a travelling dress.
          once: true
          lines: { speaker: odile, text: It is a cold house. }
          choices:
            - id: where
              prompt: Where were you going?
              lines: { speaker: odile, text: "*Nowhere.* I have been going there for eleven years." }
              back: true
            - { id: kind, prompt: It suits you., lines: She very nearly smiles., back: true }
        - id: heard
          prompt: Did you hear anything?
          once: true
          lines: { speaker: odile, text: "The study door, twice. Nobody raised his voice, which was unusual." }
    - id: supper
      prompt: Why did your husband leave the table?
      once: true
      lines: { speaker: odile, text: He had been reading ledgers all week. He said that he had been *made a fool of*. }
      choices:
        - id: whose
          prompt: Whose ledgers?
          once: true
          lines: { speaker: odile, text: "Not ours. They were green, and they smelt of carbolic." }
          choices:
            - id: clinic
              prompt: A hospital's, then.
              lines: { speaker: odile, text: "He gave to only one. He liked to see his name over the door." }
              back: true
        - id: fool
          prompt: Did he mean you?
          once: true
          lines: { speaker: odile, text: He never thought about me for long enough. }
    - { id: bye, prompt: That will do for now., end: true }

- id: odile_letter
  lines:
    - She reads it to the end, though she must have it by heart.
    - { speaker: odile, text: I was leaving him on Thursday. Why should I kill a man I was *leaving*? }
  choices:
    - id: money
      prompt: For his money.
      once: true
      lines: { speaker: odile, text: “Bring nothing of his.” Can't you read? }
    - id: keep
      prompt: I shall have to keep this.
      lines: { speaker: odile, text: Then I hope that it keeps you warm. }
      end: true
    - id: give_back
      prompt: Take it. I never saw it.
      effects: [{ removeItem: letter }]
      goto: odile_grateful

- id: odile_grateful
  lines:
    - It goes into her sleeve.
    - speaker: odile
      text: Then here is something that *I* never saw. The doctor locked his door tonight. In eleven years of weekends he has never once locked it.
