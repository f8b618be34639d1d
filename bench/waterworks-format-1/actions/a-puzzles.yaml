- {
    id: tie,
    phrases: [tie <rope> to <windlass>, use <rope> on <windlass>, attach <rope> to <windlass>],
    when: [{ hasItem: rope }],
    text: It holds.,
    effects: [{ removeItem: rope }, { setFlag: rope_tied }, { addCounter: score, by: 5 }],
  }
- {
    id: lose_rope,
    phrases: [throw <rope> in <well>, throw <rope> down <well>, put <rope> in <well>],
    when: [{ hasItem: rope }],
    text: Both ends go down together.,
    effects: [{ moveItem: rope, to: wellbottom }],
  }
- {
    id: eat,
    phrases: [eat <honeycomb>],
    when: [{ hasItem: honeycomb }],
    text: Delicious.,
    effects: [{ removeItem: honeycomb }],
  }
- {
    id: fit_cog,
    phrases: [use <cog> on <pump>, put <cog> on <pump>, fit <cog> to <pump>],
    when: [{ hasItem: cog }],
    text: The pump takes hold and the cistern drains.,
    effects: [{ removeItem: cog }, { setFlag: drained }, { addCounter: score, by: 10 }],
  }
- {
    id: pry,
    phrases: [use <crowbar> on <slab>, pry <slab> with <crowbar>],
    when: [{ hasItem: crowbar }, { notFlag: slab_up }],
    text: The slab grinds aside.,
    effects: [{ setFlag: slab_up }, { addCounter: score, by: 5 }],
  }
- {
    id: hang,
    phrases: [use <clapper> on <bell>, put <clapper> in <bell>],
    when: [{ hasItem: clapper }],
    text: "The bell swings by itself: four strokes, seven, two.",
    effects: [{ removeItem: clapper }, { setFlag: heard_bell }, { addCounter: score, by: 10 }],
  }
- {
    id: refill,
    phrases: [use <flask> on <lamp>, fill <lamp>, fill <lamp> with <flask>],
    when: [{ hasItem: flask }],
    text: You fill the lamp.,
    effects: [{ removeItem: flask }, { addCounter: oil, by: 60 }],
  }
- { id: score, phrases: [score], text: "You have {counter:score} points of 75, in {counter:turns} turns." }
- id: hint
  phrases: [hint, hints]
  text:
    - { when: [{ notFlag: left_hives }, { counter: hint_level, equals: 0 }], text: Beekeepers dress for the job. }
    - { when: [{ notFlag: left_hives }], text: Wear the gloves from the loft. }
    - { when: [{ notFlag: drained }], text: The pump lacks a part. Try the well. }
    - { when: [{ notFlag: heard_bell }], text: A bell needs a tongue. }
    - { text: The bell gave you a number. }
  effects: [{ setCounter: hint_level, to: 1 }]
