- {
    id: hive_done,
    when: [{ hasItem: key }, { hasItem: honeycomb }],
    effects: [{ setFlag: left_hives }, { addCounter: score, by: 5 }],
  }
- id: burn
  recurring: true
  when: [{ itemOn: lamp }]
  effects:
    - { addCounter: oil, by: -1 }
    - { if: [{ counter: oil, equals: 10 }, { inReach: lamp }], then: [{ say: The lamp is burning low. }] }
    - { if: [{ counter: oil, equals: 0 }], then: [{ switchOff: lamp }, { say: The lamp goes out. }] }
- { id: sc_crown, when: [{ itemIn: crown, container: chest }], effects: [{ addCounter: score, by: 10 }] }
- { id: sc_opal, when: [{ itemIn: opal, container: chest }], effects: [{ addCounter: score, by: 10 }] }
- { id: sc_chalice, when: [{ itemIn: chalice, container: chest }], effects: [{ addCounter: score, by: 10 }] }
