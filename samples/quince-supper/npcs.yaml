- id: odile
  name: Lady Vane
  aliases: [odile, widow]
  description: Thirty years younger than her husband, in a travelling dress.
  scene: odile
  on:
    - { verb: show, with: letter, effects: [{ startScene: odile_letter }] }
    - { verb: show, with: will, text: “So he did it. He swore at supper that somebody would be sorry.” }
    - { verb: show, with: $any, text: "She glances at {$second}, and back at the fire." }
  moves:
    - { when: [{ test: turns < 45 }], toward: drawing }
    - { when: [{ test: turns < 65 or turns >= 95 }], toward: boudoir }
    - { toward: conservatory }
- id: pell
  name: Dr Pell
  aliases: [doctor]
  description: Tall, grey and kindly. There is dust on his right cuff.
  scene: pell
  on:
    - { verb: show, with: vial, text: "“I spilt it.” He has not asked where you found it." }
    - { verb: show, with: will, text: "“A draft, I expect. Hector was always drafting.” He puts his hands in his pockets." }
    - { verb: show, with: herbal, text: "“Foxglove. Dear me. And the girl is so fond of her plants.”" }
    - { verb: show, with: $any, text: "“I am afraid that {$second} is more in your line than mine.”" }
  moves:
    - { when: [{ test: turns < 40 }], toward: drawing }
    - { when: [{ test: turns < 86 }], toward: library }
    - { toward: guest_room }
- id: rusk
  name: Captain Rusk
  aliases: [captain]
  description: A handsome man going thin, with snow on his boots.
  scene: rusk
  on:
    - { verb: show, with: iou, effects: [{ startScene: rusk_debt }] }
    - { verb: show, with: letter, text: "“That is a lady's property, Inspector. Ask her, if you must.”" }
    - { verb: show, with: $any, text: "“Never saw it before.”" }
  moves:
    - { when: [{ test: turns < 30 }], toward: terrace }
    - { when: [{ test: turns < 65 or turns >= 95 }], toward: drawing }
    - { toward: conservatory }
- id: tansy
  name: Tansy
  aliases: [niece, girl]
  description: Vane's niece is nineteen and very small, with earth under her nails.
  scene: tansy
  on:
    - { verb: show, with: herbal, effects: [{ startScene: tansy_herbal }] }
    - { verb: show, with: $any, text: "She turns {$second} over, and gives it back." }
  moves:
    - { when: [{ test: turns >= 25 and turns < 60 }], toward: conservatory }
    - { toward: library }
- id: grice
  name: Grice
  aliases: [butler]
  description: He has been with the house for longer than the wallpaper.
  scene: grice
  on:
    - { verb: show, with: glass, effects: [{ startScene: grice_port }] }
    - { verb: show, with: cellar_book, effects: [{ startScene: grice_port }] }
    - { verb: show, with: $any, text: "“Indeed, madam.”" }
  moves:
    - { when: [{ test: turns >= 50 and turns < 75 }], toward: pantry }
    - { toward: hall }
