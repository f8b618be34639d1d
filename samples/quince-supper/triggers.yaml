- id: clock_strikes
  recurring: true
  when: [{ test: turns > 0 and turns < 120 and turns % 30 = 0 }]
  effects:
    - say: Somewhere a clock strikes {if turns = 30}nine{else if turns = 60}ten{else}eleven{end}.
- id: doctor_tidies
  when: [{ npcIn: pell, room: guest_room }, { itemIn: vial, room: guest_room }, { not: { inRoom: guest_room } }]
  effects:
    - { removeItem: vial }
    - { setFlag: vial_smashed }
    - say: Upstairs, something small breaks.
- id: tryst
  when: [{ inRoom: conservatory }, { npcIn: odile, room: conservatory }, { npcIn: rusk, room: conservatory }]
  effects: [{ startScene: tryst }]
