# `dialogue` is how each of them greets the player, and `scene` is the conversation that follows.
- id: abel
  name: Abel Gossage
  aliases: [salter, man]
  description:
    - when: { flag: salt_made }
      text: A big man, red in the face, with salt in his eyebrows. His clothes seem to fit.
    - text: A big man who has shrunk inside his clothes. He is scouring a kettle that is already clean.
  dialogue:
    - { when: { flag: salt_made }, text: "“That's salt, that is,” says Abel. “Put what you like on it.”" }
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
      text: He sees the white on your cuffs, and smells the vinegar, and stops scouring. “Go on, then,” he says. “Ask.”
    - text: >-
        “There's a full bin under the tower,” he says, before you have opened your mouth. “Full weight. No call for anyone to go looking at it.”
  scene: abel
  accepts:
    - item: peat
      text: He lays the turves under the kettle one by one, as if they might wake.
      effects: [{ setFlag: fire_laid }]
  on:
    - verb: show
      with: order
      text: Only one person on Ansey has any respect for papers, and he keeps the post office.
    - verb: give
      with: peat
      when: [{ notFlag: abel_confessed }]
      text: “What would I want a fire for? There's a full bin under the tower.” He pushes it back at you.

- id: tib
  name: Tib
  aliases: [girl, child]
  description: >-
    About nine, in one boot. {if eye_set}She has turned round to face the tower, and keeps yawning.{else}She is sorting stones by a system of her own, with her back to the tower.{end}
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
  scene: tib
  accepts:
    - item: copybook
      text: >-
        She finds the first blank page, and smooths it, and after a while starts looking about for something to draw.
  on:
    - verb: show
      with: order
      text: Only one person on Ansey has any respect for papers, and he keeps the post office.
    - verb: [show, give]
      with: copybook
      when: [{ notFlag: tib_confessed }]
      effects: [{ setFlag: tib_confessed }, { startScene: tib_glass }]
    - { verb: show, with: copybook, text: She knows what is in it. You could GIVE it back. }
    - { verb: [show, give], with: eye, text: She puts her hands behind her back. “I'm not to touch it. I've decided.” }

- id: seal
  name: Grey Lady
  aliases: [seal, old seal]
  description:
    - when: { flag: seal_moved }
      text: Two eyes and a nose, in the pool, waiting in case there is a second verse.
    - text: >-
        A quarter of a ton, with the face of a dowager at a concert that is late starting. She is using something made of glass as a pillow.
  dialogue:
    - text: She listens for a moment, finds that it is only speech, and shuts her nostrils.
  article: the
  accepts:
    - item: herring
      text: She accepts it as her due, and doesn't move an inch. You had a feeling about that herring.
  on:
    - verb: [push, pull, move, wake, take, attack]
      when: [{ notFlag: seal_moved }]
      text: The glass is under a quarter of a ton of seal, and she shows you a tooth. She will have to want to move.
    - { verb: touch, text: "It is noted, without comment." }

- id: cat
  name: Commissioner the cat
  description: A stout tabby, named for doing nothing and expecting reports.
  dialogue:
    - text: He hears you out, and makes no undertaking.
  moves:
    - { when: [{ flag: lamp_lit }], toward: quay }
    - { when: [{ hasItem: herring }, { visited: cottage }], follow: true }
    - toward: cottage
  on:
    - { verb: touch, text: "It is noted, without comment." }
    - verb: [give, show]
      with: herring
      text: He smells it from end to end, and refers it back. You have never had so warm a response from a Commissioner.
    - verb: show
      with: order
      text: Only one person on Ansey has any respect for papers, and he keeps the post office.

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
  scene: maud
  on:
    - verb: show
      with: order
      text: Only one person on Ansey has any respect for papers, and he keeps the post office.
    - verb: [give, show]
      with: letter
      when: [{ flag: told_chalk }, { flag: told_glass }]
      text: >-
        She holds it for so long that you think she won't. Then she reads it aloud, in the voice she would use for a weather report.


        “Mother. You did not let me get to the end. I cannot keep the light because I shall be keeping the inn, with Hester, and there is a child coming, any day, as you would know if you ever came down. Hester says it can have the tower if it likes stairs. I would not have gone to sea at all, only I like coming home and seeing you be on time. You owe me an egg. Davy.”


        She folds it small. “The clapper's in the chapel well, on a float. It comes up with the tide. Get my lamp lit, and then ring.” And she is out of the door, and by the time you reach it she is halfway to the village, by stones that you would not have known were there.
      effects: [{ removeItem: letter }, { removeItem: coat }, { setFlag: maud_home }, { moveNpc: maud, to: lamp_room }]
    - verb: [give, show]
      with: letter
      text: >-
        She knows the writing, and puts her hands under her arms. {if maud_confessed}“Not while it's all my doing. I've no right to it.” If others had a share in that night, you must find them both, and tell her of each.{else}“I've no right to it. If you'd read my log, you would know what to ask me.”{end}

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
      text: “Still here,” says Enoch. “Don't look like that. You've seven to think of, and I'm only one, and used.”
    - text: >-
        “You'll be the one who's going to ring it.” He has to stop between sentences. “Good. They'll not have told you about me. The doctor came that afternoon, and said I'd not see the night out. So I carried a chair up here, to watch it come. And then there wasn't any night.”


        He laughs, carefully. “A year I've had, off the backs of seven men. Don't you dare go slow on my account. I'd only have liked some company for it, and they'll all be wanted on the quay.”
      effects: [{ setFlag: met_enoch }]
  scene: enoch
