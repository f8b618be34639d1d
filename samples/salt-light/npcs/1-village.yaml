- id: dunnock
  name: Dunnock the ferryman
  aliases: [man]
  description: >-
    He is mostly jersey. He keeps a mainland watch, and looks at it as other men look at a photograph.
  dialogue:
    - when: { flag: lamp_lit }
      text: “That's not closing it,” he observes. “I'll not tell.”
    - when: { flag: knows_story }
      text: “Ready when you are. There's no hurry. That's the whole trouble with the place.”
    - text: >-
        “Ten past six,” says Dunnock. “It's been ten past six here since last October. You'll not have read that in the file. Go up to the inn, west of the market, and talk to Hester. It ought to come from her.”
  topics:
    - id: sun
      prompt: the sun
      aliases: [sunset, evening, time, night, bell]
      text: >-
        “Night comes to Ansey when the chapel bell's rung. Always has. We thought it was just good timekeeping.”
    - id: sail
      prompt: the sail
      aliases: [boat, patience, davy]
      text: >-
        “The Patience. I rowed out once. You can get as near as the Swatch, and then the oars go slow, and you think, I'll just stop here a minute.” He spits. “That was most of March.”
    - id: tide
      prompt: the tide
      aliases: [water, sea, causeway]
      text: >-
        “In and out like a dog at a door. Low water for the causeway and the cave, high for the salter's sluice. It'll wet you if it catches you, no worse. Except out in the Swatch, past the last perch. It'll keep you, there.”
    - id: light
      prompt: the light
      aliases: [lamp, tower, lighthouse, maud, keeper]
      text: >-
        “Nobody's been up there since. You'd think they'd be wild to mend it, wouldn't you? But you say the word, and everyone looks at their boots.”
    - id: ferry
      aliases: [home, mainland, watch, dunnock, himself, island, ansey]
      text: >-
        “Goes when you say. Half a mile out it's Tuesday again. They could all leave, if they liked. Not one has.”
    - id: order
      aliases: [commissioners, papers, file]
      text: “Sign it when you BOARD, and not before. I've known people change their minds, between here and the inn.”
    - id: hester
      aliases: [inn]
      text: “North to the market, then west. Don't say she looks well.”
  accepts:
    - item: herring
      text: >-
        He looks it over, and puts it inside his jersey. “That'll lead nowhere,” he says, “but thank you.”

- id: hester
  name: Hester
  aliases: [landlady, innkeeper, woman]
  description: A square, capable young woman, who stands well back from the bar and wears her apron very high.
  dialogue:
    - when: { notFlag: knows_story }
      text: >-
        “You're the one come to close us. Sit down; I can't.” She goes on polishing a plate. “Last October the Patience was running for home with a gale behind her, and the light didn't show. There's one gap in the bar, and no finding it without. So Maud Tarrow, that's the keeper, ran over to the Holm and took the tongue out of the curfew bell. No bell, no night. It all just stopped, with seven men a boat's length from the rocks.


        “They're not drowned, you understand. They're late. But if that bell rings before the lamp's lit, they will be.” She lights a horn lantern at the fire, and puts it into your hand as though you had asked. “You've to inspect it before you close it, I suppose. So inspect it.”
      effects: [{ setFlag: knows_story }, { giveItem: lantern }]
    - when: { flag: lamp_lit }
      text: >-
        “I saw.” She has put down the plate at last. “Go and ring it, before I lose my nerve and ask you not to.”
    - text: “Still ten past six,” says Hester. “What can I get you?”
  topics:
    - id: davy
      prompt: Davy
      aliases: [patience, boat, crew, table, sail, son, teapot]
      text: >-
        “Maud's son. He's at the helm. He went up to tell her two things that morning, and she threw the teapot after the first. So he wrote the other one down, and posted it, the great fool, and went fishing.”
    - id: maud
      prompt: Maud
      aliases: [keeper, basket, holm]
      text: >-
        “On the Holm still, in the hermit's cell. South from Net Lane, at low water. I leave her a basket, and I go before she can get a look at me.”
    - id: light
      prompt: the light
      aliases: [lamp, tower, lighthouse, key, salt]
      text: >-
        “East, up Steep Street and over the down. It burns salt; Abel Gossage makes it, out past the sea wall. Why it didn't show, nobody knows. Abel's not been in for a drink since, and little Tib won't come indoors at all.”
    - id: baby
      prompt: herself
      aliases: [hester, her, cradle, apron, child, pregnancy]
      text: >-
        She looks at you for a while. “Nine months gone,” she says, “and have been for twelve. It was starting when the sun stuck. I'd like to see Davy, but I tell you honestly, I would also like to see my feet.”
    - id: bell
      aliases: [clapper, tongue, night, sun, sunset, time]
      text: >-
        “Where she put the tongue, she's never said. Mr Crake thinks he knows. But lamp first, then bell. Say it back to me.”
    - id: lantern
      aliases: [fire, vinegar, drink]
      text: >-
        “On the house. I can't chalk up a slate; it's all been the one evening, and nobody'd ever pay it off.”
    - id: abel
      aliases: [tib, crake, pell, dunnock, village]
      text: >-
        “We're all very polite now. It's horrible. Everyone on this island goes about as if they'd broken something and hidden the bits.”
    - id: letter
      aliases: [post]
      text: “It's sat in Mr Pell's pigeonhole for a year. He's not a bad man. He just needs to be given a rule.”
    - id: enoch
      aliases: [mason, vane, quarry, slates]
      text: >-
        She polishes the plate for a while. “North of the burying ground. We none of us go up as often as we should. It's hard to look at a man, when you're wishing for what we're wishing for.”
    - id: drains
      aliases: [man, sleep]
      text: “He's in the back. I dust him.”
    - id: sheet
      prompt: linen
      aliases: [cloth, pump, bed, room]
      text: >-
        “There's sheets in the chest upstairs, take what you need. Only don't lie down. We had a man come about the drains.”
  accepts:
    - item: herring
      text: >-
        She eats it where she stands, head and all, with her eyes shut. “Don't tell anyone that you saw that.”
    - item: letter
      text: >-
        She turns it over, and smells it, and gives it back. “I know what's in it. It's her that doesn't.”
      effects: [{ giveItem: letter }]

- id: pell
  name: Mr Pell
  aliases: [postmaster, man]
  description: A small man in sleeve protectors, who has not been sleeping, even by local standards.
  dialogue:
    - when: { flag: letter_released }
      text: “Nothing outstanding,” says Mr Pell, for the pleasure of hearing it.
    - text: >-
        “We are open,” says Mr Pell. “We close at the bell.” His eyes go to the one letter in the pigeonholes, and then, rather hard, to the bottom of the notice.
  topics:
    - id: letter
      prompt: the letter
      aliases: [post, davy, maud, pigeonholes]
      text:
        - when: { flag: letter_released }
          text: “It is in the hands of the Crown.”
        - text: >-
            “Evening post. It goes out on the bell. If I once began delivering things merely because they were needed, where would it end?” He lowers his voice. “I wrote to the Commissioners eleven times, complaining about the light. I thought that in the end they must send an Officer. With papers. That they could SHOW me.”
    - id: regulations
      prompt: the Regulations
      aliases: [notice, rules, regulation]
      text: “I am not permitted to draw attention to number forty-one.”
    - id: papers
      aliases: [order, officer, crown, forty-one, "41"]
      text: “I cannot ask to be SHOWN them. I can only stand here, with the stamp inked.”
    - id: light
      aliases: [lamp, tower, lighthouse, bell, sun, time, himself]
      text: >-
        “I have cancelled four thousand stamps with the same date. It is all perfectly regular, and I can't bear it.”
  accepts:
    - item: order
      text: >-
        He reads every word, and his chin trembles. “An Officer of the Crown. Regulation forty-one. Oh, well done.” He has the letter stamped and under the grille before you have put your papers away. “She is on the Holm. Do hurry. I don't know why I say that.”
      effects: [{ giveItem: order }, { giveItem: letter }, { setFlag: letter_released }]
      when: { notFlag: letter_released }

- id: crake
  name: Mr Crake
  aliases: [receiver, man]
  description: Long, grey and well brushed. He came over for a wreck, on a day ticket.
  dialogue:
    - when:
        - flag: crake_waits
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
  topics:
    - id: clapper
      prompt: the clapper
      aliases: [bell, tongue, well, float]
      text: >-
        “She dropped it down the chapel well. I have been over nine times, at low water, with a hook, and it is always thirty feet out of reach. Naturally I come away before the tide turns. One would be cut off.”
    - id: light
      aliases: [lamp, tower, lighthouse, maud]
      text: “Lights are your department. I come afterwards.”
    - id: wreck
      prompt: the wreck
      aliases: [patience, boat, shelves, boxes, money]
      text: >-
        “A tenth of the value is mine. You think me a crow.” He straightens a label. “My father's boat was never found. My mother laid his place for twenty-six years. I have seen what hope does to a house, and I prefer a box.”
    - id: father
      when: { flag: crake_told }
      text: “I shall have a stone cut. It will be a relief to know where to stand.”
    - id: father
      prompt: the Good Intent
      aliases: [old bones, stem post, name]
      when: { flag: found_good_intent }
      text: >-
        You tell him what is under the weed. He squares a pile of labels that was square already. “I thought that it might be. I found that I preferred to go on thinking that it might be.” A long pause. “So that is what they are all doing. It is not so contemptible as I had supposed.”
      effects: [{ setFlag: crake_told }]
    - id: father
      prompt: his father
      aliases: [mother, timbers]
      text: >-
        “Lost off this coast. There are some old timbers on the sands, south of the shingle. They might be anyone's.”
    - id: enoch
      when:
        - flag: crake_waits
      text: “I am listening for the horn. Pray don't keep him waiting on my account.”
    - id: enoch
      prompt: the mason
      aliases: [vane, horn, company, quarry]
      when:
        - flag: met_enoch
        - flag: crake_told
      text: >-
        You explain about the chair. He hears you to the end. “Nobody sat with mine,” he says. “Yes. I have been wanting to ring that bell for a year, and I should like to do it once for nothing.”


        He takes his hat. “Light your lamp, and hang the clapper. I shall ring when I hear the horn, and not before.” He has gone out before you can mention the tide.
      effects:
        - setFlag: crake_waits
        - { moveNpc: crake, to: bell_house }
    - id: enoch
      prompt: the mason
      when:
        - flag: met_enoch
      text: >-
        “Stand in a bell house to oblige a dying man, and have no wreck by it? You mistake me for someone whose feelings are in working order.” He looks at his boots. They are very well brushed, but there is sand in the welts.
  accepts:
    - item: clapper
      when: { flag: crake_told }
      text: >-
        He puts his hands in his pockets. “No. Hang it where it belongs, and see that there is a light to ring it by.”
      effects: [{ giveItem: clapper }]
    - item: clapper
      when: { flag: lamp_lit }
      text: >-
        “With the lamp lit? There is nothing in it for me.” He hands it back, and seems relieved. “Ring it yourself.”
      effects: [{ giveItem: clapper }]
    - item: clapper
      when: { notFlag: crake_warned }
      text: >-
        He doesn't take it at once. “Let us be clear, between officers. I shall ring it, with no light showing, and seven men will drown. Offer it again, and I shall take it that you have understood.”
      effects: [{ giveItem: clapper }, { setFlag: crake_warned }]
    - item: clapper
      text: He counts out forty pounds, and takes his hat.
      effects: [{ type: lose-game, ending: receivers_share }]
