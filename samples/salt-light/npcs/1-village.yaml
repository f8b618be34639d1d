# `dialogue` is how each of them greets the player, and `scene` is the conversation that follows.
# `topics` are never listed: they reward a player who thinks of asking.
- id: dunnock
  name: Dunnock the ferryman
  aliases: [man]
  description: He is mostly jersey. He keeps a mainland watch, and looks at it as other men look at a photograph.
  dialogue:
    - { when: { flag: lamp_lit }, text: "“That's not closing it,” he observes. “I'll not tell.”" }
    - when: { flag: knows_story }
      text: “Ready when you are. There's no hurry. That's the whole trouble with the place.”
    - text: >-
        “Ten past six,” says Dunnock. “It's been ten past six here since last October. You'll not have read that in the file. Go up to the inn, west of the market, and talk to Hester. It ought to come from her.”
  scene: dunnock
  topics:
    - id: ferry
      aliases: [home, mainland, watch, dunnock, himself, island, ansey]
      text: “Goes when you say. Half a mile out it's Tuesday again. They could all leave, if they liked. Not one has.”
    - id: order
      aliases: [commissioners, papers, file]
      text: “Sign it when you BOARD, and not before. I've known people change their minds, between here and the inn.”
    - { id: hester, aliases: [inn], text: "“North to the market, then west. Don't say she looks well.”" }
  accepts:
    - item: herring
      text: He looks it over, and puts it inside his jersey. “That'll lead nowhere,” he says, “but thank you.”
  on:
    - verb: show
      with: order
      text: Only one person on Ansey has any respect for papers, and he keeps the post office.

- id: hester
  name: Hester
  aliases: [landlady, innkeeper, woman]
  description: A square, capable young woman, who stands well back from the bar and wears her apron very high.
  dialogue:
    - { when: [{ notFlag: knows_story }], effects: [{ startScene: hester_story }] }
    - when: [{ flag: lamp_lit }]
      text: “I saw.” She has put down the plate at last. “Go and ring it, before I lose my nerve and ask you not to.”
    - text: “Still ten past six,” says Hester. “What can I get you?”
  scene: hester
  topics:
    - id: baby
      aliases: [hester, her, cradle, apron, child, pregnancy]
      text: >-
        She looks at you for a while. “Nine months gone,” she says, “and have been for twelve. It was starting when the sun stuck. I'd like to see Davy, but I tell you honestly, I would also like to see my feet.”
    - id: bell
      aliases: [clapper, tongue, night, sun, sunset, time]
      text: >-
        “Where she put the tongue, she's never said. Mr Crake thinks he knows. But lamp first, then bell. Say it back to me.”
    - id: lantern
      aliases: [fire, vinegar, drink]
      text: “On the house. I can't chalk up a slate; it's all been the one evening, and nobody'd ever pay it off.”
    - id: abel
      aliases: [tib, crake, pell, dunnock, village]
      text: >-
        “We're all very polite now. It's horrible. Everyone on this island goes about as if they'd broken something and hidden the bits.”
    - id: enoch
      aliases: [mason, vane, quarry, slates]
      text: >-
        She polishes the plate for a while. “North of the burying ground. We none of us go up as often as we should. It's hard to look at a man, when you're wishing for what we're wishing for.”
    - { id: drains, aliases: [man, sleep], text: “He's in the back. I dust him.” }
  accepts:
    - item: herring
      text: She eats it where she stands, head and all, with her eyes shut. “Don't tell anyone that you saw that.”
  on:
    - verb: show
      with: order
      text: Only one person on Ansey has any respect for papers, and he keeps the post office.
    - verb: [show, give]
      with: letter
      text: She turns it over, and smells it, and gives it back. “I know what's in it. It's her that doesn't.”

- id: pell
  name: Mr Pell
  aliases: [postmaster, man]
  description: A small man in sleeve protectors, who has not been sleeping, even by local standards.
  dialogue:
    - { when: { flag: letter_released }, text: "“Nothing outstanding,” says Mr Pell, for the pleasure of hearing it." }
    - text: >-
        “We are open,” says Mr Pell. “We close at the bell.” His eyes go to the one letter in the pigeonholes, and then, rather hard, to the bottom of the notice.
  scene: pell
  topics:
    - id: papers
      aliases: [order, officer, crown, forty-one, "41"]
      text: “I cannot ask to be SHOWN them. I can only stand here, with the stamp inked.”
  on:
    - verb: [show, give, use]
      with: order
      when: [{ notFlag: letter_released }]
      text: >-
        He reads every word, and his chin trembles. “An Officer of the Crown. Regulation forty-one. Oh, well done.” He has the letter stamped and under the grille before you have put your papers away. “She is on the Holm. Do hurry. I don't know why I say that.”
      effects: [{ removeItem: held_letter }, { giveItem: letter }, { setFlag: letter_released }]

- id: crake
  name: Mr Crake
  aliases: [receiver, man]
  description: Long, grey and well brushed. He came over for a wreck, on a day ticket.
  dialogue:
    - when: [{ flag: crake_waits }]
      text: >-
        He has hung his hat on the louvres, and cut himself off without a tremor. “When I hear the horn,” he says. “Unless you would rather do it yourself.”
    - when: { flag: lamp_lit }
      text: >-
        “I see that I am to have nothing to receive.” He has turned his chair round to the window. “It is rather fine, isn't it?”
    - when: { flag: crake_told }
      text: >-
        He is writing a label, and has got as far as “Father”. “I withdraw my offer,” he says. “I find that I should like those boxes to stay empty.”
    - when: { hasItem: clapper }
      text: >-
        He looks at what you are carrying, and wets his lips. “You need only GIVE it to me. You needn't even be there.”
    - text: >-
        “A colleague! Then you will understand. That vessel is a wreck in every respect but the event. Bring me the clapper of that bell, and there is forty pounds in it for you, and these poor people can begin to grieve.”
  scene: crake
  topics:
    - { id: light, aliases: [lamp, tower, lighthouse, maud], text: “Lights are your department. I come afterwards.” }
  on:
    - verb: show
      with: order
      text: Only one person on Ansey has any respect for papers, and he keeps the post office.
    - verb: [give, show]
      with: clapper
      when: [{ flag: crake_told }]
      text: >-
        He puts his hands in his pockets. “No. Hang it where it belongs, and see that there is a light to ring it by.”
    - verb: [give, show]
      with: clapper
      when: [{ flag: lamp_lit }]
      text: >-
        “With the lamp lit? There is nothing in it for me.” He hands it back, and seems relieved. “Ring it yourself.”
    - verb: give
      with: clapper
      when: [{ flag: crake_warned }]
      text: He counts out forty pounds, and takes his hat.
      effects: [{ type: lose-game, ending: receivers_share }]
    - verb: [give, show]
      with: clapper
      text: >-
        He doesn't take it at once. “Let us be clear, between officers. I shall ring it, with no light showing, and seven men will drown. Offer it again, and I shall take it that you have understood.”
      effects: [{ setFlag: crake_warned }]
