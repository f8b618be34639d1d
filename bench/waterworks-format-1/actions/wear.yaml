- {
    id: wear,
    phrases: [wear <gloves>, put on <gloves>, put <gloves> on, don <gloves>],
    when: [{ hasItem: gloves }, { notFlag: worn }],
    blockedText: "You aren't holding them, or have them on.",
    text: You pull on the gloves.,
    effects: [{ setFlag: worn }],
  }
- {
    id: doff,
    phrases: [remove <gloves>, take off <gloves>, take <gloves> off],
    when: [{ flag: worn }],
    blockedText: You aren't wearing them.,
    text: You pull off the gloves.,
    effects: [{ clearFlag: worn }],
  }
