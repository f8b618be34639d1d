- id: watch
  name: watch
  article: your
  description: It says {counter:8 + turns / 30}:{counter:turns * 2 % 60:00}.
- id: gong
  name: dinner gong
  scenery: true
  description: It would bring the whole house running.
  on:
    - { verb: [ring, use, attack, knock], effects: [{ startScene: gathering }] }
- id: body
  name: Hector Vane
  aliases: [body, corpse]
  scenery: true
  description: No wound. His pupils are wide, and he has been sick. The blotter is still damp with ink.
- id: foxgloves
  name: foxgloves
  plural: true
  scenery: true
  description: Not a leaf is missing. Someone wanted you to think of them.
- id: grate
  name: grate
  aliases: [ash]
  scenery: true
  description: Mostly ash.
  on:
    - verb: [examine, search]
      when: [{ notFlag: will_found }]
      text: One corner of a page has survived. You lift it out.
      effects: [{ setFlag: will_found }, { giveItem: will }]
- { id: glass, name: port glass, description: The dregs are bitter. }
- id: will
  name: burnt will
  type: readable
  text: “…and revoke the gift to the Pell Clinic, *having seen its books*…”
- { id: herbal, name: old herbal, type: readable, text: It falls open at foxglove. The spine was cracked tonight. }
- id: cellar_book
  name: cellar book
  type: readable
  text: “7.20, port to the study, carried by Dr P., who was going that way.”
- id: letter
  name: love letter
  type: readable
  text: “Dearest O., the boat train, Thursday. Bring nothing of his. R.”
- { id: vial, name: empty vial, description: "Digitalis, filled on Monday. It was a month's supply." }
- { id: iou, name: IOU, article: an, type: readable, text: Rusk owes Vane nine hundred pounds. }
- { id: pass_key, name: pass key, description: It opens every bedroom. }
- { id: doctors_door, name: doctor's door, locked: true, key: pass_key }
