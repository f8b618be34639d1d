- id: abel
  choices:
    - id: chalk
      prompt: That is chalk, in the bin under the tower.
      when: [{ flag: chalk_found }, { notFlag: abel_confessed }]
      lines: >-
        “A spoonful, the first month. I'd not worked the pans, with Annis so bad, and the doctor wanted paying. It burned just the same. So then it was a cupful.” He sits down on the edge of the kettle. “That last load would never have lit. Maud stood up there striking match after match, with her own boy on the bar, and she's never said a word against me. It was me put the light out.”


        After a time he takes an iron crank from its nail. “Tell her. I can't. And I'll make you true salt, if you'll open the sluice at high water, and get a sail on the pump, and bring me peat.”
      effects: [{ setFlag: abel_confessed }, { giveItem: crank }]
    - id: sacks
      prompt: Was there anything wrong with the salt?
      when: [{ notFlag: chalk_found }]
      lines: >-
        “Full weight,” he says, and sees you looking at the white on his boots. “Ceilings. I did the ceilings.” The ceiling is black. You will need more than a suspicion; the salt itself is under the tower.
    - id: pump
      prompt: Where do I find cloth and peat?
      when: [{ flag: abel_confessed }, { notFlag: lamp_salted }]
      lines: >-
        “Any stout cloth will do for the pump. Hester's sheets were all sails once. The sluice is west of the pans, and the peat's north of the sea wall.”
    - id: salt
      prompt: How can salt give light?
      lines: >-
        “Sea's been lying under the sun all day, all the days there's been. Where did you think it went? Boil it right and the light stays in the salt.”
    - id: annis
      prompt: Tell me about Annis.
      when: [{ flag: abel_confessed }]
      lines: >-
        “She went in the September. She always liked this time of day.” He looks at the door, and the red light in it. “I did use to.”
    - id: maud
      prompt: Maud knows.
      when: [{ flag: told_chalk }]
      lines: “And what did she say?” You tell him that too. He goes and stands in the store for a while.
    - { id: bye, prompt: I'll leave you to your kettle., end: true }

- id: tib
  choices:
    - id: glass
      prompt: Tell me about the big glass.
      when: [{ any: [{ flag: saw_drawings }, { flag: seal_moved }] }, { notFlag: tib_confessed }]
      effects: [{ setFlag: tib_confessed }]
      goto: tib_glass
    - id: lens
      prompt: Do you know anything about the glass in the lens?
      when: [{ test: read_log and not (saw_drawings or seal_moved or tib_confessed) }]
      lines: >-
        “What glass?” says Tib, and goes red to the ears. You will need something to go on. She has a desk at the school.
    - id: stones
      prompt: What are you doing with those stones?
      lines: “These are the ones with a line round, and these are the ones that would have had.”
    - { id: boot, prompt: Where is your other boot?, lines: “I've only ever had one.” }
    - id: seal
      prompt: Does anything live in the cave?
      when: [{ notFlag: seal_moved }]
      lines: >-
        “The Grey Lady lives there. She's forty. She used to come up the slip when we had singing, and she knows that song's about her.”
    - id: pardon
      prompt: There is to be no prison.
      when: [{ flag: told_glass }]
      lines: Tib looks relieved, and a little short-changed.
    - { id: bye, prompt: Carry on., end: true }

- id: tib_glass
  lines:
    - when: [{ notFlag: seal_moved }]
      text: >-
        You say that it is the best barnacle you have ever seen. She was ready for anything but that.


        “I always put it back. I'd done it six times. Only there was a sea slug in the cave, and then the water came, and I couldn't carry it and swim.” She gets her breath. “So Mrs Tarrow lit the lamp and it didn't make a beam. It was me put the light out. I go back every tide, but the Grey Lady's lying on it. She'll only move for the song on the blackboard, and my voice won't go. You can tell Mrs Tarrow. I'd rather be in prison than keep on.”
    - when: [{ flag: seal_moved }]
      text: >-
        “I always put it back,” she says. “I'd done it six times. Only there was a sea slug in the cave, and then the water came, and I couldn't carry it and swim. So there wasn't a beam. It was me put the light out.” You say that it is found now, and not even chipped. “You've still got to tell Mrs Tarrow,” says Tib. “I want it over.”

- id: maud
  choices:
    - id: log
      prompt: Your log doesn't say that the lamp failed.
      when: [{ flag: read_log }, { notFlag: maud_confessed }]
      lines: >-
        “So you can read a blot.” She opens her hand, and looks at it. “He told me at breakfast that he'd not keep the light after me. Four generations. And at six I had the box in my hand, and I saw his sail, and I thought, let him look for it. Let him have one minute of looking for it, and see what it's worth.


        “It was a good minute. I had another. Then I saw the sea on the bar, and it was too late for salt to take, and I ran.” She shuts the hand. “They all think that it failed. I never struck the match. It was me put the light out.”
      effects: [{ setFlag: maud_confessed }]
    - id: night
      prompt: What happened to the light that night?
      when: [{ notFlag: read_log }]
      lines: “It's all in the log, up at the tower. Read that, and then ask me.”
    - id: chalk
      prompt: Abel's salt was chalk.
      when: [{ flag: maud_confessed }, { flag: abel_confessed }, { notFlag: told_chalk }]
      lines: >-
        You tell her what was in the bin, and why. “Chalk,” she says. “And him thinking all this year that I knew.” Then, slowly, “It wouldn't have lit. If I'd been on time, I'd have stood there, waiting for it to take. I'd have been standing there yet when the bell went.”
      effects: [{ setFlag: told_chalk }]
    - id: glass
      prompt: Tib had borrowed the glass from the lens.
      when: [{ flag: maud_confessed }, { flag: tib_confessed }, { notFlag: told_glass }]
      lines: >-
        You tell her about the barnacle. “Six times? And I never saw a smear.” It is very nearly pride. Then her face changes. “That child has been sitting on the shingle for a year, thinking that she drowned seven men. Because I was in here, keeping it all for myself.”
      effects: [{ setFlag: told_glass }]
    - id: davy
      prompt: Can Davy bring her in?
      lines: >-
        “He steers well. He'll hold her straight for where the light should be, right up to the end. I taught him that it was never late.”
    - id: letter
      prompt: Did Davy never write?
      lines:
        - text:
            - when: { flag: maud_home }
              text: “An inn,” she says. “He can't even keep a room tidy.” She touches her pocket.
            - text: “He never wrote a letter in his life,” she says, and looks at your hands.
    - id: clapper
      prompt: Where did you put the clapper?
      when: [{ notFlag: clapper_hung }]
      lines:
        - text:
            - when: { flag: maud_home }
              text: “In the chapel well, on a float. Be there at high water and it'll come to your hand.”
            - text: “Where it can't be had by anyone who's afraid of being stuck here with me.”
    - { id: bye, prompt: "I'll come back, Mrs Tarrow.", end: true }

- id: at_the_rope
  lines:
    - text: >-
        You take the rope, and look through the louvres at the tower. {if not clapper_hung}The bell swings, and gapes, and says nothing. {if hasItem(clapper)}You must HANG the clapper first.{else}It has no clapper.{end}{else if not lamp_lit}It is dark. If you ring now, the Patience will strike, with all hands.{else if not eye_set}There is a glow, but no beam to show the gap. Ring now, and they will have to guess.{else if maud_home}The beam is steady, and somebody is standing very straight beside it.{else}The beam is steady, and would bring them in. But Maud Tarrow is still in her cell, with whatever she hasn't said, and you don't think that she will stay to meet the boat.{end}
  choices:
    - { id: wait, prompt: Let go of the rope., lines: The evening goes on., end: true }
    - id: ring
      prompt: Ring in the night.
      when: [{ flag: clapper_hung }, { flag: lamp_lit }, { flag: eye_set }, { flag: maud_home }]
      lines: >-
        You pull. It is quite a small sound. The sun, like someone who has only been waiting to be asked, goes down.
      effects: [{ setFlag: bell_rung }]
      end: true
    - id: anyway
      prompt: Ring the bell all the same.
      when: [{ flag: clapper_hung }, { test: not (lamp_lit and eye_set and maud_home) }]
      lines: >-
        You pull. It is quite a small sound. The sun, like someone who has only been waiting to be asked, goes down.
      effects: [{ setFlag: bell_rung }]
      end: true

- id: enoch
  choices:
    - id: night
      prompt: What are you watching for?
      lines: >-
        “There's a star due, just over that notch. Capella. It's the first you'd see, about twenty past six.” He points with his chin. “I've had my eye on the place.”
    - id: company
      prompt: I could keep you company.
      when: [{ notFlag: crake_waits }]
      lines: >-
        “You can't be here and on the Holm both. Not unless somebody stood by the bell, and rang when he heard the blasting horn. That's in the powder house. But it would have to be someone with nobody on that boat, and there's only the Receiver.” He shakes his head. “You could ask him about me. But he has some stone of his own to lift first, that one.”
    - id: slates
      prompt: You never cut the seven slates.
      lines: >-
        “They asked me to have them ready. I ruled the lines, and then I found that my hand shook.” He holds it out. It is like a shelf.
    - id: word
      prompt: What will go on your own slate?
      lines: >-
        “It was going to be WAITING. Then it was WELL, and for a bad month or two it was WHY. I've had too long to think.”
    - { id: bye, prompt: Keep that rug on., end: true }
