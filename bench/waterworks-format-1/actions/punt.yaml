- {
    id: board,
    phrases: [enter <punt>, board <punt>, get in <punt>, get into <punt>],
    when: [{ notFlag: aboard }],
    blockedText: You are in it.,
    text: You step into the punt.,
    effects: [{ setFlag: aboard }],
  }
- {
    id: land,
    phrases: [exit, out, get out, leave <punt>, exit <punt>, get out of <punt>],
    when: [{ flag: aboard }, { not: [{ inRoom: lake }] }],
    blockedText: Not here.,
    text: You step ashore.,
    effects: [{ clearFlag: aboard }],
  }
