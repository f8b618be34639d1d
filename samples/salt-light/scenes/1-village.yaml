- id: dunnock
  choices:
    - id: sun
      prompt: Why is the sun setting?
      lines: “Night comes to Ansey when the chapel bell's rung. Always has. We thought it was just good timekeeping.”
    - id: sail
      prompt: Whose is that sail, out on the bar?
      lines: >-
        “The Patience. I rowed out once. You can get as near as the Swatch, and then the oars go slow, and you think, I'll just stop here a minute.” He spits. “That was most of March.”
    - id: tide
      prompt: What should I know about the tide?
      lines: >-
        “In and out like a dog at a door. Low water for the causeway and the cave, high for the salter's sluice. It'll wet you if it catches you, no worse. Except out in the Swatch, past the last perch. It'll keep you, there.”
    - id: light
      prompt: Has nobody tried to mend the light?
      lines: >-
        “Nobody's been up there since. You'd think they'd be wild to mend it, wouldn't you? But you say the word, and everyone looks at their boots.”
    - { id: home, prompt: Take me home., goto: leaving }
    - { id: bye, prompt: I shan't be long., lines: "“No,” says Dunnock. “Nobody is.”", end: true }

- id: leaving
  lines: “That's you finished, is it?” says Dunnock. “I'll not be bringing anyone else.”
  choices:
    - { id: stay, prompt: Not yet., lines: He goes back to his watch., end: true }
    - { id: sign, prompt: "Sign the order, and leave Ansey as it is.", effects: [{ type: end-game, ending: signed }] }

- id: hester_story
  lines: >-
    “You're the one come to close us. Sit down; I can't.” She goes on polishing a plate. “Last October the Patience was running for home with a gale behind her, and the light didn't show. There's one gap in the bar, and no finding it without. So Maud Tarrow, that's the keeper, ran over to the Holm and took the tongue out of the curfew bell. No bell, no night. It all just stopped, with seven men a boat's length from the rocks.”
  choices:
    - id: drowned
      prompt: Then they are as good as drowned.
      lines: She puts the plate down very gently.
      goto: hester_lantern
    - id: file
      prompt: None of this is in the file.
      lines: “It wouldn't be. It's not happened yet.”
      goto: hester_lantern

- id: hester_lantern
  lines:
    - text: >-
        “They're not drowned, you understand. They're *late*. But if that bell rings before the lamp's lit, they will be.” She lights a horn lantern at the fire, and puts it into your hand as though you had asked. “You've to inspect it before you close it, I suppose. So inspect it.”
      effects: [{ setFlag: knows_story }, { giveItem: lantern }]
  goto: hester

- id: hester
  choices:
    - id: davy
      prompt: Who is aboard the Patience?
      lines: “Six that I'm fond of, and Davy.”
      choices:
        - id: who
          prompt: Who is Davy?
          lines: >-
            “Maud's son. He's at the helm. He went up to tell her two things that morning, and she threw the teapot after the first. So he wrote the other one down, and posted it, the great fool, and went fishing.”
        - id: letter
          prompt: Did he leave any word?
          when: [{ notFlag: letter_released }]
          lines: >-
            “He wrote to his mother. It's sat in Mr Pell's pigeonhole for a year. He's not a bad man. He just needs to be given a rule.”
        - id: baby
          prompt: And what is he to you?
          lines: >-
            She looks at you for a while. “Nine months gone,” she says, “and have been for twelve. It was starting when the sun stuck. I'd like to see Davy, but I tell you honestly, I would also like to see my feet.”
        - { id: enough, prompt: I see., back: true }
    - id: maud
      prompt: Where is the keeper now?
      when: [{ notFlag: maud_home }]
      lines: >-
        “On the Holm still, in the hermit's cell. South from Net Lane, at low water. I leave her a basket, and I go before she can get a look at me.”
    - id: light
      prompt: How do I get to the light?
      when: [{ notFlag: lamp_lit }]
      lines: >-
        “East, up Steep Street and over the down. It burns salt; Abel Gossage makes it, out past the sea wall. Why it didn't show, nobody knows. Abel's not been in for a drink since, and little Tib won't come indoors at all.”
    - id: sheet
      prompt: Could you spare some stout cloth for the pump?
      when: [{ flag: abel_confessed }, { notFlag: pump_rigged }]
      lines: >-
        “There's sheets in the chest upstairs, take what you need. Only don't lie down. We had a man come about the drains.”
    - { id: bye, prompt: I had better get on., lines: "“Lamp first,” she says. “Then bell.”", end: true }

- id: lying_down
  lines: >-
    You sit on the edge, and for a moment can't think what you came to Ansey for. It is a lovely feeling. If you sleep now, there will be no morning to wake you.
  choices:
    - { id: get_up, prompt: Get up., lines: It takes two attempts., end: true }
    - { id: sleep, prompt: Close your eyes., effects: [{ type: end-game, ending: long_evening }] }

- id: pell
  choices:
    - id: letter
      prompt: Why hasn't that letter been delivered?
      when: [{ notFlag: letter_released }]
      lines: >-
        “Evening post. It goes out on the bell. If I once began delivering things merely because they were needed, where would it end?” He lowers his voice. “I wrote to the Commissioners eleven times, complaining about the light. I thought that in the end they must send an Officer. With papers. That they could SHOW me.”
    - id: regulations
      prompt: Is there nothing in the Regulations?
      when: [{ notFlag: letter_released }]
      lines: “I am not permitted to draw attention to number forty-one.”
    - id: light
      prompt: How have you been managing?
      lines: >-
        “I have cancelled four thousand stamps with the same date. It is all perfectly regular, and I can't bear it.”
    - { id: bye, prompt: "Good evening, Mr Pell.", lines: "“It is,” he says.", end: true }

- id: crake
  choices:
    - id: clapper
      prompt: Where is the clapper of the bell?
      when: [{ notFlag: clapper_hung }]
      lines: >-
        “She dropped it down the chapel well. I have been over nine times, at low water, with a hook, and it is always thirty feet out of reach. Naturally I come away before the tide turns. One would be cut off.”
    - id: wreck
      prompt: What do you get out of a wreck?
      lines: >-
        “A tenth of the value is mine. You think me a crow.” He straightens a label. “My father's boat was never found. My mother laid his place for twenty-six years. I have seen what hope does to a house, and I prefer a box.”
      choices:
        - id: timbers
          prompt: Where was your father lost?
          when: [{ notFlag: crake_told }]
          lines: >-
            “Lost off this coast. There are some old timbers on the sands, south of the shingle. They might be anyone's.”
          back: true
        - id: stone
          prompt: And now that you know?
          when: [{ flag: crake_told }]
          lines: “I shall have a stone cut. It will be a relief to know where to stand.”
          back: true
        - { id: sorry, prompt: I am sorry., lines: "“There is no column for that,” he says.", back: true }
    - id: father
      prompt: I have found the Good Intent.
      when: [{ flag: found_good_intent }, { notFlag: crake_told }]
      lines: >-
        You tell him what is under the weed. He squares a pile of labels that was square already. “I thought that it might be. I found that I preferred to go on thinking that it might be.” A long pause. “So that is what they are all doing. It is not so contemptible as I had supposed.”
      effects: [{ setFlag: crake_told }]
    - id: favour
      prompt: The mason would like company.
      when: [{ flag: met_enoch }, { notFlag: crake_told }]
      lines: >-
        “Stand in a bell house to oblige a dying man, and have no wreck by it? You mistake me for someone whose feelings are in working order.” He looks at his boots. They are very well brushed, but there is sand in the welts.
    - id: enoch
      prompt: The mason would like company.
      when: [{ flag: met_enoch }, { flag: crake_told }, { notFlag: crake_waits }]
      lines: >-
        You explain about the chair. He hears you to the end. “Nobody sat with mine,” he says. “Yes. I have been wanting to ring that bell for a year, and I should like to do it once for nothing.”


        He takes his hat. “Light your lamp, and hang the clapper. I shall ring when I hear the horn, and not before.” He has gone out before you can mention the tide.
      effects: [{ setFlag: crake_waits }, { moveNpc: crake, to: bell_house }]
      end: true
    - { id: bye, prompt: I won't keep you., end: true }
