- id: stow_rope
  phrases: [put <rope> in <satchel>, put <rope> into <satchel>]
  when: [{ hasItem: rope }]
  text: Stowed.
  effects: [{ removeItem: rope }, { setFlag: bag_rope }]
- id: fetch_rope
  phrases: [take rope, take rope from <satchel>]
  when: [{ flag: bag_rope }, { inReach: satchel }]
  effects:
    - if: [{ counter: load, atLeast: 5 }]
      then: [{ say: Your hands are full. }]
      else: [{ giveItem: rope }, { clearFlag: bag_rope }, { say: Taken. }]
- id: stow_crowbar
  phrases: [put <crowbar> in <satchel>, put <crowbar> into <satchel>]
  when: [{ hasItem: crowbar }]
  text: Stowed.
  effects: [{ removeItem: crowbar }, { setFlag: bag_crowbar }]
- id: fetch_crowbar
  phrases: [take crowbar, take crowbar from <satchel>]
  when: [{ flag: bag_crowbar }, { inReach: satchel }]
  effects:
    - if: [{ counter: load, atLeast: 5 }]
      then: [{ say: Your hands are full. }]
      else: [{ giveItem: crowbar }, { clearFlag: bag_crowbar }, { say: Taken. }]
- id: stow_flask
  phrases: [put <flask> in <satchel>, put <flask> into <satchel>]
  when: [{ hasItem: flask }]
  text: Stowed.
  effects: [{ removeItem: flask }, { setFlag: bag_flask }]
- id: fetch_flask
  phrases: [take flask, take flask from <satchel>, take oil flask, take oil flask from <satchel>]
  when: [{ flag: bag_flask }, { inReach: satchel }]
  effects:
    - if: [{ counter: load, atLeast: 5 }]
      then: [{ say: Your hands are full. }]
      else: [{ giveItem: flask }, { clearFlag: bag_flask }, { say: Taken. }]
- id: stow_key
  phrases: [put <key> in <satchel>, put <key> into <satchel>]
  when: [{ hasItem: key }]
  text: Stowed.
  effects: [{ removeItem: key }, { setFlag: bag_key }]
- id: fetch_key
  phrases: [take iron key, take iron key from <satchel>, take key, take key from <satchel>]
  when: [{ flag: bag_key }, { inReach: satchel }]
  effects:
    - if: [{ counter: load, atLeast: 5 }]
      then: [{ say: Your hands are full. }]
      else: [{ giveItem: key }, { clearFlag: bag_key }, { say: Taken. }]
- id: stow_honeycomb
  phrases: [put <honeycomb> in <satchel>, put <honeycomb> into <satchel>]
  when: [{ hasItem: honeycomb }]
  text: Stowed.
  effects: [{ removeItem: honeycomb }, { setFlag: bag_honeycomb }]
- id: fetch_honeycomb
  phrases: [take honeycomb, take honeycomb from <satchel>]
  when: [{ flag: bag_honeycomb }, { inReach: satchel }]
  effects:
    - if: [{ counter: load, atLeast: 5 }]
      then: [{ say: Your hands are full. }]
      else: [{ giveItem: honeycomb }, { clearFlag: bag_honeycomb }, { say: Taken. }]
- id: stow_cog
  phrases: [put <cog> in <satchel>, put <cog> into <satchel>]
  when: [{ hasItem: cog }]
  text: Stowed.
  effects: [{ removeItem: cog }, { setFlag: bag_cog }]
- id: fetch_cog
  phrases: [take bronze cog, take bronze cog from <satchel>, take cog, take cog from <satchel>]
  when: [{ flag: bag_cog }, { inReach: satchel }]
  effects:
    - if: [{ counter: load, atLeast: 5 }]
      then: [{ say: Your hands are full. }]
      else: [{ giveItem: cog }, { clearFlag: bag_cog }, { say: Taken. }]
- id: stow_clapper
  phrases: [put <clapper> in <satchel>, put <clapper> into <satchel>]
  when: [{ hasItem: clapper }]
  text: Stowed.
  effects: [{ removeItem: clapper }, { setFlag: bag_clapper }]
- id: fetch_clapper
  phrases: [take bell clapper, take bell clapper from <satchel>, take clapper, take clapper from <satchel>]
  when: [{ flag: bag_clapper }, { inReach: satchel }]
  effects:
    - if: [{ counter: load, atLeast: 5 }]
      then: [{ say: Your hands are full. }]
      else: [{ giveItem: clapper }, { clearFlag: bag_clapper }, { say: Taken. }]
- id: stow_crown
  phrases: [put <crown> in <satchel>, put <crown> into <satchel>]
  when: [{ hasItem: crown }]
  text: Stowed.
  effects: [{ removeItem: crown }, { setFlag: bag_crown }]
- id: fetch_crown
  phrases: [take alderman's crown, take alderman's crown from <satchel>, take crown, take crown from <satchel>]
  when: [{ flag: bag_crown }, { inReach: satchel }]
  effects:
    - if: [{ counter: load, atLeast: 5 }]
      then: [{ say: Your hands are full. }]
      else: [{ giveItem: crown }, { clearFlag: bag_crown }, { say: Taken. }]
- id: stow_chalice
  phrases: [put <chalice> in <satchel>, put <chalice> into <satchel>]
  when: [{ hasItem: chalice }]
  text: Stowed.
  effects: [{ removeItem: chalice }, { setFlag: bag_chalice }]
- id: fetch_chalice
  phrases: [take chalice, take chalice from <satchel>, take silver chalice, take silver chalice from <satchel>]
  when: [{ flag: bag_chalice }, { inReach: satchel }]
  effects:
    - if: [{ counter: load, atLeast: 5 }]
      then: [{ say: Your hands are full. }]
      else: [{ giveItem: chalice }, { clearFlag: bag_chalice }, { say: Taken. }]
- id: stow_opal
  phrases: [put <opal> in <satchel>, put <opal> into <satchel>]
  when: [{ hasItem: opal }]
  text: Stowed.
  effects: [{ removeItem: opal }, { setFlag: bag_opal }]
- id: fetch_opal
  phrases: [take fire opal, take fire opal from <satchel>, take opal, take opal from <satchel>]
  when: [{ flag: bag_opal }, { inReach: satchel }]
  effects:
    - if: [{ counter: load, atLeast: 5 }]
      then: [{ say: Your hands are full. }]
      else: [{ giveItem: opal }, { clearFlag: bag_opal }, { say: Taken. }]
- id: look_bag
  phrases: [examine <satchel>, look in <satchel>, open <satchel>]
  text: "In the satchel:"
  effects:
    - { if: [{ flag: bag_rope }], then: [{ say: rope }] }
    - { if: [{ flag: bag_crowbar }], then: [{ say: crowbar }] }
    - { if: [{ flag: bag_flask }], then: [{ say: oil flask }] }
    - { if: [{ flag: bag_key }], then: [{ say: iron key }] }
    - { if: [{ flag: bag_honeycomb }], then: [{ say: honeycomb }] }
    - { if: [{ flag: bag_cog }], then: [{ say: bronze cog }] }
    - { if: [{ flag: bag_clapper }], then: [{ say: bell clapper }] }
    - { if: [{ flag: bag_crown }], then: [{ say: alderman's crown }] }
    - { if: [{ flag: bag_chalice }], then: [{ say: silver chalice }] }
    - { if: [{ flag: bag_opal }], then: [{ say: fire opal }] }
