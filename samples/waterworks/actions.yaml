- id: dial
  phrases: [<dial> <any number>, turn <dial> to <any number>, set <dial> to <any number>, enter <any number> on <dial>]
  when: [{ test: $number = 472 and heard_bell and isLocked(steel_door) }]
  blockedText: The dial clicks. Nothing else does.
  text: The steel door swings open.
  effects: [{ open: steel_door }, { addCounter: score, by: 5 }]
- { id: ring, phrases: [ring <any thing>], text: "You get no sound out of {$noun}." }
- id: hint
  phrases: [hint, hints]
  free: true
  text:
    - { when: [{ test: oil = 0 }], text: There was a flask of oil in the shed. }
    - { when: [{ notFlag: left_hives }], text: Beekeepers dress for the job. Try the loft. }
    - { when: [{ notFlag: drained }], text: The pump under the cottage lacks a part. Try the well. }
    - { when: [{ notFlag: heard_bell }], text: A bell across the water needs a tongue. }
    - { when: [{ isLocked: steel_door }], text: The bell gave you a number. }
    - Bring the treasures to the chest. The satchel keeps them safe.
