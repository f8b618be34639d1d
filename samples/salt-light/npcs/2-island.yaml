- id: abel
  name: Abel Gossage
  aliases: [salter, man]
  description:
    - when: { flag: salt_made }
      text: A big man, red in the face, with salt in his eyebrows. His clothes seem to fit.
    - text: A big man who has shrunk inside his clothes. He is scouring a kettle that is already clean.
  dialogue:
    - when: { flag: salt_made }
      text: “That's salt, that is,” says Abel. “Put what you like on it.”
    - when: [{ flag: pans_flooded }, { flag: pump_rigged }]
      text: “There's brine in the pipe. It only wants peat, from up past the reeds. GIVE it here when you have it.”
    - when: { flag: pans_flooded }
      text: “I heard the pans fill. It's no use out there, though, without a sail on the pump.”
    - when: [{ flag: abel_confessed }, { flag: pump_rigged }]
      text: “That pump's sucking air. Open the sluice, at high water.”
    - when: { flag: abel_confessed }
      text: >-
        “Three things, and I'll do the rest. Open the sluice at high water, to fill the pans. Get a sail on the pump. And bring me peat, from up past the reeds. I'd go myself, only I'd have to be seen.”
    - when: { flag: chalk_found }
      text: >-
        He sees the white on your cuffs, and smells the vinegar, and stops scouring. “Go on, then,” he says. “Ask.”
    - text: >-
        “There's a full bin under the tower,” he says, before you have opened your mouth. “Full weight. No call for anyone to go looking at it.”
  topics:
    - id: chalk
      prompt: the chalk
      aliases: [whiting, sacks, vinegar, bin]
      when: [{ flag: chalk_found }, { notFlag: abel_confessed }]
      text: >-
        “A spoonful, the first month. I'd not worked the pans, with Annis so bad, and the doctor wanted paying. It burned just the same. So then it was a cupful.” He sits down on the edge of the kettle. “That last load would never have lit. Maud stood up there striking match after match, with her own boy on the bar, and she's never said a word against me. It was me put the light out.”


        After a time he takes an iron crank from its nail. “Tell her. I can't. And I'll make you true salt, if you'll open the sluice at high water, and get a sail on the pump, and bring me peat.”
      effects: [{ setFlag: abel_confessed }, { giveItem: crank }]
    - id: chalk
      when: { flag: abel_confessed }
      text: “I've said it once. It's Maud that should hear it.”
    - id: chalk
      text: >-
        “Ceilings,” he says. “I did the ceilings.” The ceiling is black. You will need more than a suspicion; the salt itself is under the tower.
    - id: salt
      prompt: salt
      aliases: [light, lamp, kettle]
      text: >-
        “Sea's been lying under the sun all day, all the days there's been. Where did you think it went? Boil it right and the light stays in the salt.”
    - id: maud
      aliases: [keeper, davy, patience]
      text:
        - when: { flag: told_chalk }
          text: >-
            You tell him that she knows. “And what did she say?” You tell him that too. He goes and stands in the store.
        - text: “I go the long way round, so as not to see the Holm.”
    - id: annis
      prompt: Annis
      aliases: [wife, accounts, doctor]
      text: >-
        “She went in the September. She always liked this time of day.” He looks at the door, and the red light in it. “I did use to.”
    - id: pump
      prompt: the pump
      aliases: [sail, sluice, peat, pans, crank]
      when: { flag: abel_confessed }
      text: >-
        “Any stout cloth will do for the pump. Hester's sheets were all sails once. The sluice is west of the pans, and the peat's north of the sea wall.”
  accepts:
    - item: peat
      when: { flag: abel_confessed }
      text: He lays the turves under the kettle one by one, as if they might wake.
      effects: [{ setFlag: fire_laid }]
    - item: peat
      text: “What would I want a fire for? There's a full bin under the tower.” He pushes it back at you.
      effects: [{ giveItem: peat }]

- id: tib
  name: Tib
  aliases: [girl, child]
  description:
    - when: { flag: eye_set }
      text: About nine, in one boot. She has turned round to face the tower, and keeps yawning.
    - text: About nine, in one boot. She is sorting stones by a system of her own, with her back to the tower.
  dialogue:
    - when: { flag: eye_set }
      text: >-
        “Did you do up all four catches? There's one that sticks.” She thinks. “When it's tomorrow, I'm going to be ten.”
    - when: { hasItem: eye }
      text: >-
        She looks at the glass, and her whole face comes undone. “It isn't even chipped. Put it back. Put it back now.”
    - when: [{ flag: tib_confessed }, { notFlag: seal_moved }]
      text: “East, at low water, right to the end. Take a light. And you have to sing it properly.”
    - when: { flag: seal_moved }
      text: “I heard you singing,” says Tib. “You haven't put it down somewhere, have you? That's how it starts.”
    - text: >-
        “I don't know anything about it,” says the child. “I was at school. You can look in my desk.” She appears to wish that she hadn't said that.
  topics:
    - id: glass
      prompt: the big glass
      when: [{ flag: seal_moved }, { notFlag: tib_confessed }]
      text: &late_confession >-
        “I always put it back,” she says. “I'd done it six times. Only there was a sea slug in the cave, and then the water came, and I couldn't carry it and swim. So there wasn't a beam. It was me put the light out.” You say that it is found now, and not even chipped. “You've still got to tell Mrs Tarrow,” says Tib. “I want it over.”
      effects: [{ setFlag: tib_confessed }]
    - id: glass
      prompt: the big glass
      aliases: [eye, bull's-eye, bullseye, lens, copybook, drawing, drawings, barnacle, fingerprints, school, desk, light]
      when: [{ flag: saw_drawings }, { notFlag: tib_confessed }]
      text: &confession >-
        You say that it is the best barnacle you have ever seen. She was ready for anything but that.


        “I always put it back. I'd done it six times. Only there was a sea slug in the cave, and then the water came, and I couldn't carry it and swim.” She gets her breath. “So Mrs Tarrow lit the lamp and it didn't make a beam. It was me put the light out. I go back every tide, but the Grey Lady's lying on it. She'll only move for the song on the blackboard, and my voice won't go. You can tell Mrs Tarrow. I'd rather be in prison than keep on.”
      effects: [{ setFlag: tib_confessed }]
    - id: glass
      when: { flag: tib_confessed }
      text: “It makes everything so interesting,” she says wretchedly.
    - id: glass
      text: >-
        “What glass?” says Tib, and goes red to the ears. You will need something to go on. She has a desk at the school.
    - id: boot
      prompt: her boot
      aliases: [boots, foot]
      text: “I've only ever had one.”
    - id: seal
      prompt: the cave
      aliases: [grey lady, lady, song]
      text: >-
        “The Grey Lady lives there. She's forty. She used to come up the slip when we had singing, and she knows that song's about her.”
    - id: maud
      aliases: [keeper, tarrow, prison]
      text:
        - when: { flag: told_glass }
          text: >-
            You say that Mrs Tarrow knows, and that there is to be no prison. Tib looks relieved, and a little short-changed.
        - text: “She used to let me do the low brass,” says Tib, and puts a stone on the wrong heap.
    - id: stones
      prompt: the stones
      text: “These are the ones with a line round, and these are the ones that would have had.”
  accepts:
    - item: copybook
      when: [{ flag: seal_moved }, { notFlag: tib_confessed }]
      text: *late_confession
      effects: [{ setFlag: tib_confessed }]
    - item: copybook
      when: { notFlag: tib_confessed }
      text: *confession
      effects: [{ setFlag: tib_confessed }]
    - item: copybook
      text: >-
        She finds the first blank page, and smooths it, and after a while starts looking about for something to draw.
    - item: eye
      text: She puts her hands behind her back. “I'm not to touch it. I've decided.”
      effects: [{ giveItem: eye }]

- id: seal
  name: Grey Lady
  aliases: [old seal]
  description:
    - when: { flag: seal_moved }
      text: Two eyes and a nose, in the pool, waiting in case there is a second verse.
    - text: >-
        A quarter of a ton, with the face of a dowager at a concert that is late starting. She is using something made of glass as a pillow.
  dialogue:
    - text: She listens for a moment, finds that it is only speech, and shuts her nostrils.
  accepts:
    - item: herring
      text: She accepts it as her due, and doesn't move an inch. You had a feeling about that herring.

- id: cat
  name: Commissioner the cat
  description: A stout tabby, named for doing nothing and expecting reports.
  dialogue:
    - text: He hears you out, and makes no undertaking.
  accepts:
    - item: herring
      text: He takes it under the table. You have never had so warm a response from a Commissioner.

- id: maud
  name: Maud Tarrow
  aliases: [keeper, woman, mrs tarrow]
  description:
    - when: { flag: maud_home }
      text: She has her coat on, buttoned to the neck, and has already found something to polish.
    - text: Sixty, and straight as a rule, in her shirtsleeves. She keeps her right hand shut in her left.
  dialogue:
    - when: [{ flag: maud_home }, { flag: lamp_lit }, { flag: eye_set }]
      text: “She's drawing nicely. I'll hold her steady. Go and ring that bell.”
    - when: { flag: maud_home }
      text: >-
        “True salt in the dish, the bull's-eye in the lens, and then your lantern. You do it. I'll keep her, once she's lit.”
    - when: [{ flag: told_chalk }, { flag: told_glass }]
      text: >-
        “It's a reason,” she says. “It isn't a pardon. The last thing he had from me was a teapot, and I've had no word from him since. If he'd only left a line.”
    - when: { any: [{ flag: told_chalk }, { flag: told_glass }] }
      text: “That's two of us, then,” she says. “It's still mostly mine. Is there anyone else?”
    - when: { flag: maud_confessed }
      text: “Now you know whose fault it was,” she says. “Unless you have found anyone else who wants it.”
    - text: >-
        “You'll be from the Commissioners. Put down that the keeper left her post.” She doesn't get up. “And leave the bell alone. While it's evening, he's alive.”
      effects: [{ setFlag: met_maud }]
  topics:
    - id: log
      prompt: the log
      aliases: [matches, matchbox, blot, night, that night, light, lamp]
      when: [{ flag: read_log }, { notFlag: maud_confessed }]
      text: >-
        “So you can read a blot.” She opens her hand, and looks at it. “He told me at breakfast that he'd not keep the light after me. Four generations. And at six I had the box in my hand, and I saw his sail, and I thought, let him look for it. Let him have one minute of looking for it, and see what it's worth.


        “It was a good minute. I had another. Then I saw the sea on the bar, and it was too late for salt to take, and I ran.” She shuts the hand. “They all think that it failed. I never struck the match. It was me put the light out.”
      effects: [{ setFlag: maud_confessed }]
    - id: log
      when: { flag: maud_confessed }
      text: “You have it all. I'll not go through it twice.”
    - id: log
      text: “It's all in the log, up at the tower. Read that, and then ask me.”
    - id: chalk
      prompt: Abel's chalk
      aliases: [abel, salt]
      when: [{ flag: maud_confessed }, { flag: abel_confessed }]
      text: >-
        You tell her what was in the bin, and why. “Chalk,” she says. “And him thinking all this year that I knew.” Then, slowly, “It wouldn't have lit. If I'd been on time, I'd have stood there, waiting for it to take. I'd have been standing there yet when the bell went.”
      effects: [{ setFlag: told_chalk }]
    - id: chalk
      text: >-
        “Abel Gossage has troubles of his own. It's my log that you should be asking about, and his bin.”
    - id: glass
      prompt: Tib and the glass
      aliases: [tib, eye, bull's-eye, bullseye, lens]
      when: [{ flag: maud_confessed }, { flag: tib_confessed }]
      text: >-
        You tell her about the barnacle. “Six times? And I never saw a smear.” It is very nearly pride. Then her face changes. “That child has been sitting on the shingle for a year, thinking that she drowned seven men. Because I was in here, keeping it all for myself.”
      effects: [{ setFlag: told_glass }]
    - id: glass
      text: >-
        “I never looked at the lens that night. If there's a story there, get it from the one it belongs to. And read my log.”
    - id: davy
      prompt: Davy
      aliases: [son, patience, boat, hester, teapot, breakfast]
      text: >-
        “He steers well. He'll hold her straight for where the light should be, right up to the end. I taught him that it was never late.”
    - id: letter
      aliases: [post, baby, child]
      text:
        - when: { flag: maud_home }
          text: “An inn,” she says. “He can't even keep a room tidy.” She touches her pocket.
        - text: “He never wrote a letter in his life,” she says, and looks at your hands.
    - id: clapper
      prompt: the clapper
      aliases: [bell, well, tongue]
      text:
        - when: { flag: maud_home }
          text: “In the chapel well, on a float. Be there at high water and it'll come to your hand.”
        - text: “Where it can't be had by anyone who's afraid of being stuck here with me.”
  accepts:
    - item: letter
      when: [{ flag: told_chalk }, { flag: told_glass }]
      text: >-
        She holds it for so long that you think she won't. Then she reads it aloud, in the voice she would use for a weather report.


        “Mother. You did not let me get to the end. I cannot keep the light because I shall be keeping the inn, with Hester, and there is a child coming, any day, as you would know if you ever came down. Hester says it can have the tower if it likes stairs. I would not have gone to sea at all, only I like coming home and seeing you be on time. You owe me an egg. Davy.”


        She folds it small. “The clapper's in the chapel well, on a float. It comes up with the tide. Get my lamp lit, and then ring.” And she is out of the door, and by the time you reach it she is halfway to the village, by stones that you would not have known were there.
      effects: [{ setFlag: maud_home }, { moveNpc: maud, to: lamp_room }, { removeItem: coat }]
    - item: letter
      text:
        - when: { flag: maud_confessed }
          text: >-
            She knows the writing, and puts her hands under her arms. “Not while it's all my doing. I've no right to it.” If others had a share in that night, you must find them both, and ASK her about each.
        - text: >-
            She knows the writing, and puts her hands under her arms. “I've no right to it. If you'd read my log, you would know what to ask me.”
      effects: [{ giveItem: letter }]

- id: enoch
  name: Enoch Vane
  aliases: [mason, man, old man, rug, chair]
  description: >-
    There is not much of him left but hands. He has a rug over his knees, and slate dust in every line of his face, so that he seems to have been lettered.
  dialogue:
    - when: [{ flag: crake_waits }]
      text: >-
        “The Receiver? Standing by the bell?” Enoch thinks it over. “Well, I've been wrong about stone, too. When all's done that wants doing, and not before, you BLOW that horn from here. You'll miss the boat coming in, mind.”
    - when: [{ flag: met_enoch }]
      text: >-
        “Still here,” says Enoch. “Don't look like that. You've seven to think of, and I'm only one, and used.”
    - text: >-
        “You'll be the one who's going to ring it.” He has to stop between sentences. “Good. They'll not have told you about me. The doctor came that afternoon, and said I'd not see the night out. So I carried a chair up here, to watch it come. And then there wasn't any night.”


        He laughs, carefully. “A year I've had, off the backs of seven men. Don't you dare go slow on my account. I'd only have liked some company for it, and they'll all be wanted on the quay.”
      effects: [{ setFlag: met_enoch }]
  topics:
    - id: night
      prompt: the night
      aliases: [sky, star, stars, doctor, himself]
      text: >-
        “There's a star due, just over that notch. Capella. It's the first you'd see, about twenty past six.” He points with his chin. “I've had my eye on the place.”
    - id: company
      prompt: company
      aliases: [bell, horn, crake, receiver]
      text: >-
        “You can't be here and on the Holm both. Not unless somebody stood by the bell, and rang when he heard the blasting horn. That's in the powder house. But it would have to be someone with nobody on that boat, and there's only the Receiver.” He shakes his head. “You could ask him about me. But he has some stone of his own to lift first, that one.”
    - id: slates
      prompt: the seven slates
      aliases: [seven, patience, davy]
      text: >-
        “They asked me to have them ready. I ruled the lines, and then I found that my hand shook.” He holds it out. It is like a shelf.
    - id: word
      aliases: [stone, slate, eighth slate, epitaph]
      text: >-
        “It was going to be WAITING. Then it was WELL, and for a bad month or two it was WHY. I've had too long to think.”
