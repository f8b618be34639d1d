- id: board_ferry
  phrases:
    [board, board <ferry>, enter <ferry>, take <ferry>, use <ferry>, get in <ferry>, get on <ferry>, board boat,
     go home, sign <order>, sign]
  when: { inRoom: jetty }
  blockedText: That is for the jetty, when you are ready to give up and go home.
  effects:
    - if: { flag: ferry_warned }
      then: [{ type: end-game, ending: signed }]
      else:
        - say: >-
            “That's you finished, is it?” says Dunnock. “I'll not be bringing anyone else.” BOARD again, and you will sign the order and leave Ansey as it is.
        - setFlag: ferry_warned

- id: sleep
  phrases: [sleep, lie down, go to bed, go to sleep, use <bed>, get in <bed>, lie on <bed>, sleep in <bed>]
  when: { inRoom: bedroom }
  blockedText: Not here. It isn't night, for one thing.
  effects:
    - if: { flag: bed_warned }
      then: [{ type: end-game, ending: long_evening }]
      else:
        - say: >-
            You sit on the edge, and for a moment can't think what you came to Ansey for. It is a lovely feeling. If you SLEEP now, there will be no morning to wake you.
        - setFlag: bed_warned

- id: show_papers
  phrases: [show <order>, show <order> to <pell>, show <pell> <order>, use <order>]
  when: [{ npcIn: pell }, { notFlag: letter_released }]
  text: >-
    He reads every word, and his chin trembles. “An Officer of the Crown. Regulation forty-one. Oh, well done.” He has the letter stamped and under the grille before you have put your papers away. “She is on the Holm. Do hurry. I don't know why I say that.”
  effects: [{ giveItem: letter }, { setFlag: letter_released }]

- id: lift_hive
  phrases:
    [lift <hives>, take <hives>, move <hives>, open <hives>, search <hives>, tip <hives>, look under <hives>,
     look in <hives>]
  when: { notFlag: key_found }
  text: >-
    You tip up the silent hive. The neighbours have left some dry comb and an iron key, and you take the key.
  blockedText: The other neighbours are at home.
  effects: [{ giveItem: key }, { setFlag: key_found }]

- id: unlock_tower
  phrases:
    [unlock <door>, open <door>, unlock <door> with <key>, open <door> with <key>, use <key>, use <key> on <door>,
     use <key> with <door>]
  when: [{ inRoom: garden }, { hasItem: key }]
  text: The key is sticky, but it turns. You leave it in the lock.
  blockedText:
    - when: { flag: tower_open }
      text: It is open already.
    - when: { inRoom: garden }
      text: It is locked. The note says where the key is, after a fashion.
    - text: It is for the tower door.
  effects: [{ setFlag: tower_open }, { removeItem: key }]

- id: test_salt
  phrases:
    [test <bin>, test <bin> with <vinegar>, pour <vinegar>, pour <vinegar> on <bin>, pour <vinegar> in <bin>,
     put <vinegar> on <bin>, put <vinegar> in <bin>, use <vinegar>, use <vinegar> on <bin>, use <vinegar> with <bin>,
     pour <vinegar> over <bin>, pour <vinegar> into <bin>]
  when: [{ inReach: bin }, { hasItem: vinegar }]
  text: >-
    The heap hisses, and heaves up a grey froth that climbs your cuffs. You empty the bottle, and it is the same all the way down. This is chalk. The salter has something to explain.
  blockedText:
    - when: { flag: chalk_found }
      text: It has failed once, and that will do.
    - when: { inReach: bin }
      text: You need vinegar for that. An inn would have some.
    - text: Nothing here would be the better for vinegar.
  effects: [{ setFlag: chalk_found }, { removeItem: vinegar }]

- id: open_sluice
  phrases:
    [open <gate>, open <gate> with <crank>, raise <gate>, turn <gate>, use <gate>, turn <crank>, use <crank>,
     use <crank> on <gate>, use <crank> with <gate>, put <crank> on <gate>, put <crank> in <gate>, crank <gate>,
     wind <gate>, lift <gate>, fit <crank>, turn <gate> with <crank>]
  when: [{ inRoom: sluice }, { hasItem: crank }, { notFlag: low_water }]
  text: >-
    The gate comes up groaning, and the sea shoulders in under it and runs along the channel, filling one pan after another with sky. You wind it shut again, and leave the crank on the spindle.
  blockedText:
    - when: { not: { inRoom: sluice } }
      text: It fits the sluice, west of the salt pans.
    - when: { flag: pans_flooded }
      text: The pans are full.
    - when: { hasItem: crank }
      text: There is only mud to let in. You could WAIT FOR TIDE.
    - text: The spindle won't turn by hand. The salter will have the crank.
  effects: [{ setFlag: pans_flooded }, { removeItem: crank }]

- id: rig_pump
  phrases:
    [tie <sheet>, tie <sheet> to <pump>, tie <sheet> on <pump>, put <sheet> on <pump>, attach <sheet> to <pump>,
     use <sheet>, use <sheet> on <pump>, use <sheet> with <pump>, fix <pump>, mend <pump>, repair <pump>, rig <pump>]
  when: [{ inRoom: wind_pump }, { hasItem: sheet }]
  text: >-
    You lace the sheet to the bare arm. It fills, as if it had never been anything but a sail, and the pump takes your hat off and begins to turn.
  blockedText:
    - when: { flag: pump_rigged }
      text: It is going beautifully.
    - when: { inRoom: wind_pump }
      text: You need a stout cloth, about the size of a bedsheet.
    - text: Nothing here needs a sail.
  effects: [{ setFlag: pump_rigged }, { removeItem: sheet }]

- id: lay_fire
  phrases: [put <peat> in <kettle>, put <peat> under <kettle>, use <peat>, burn <peat>]
  when: [{ inRoom: boiling_house }, { flag: abel_confessed }]
  text: Abel takes it from you, and lays the turves under the kettle one by one, as if they might wake.
  effects: [{ setFlag: fire_laid }, { removeItem: peat }]

- id: show_copybook
  phrases: [show <copybook>, show <copybook> to <tib>, show <tib> <copybook>]
  when: [{ npcIn: tib }, { notFlag: tib_confessed }, { notFlag: seal_moved }]
  blockedText:
    - when: { npcIn: tib }
      text: She knows what is in it. You could GIVE it back, or ASK her about the glass.
    - text: It should be shown to the artist, who has sand in her desk and is probably near more of it.
  text: >-
    You open it at the barnacle, and say that it is the best you have ever seen. She was ready for anything but that.


    “I always put it back. I'd done it six times. Only there was a sea slug in the cave, and then the water came, and I couldn't carry it and swim.” She gets her breath. “So Mrs Tarrow lit the lamp and it didn't make a beam. It was me put the light out. I go back every tide, but the Grey Lady's lying on it. She'll only move for the song on the blackboard, and my voice won't go. You can tell Mrs Tarrow. I'd rather be in prison than keep on.”
  effects: [{ setFlag: tib_confessed }]

- id: sing
  phrases: [sing, sing song, sing to <seal>, sing song to <seal>, sing grey lady, hum, whistle]
  when: [{ npcIn: seal }, { flag: knows_song }, { notFlag: seal_moved }]
  text: >-
    You have not sung since you were confirmed, but the cave makes a choir of you. At “whiskers” she opens her eyes. At “chin” she lifts it, and pours herself off the shelf into the pool, and a thick round of glass rolls down to your feet.
  blockedText:
    - when: { flag: knows_song }
      text: “Grey lady, grey lady,” you sing, under your breath. It really won't go away.
    - when: { npcIn: seal }
      text: >-
        You try a hymn. She opens one eye, hopefully, and shuts it again. It is not her song. The island children would have been taught the right one.
    - text: Nothing comes to mind but hymns.
  effects: [{ setFlag: seal_moved }, { moveItem: eye, to: parlour }]

- id: shift_seal
  phrases:
    [push <seal>, move <seal>, lift <seal>, wake <seal>, take <seal>, take glass, take eye, take bull's-eye,
     examine glass]
  when: [{ npcIn: seal }, { notFlag: seal_moved }]
  text: >-
    The glass is under a quarter of a ton of seal, and she shows you a tooth. She will have to want to move.

- id: set_eye
  phrases:
    [put <eye> in <lens>, put <eye> on <lens>, put <eye> into <lens>, put <eye> back in <lens>, put <eye> back,
     fit <eye>, fit <eye> in <lens>, replace <eye>, insert <eye>, use <eye>, use <eye> on <lens>, use <eye> with <lens>,
     fix <lens>, mend <lens>, repair <lens>]
  when: [{ inRoom: lamp_room }, { hasItem: eye }]
  text: >-
    It goes home with a sound like a wet finger on a wineglass. You do up the four catches. One of them sticks.
  blockedText:
    - when: { flag: eye_set }
      text: The lens is whole.
    - when: { inRoom: lamp_room }
      text: You need the bull's-eye in your hands for that.
    - text: >-
        You look through it at the weave of your sleeve, for longer than you meant to. It belongs at the top of the tower.
  effects: [{ setFlag: eye_set }, { removeItem: eye }]

- id: fill_lamp
  phrases:
    [fill <lamp>, fill <lamp> with <salt>, put <salt> in <lamp>, put <salt> on <lamp>, pour <salt>,
     pour <salt> in <lamp>, pour <salt> into <lamp>, use <salt>, use <salt> on <lamp>, use <salt> with <lamp>]
  when: [{ inRoom: lamp_room }, { hasItem: salt }]
  text: The salt runs into the silver dish with a long whisper. It wants only a flame.
  blockedText:
    - when: { flag: lamp_salted }
      text: The lamp is full.
    - when: { inRoom: lamp_room }
      text: You need true salt for that.
    - text: Every grain of it is for the lamp.
  effects: [{ setFlag: lamp_salted }, { removeItem: salt }]

- id: light_lamp
  phrases:
    [light <lamp>, light <lamp> with <lantern>, light salt, burn salt, use <lamp>, use <lantern> on <lamp>,
     use <lantern> with <lamp>]
  when: [{ flag: lamp_salted }, { inRoom: lamp_room }, { inReach: lantern }, { notFlag: lamp_lit }]
  text: >-
    You tip Hester's flame into the dish. For ten minutes nothing happens, and you understand how a keeper might stand here and trust it. Then one grain turns white, and tells the next, and all the noons that ever lay on the sea get up together.
  blockedText:
    - when: { flag: lamp_lit }
      text: It could not be more lit.
    - when: { flag: lamp_salted }
      text: You need a flame. Hester's lantern would do.
    - text: The dish is empty. You must FILL it with true salt first.
  effects: [{ setFlag: lamp_lit }]

- id: hang_clapper
  phrases:
    [hang <clapper>, hang <clapper> in <bell>, hang <clapper> on <bell>, put <clapper> in <bell>,
     put <clapper> on <bell>, attach <clapper>, attach <clapper> to <bell>, use <clapper>, use <clapper> on <bell>,
     use <clapper> with <bell>, fix <bell>, mend <bell>]
  when: [{ inRoom: bell_house }, { hasItem: clapper }]
  text: You ease it on to its hook, holding it as you would a sleeping dog's collar.
  blockedText:
    - when: { flag: clapper_hung }
      text: The bell is ready.
    - when: { inRoom: bell_house }
      text: You need its clapper for that.
    - text: It belongs in the bell house, on the Holm.
  effects: [{ setFlag: clapper_hung }, { removeItem: clapper }]

# Comes before ring_bell, so that nobody settles for less than the best ending unawares.
- id: hesitate
  phrases: &ring [ring, ring bell, ring <bell>, pull <bell>, toll <bell>, strike <bell>, use <bell>]
  when:
    - inRoom: bell_house
    - flag: clapper_hung
    - notFlag: bell_warned
    - not: [{ flag: lamp_lit }, { flag: eye_set }, { flag: maud_home }]
  text:
    - when: { notFlag: lamp_lit }
      text: >-
        You take the rope, and look through the louvres at the tower. It is dark. If you RING now, the Patience will strike, with all hands.
    - when: { notFlag: eye_set }
      text: >-
        You take the rope, and look through the louvres at the tower. There is a glow, but no beam to show the gap. RING now, and they will have to guess.
    - text: >-
        You take the rope. The beam is steady, and would bring them in. But Maud Tarrow is still in her cell, with whatever she hasn't said, and you don't think that she will stay to meet the boat. RING again, if that is no business of yours.
  effects: [{ setFlag: bell_warned }]

- id: ring_bell
  phrases: *ring
  when: [{ inRoom: bell_house }, { flag: clapper_hung }]
  text: >-
    You pull. It is quite a small sound. The sun, like someone who has only been waiting to be asked, goes down.
  blockedText:
    - when: [{ inRoom: bell_house }, { hasItem: clapper }]
      text: You must HANG the clapper first.
    - when: { inRoom: bell_house }
      text: The bell swings, and gapes, and says nothing. It has no clapper.
    - when:
        any: [{ inRoom: landing }, { inRoom: chapel_yard }, { inRoom: cell }, { inRoom: nave }, { inRoom: well_house }]
      text: The rope hangs in the bell house, west of the chapel.
    - text: The only bell that matters is on the Holm.
  effects: [{ setFlag: bell_rung }]

- id: blow_horn
  phrases: [blow <horn>, sound <horn>, play <horn>, use <horn>]
  when:
    - inRoom: morning_side
    - flag: crake_waits
    - flag: clapper_hung
    - flag: lamp_lit
    - flag: eye_set
    - flag: maud_home
  text: >-
    You blow. The note goes round the island, and from the far side, quite small, a bell answers. The sky in front of you begins to move.
  effects: [{ setFlag: bell_rung }]
  blockedText:
    - when: { notFlag: met_enoch }
      text: You don't care to give a signal without knowing what it would mean. The mason could tell you.
    - when: { not: { inRoom: morning_side } }
      text: It is a signal, and the place to give it from is the ledge beyond the Level.
    - when: { notFlag: crake_waits }
      text: “There's nobody by the bell to hear it,” says Enoch. “Save your wind. I do.”
    - when: { notFlag: clapper_hung }
      text: “Has that bell a tongue in it yet?” says Enoch. “He'd look a fool.”
    - when: { not: [{ flag: lamp_lit }, { flag: eye_set }] }
      text: >-
        Enoch puts his hand over the end of it. “Not till there's a beam on that bar. I'll not have it on my account.”
    - text: “Is Maud Tarrow at her lamp? Then there's one still sitting by herself who needn't be. See to her first.”
