# These two come first, so that waiting for the tide that you already have doesn't turn it.
- id: already_low
  phrases: [wait for low tide, wait for low water, wait for ebb, wait until low tide]
  when: { flag: low_water }
  text:
    - when: { counter: tide, atMost: 5 }
      text: The tide is out already, and about to turn. WAIT FOR TIDE twice, for a whole low water.
    - text: The tide is out already.

- id: already_high
  phrases: [wait for high tide, wait for high water, wait for flood, wait until high tide]
  when: { notFlag: low_water }
  text: The tide is in already.

- id: wait_for_tide
  phrases:
    [wait for tide, wait for tide to turn, wait for low tide, wait for high tide, wait for low water,
     wait for high water, wait tide, wait for ebb, wait for flood, wait until low tide, wait until high tide]
  text: You turn up your collar and wait. The sun keeps you company.
  effects: [{ setCounter: tide, to: 0 }]

- id: think
  phrases: [think, hint, hints, clue]
  text:
    - when: { notFlag: knows_story }
      text: An inquiry begins at the inn. It is west of the market, and you should TALK TO HESTER.
    - when: [{ notFlag: key_found }]
      text: Read the note on the tower, east of the village. Who would a keeper's neighbours be, in a garden?
    - when: { notFlag: read_log }
      text: There will be a log in the tower, and instructions. You have always liked the paperwork.
    - when: { notFlag: chalk_found }
      text: Has anyone tested the salt under the tower? It would take a lantern, and vinegar from the inn.
    - when: { notFlag: abel_confessed }
      text: Abel Gossage, in the boiling house beyond the sea wall, should be asked about chalk.
    - when: { notFlag: pans_flooded }
      text: Take Abel's crank to the sluice, west of the pans, and open it while the tide is in.
    - when: { notFlag: pump_rigged }
      text: The wind pump lacks a sail. There are stout sheets upstairs at the inn, and you could tie one on.
    - when: { notFlag: fire_laid }
      text: Abel needs to be given peat. It is cut north of the sea wall, beyond the reeds.
    - when: { notFlag: salt_made }
      text: Abel has all that he asked for. Go and see him.
    - when: { notFlag: tib_confessed }
      text: >-
        Small, sandy fingers took the bull's-eye. There is a sandy desk at the school, and a child on the shingle.
    - when: { notFlag: seal_moved }
      text: >-
        Read the blackboard at the school. Then go east from the shingle at low water, to the end of the cave, and sing.
    - when: { itemIn: eye, room: parlour }
      text: The bull's-eye is still lying in the seal's cave.
    - when: { notFlag: maud_confessed }
      text: The keeper is on the Holm, south of Net Lane at low water. Ask her about the log.
    - when: { not: [{ flag: told_chalk }, { flag: told_glass }] }
      text: >-
        Three people each believe that they put the light out. Ask Maud about the chalk, and about the glass.
    - when: { notFlag: letter_released }
      text: Davy posted a letter. Mr Pell is longing to be shown your papers.
    - when: { notFlag: maud_home }
      text: Maud may be ready to be given her letter now.
    - when: { not: [{ flag: lamp_lit }, { flag: eye_set }] }
      text: At the top of the tower, put the bull's-eye in the lens, fill the lamp, and light it.
    - when: { notFlag: clapper_found }
      text: The chapel well rises with the tide. You will have to let yourself be cut off on the Holm.
    - when: [{ flag: met_enoch }, { notFlag: crake_told }]
      text: >-
        You could hang the clapper and ring it now. But if Enoch is to have company, Mr Crake must be brought round. Where does he get the sand on his boots? Look south of the shingle, and then ask him about his father.
    - when: [{ flag: met_enoch }, { notFlag: crake_waits }]
      text: You could hang the clapper and ring it now. Or you could ask Mr Crake about the mason.
    - when: { flag: crake_waits }
      text: >-
        Hang the clapper. Then ring the bell yourself, or take the horn from the powder house and blow it beside Enoch.
    - text: Hang the clapper in the bell, and ring it. You have never asked who ruled the lines on those seven slates.

- id: see_sun
  phrases: [examine sun, examine sunset, examine sky]
  text:
    - when: { any: [{ inRoom: quarry_floor }, { inRoom: morning_side }] }
      text: The sun is behind the hill. The sky here is the colour of the inside of a mussel, and quite empty, so far.
    - text: It is a quarter sunk, and the colour of a coal, and you are beginning to think that it looks tired.

- id: see_sea
  phrases: [examine sea, examine tide, examine waves, tide]
  text:
    - when: [{ flag: low_water }, { counter: tide, atMost: 5 }]
      text: The tide is out, but not for much longer.
    - when: { flag: low_water }
      text: The tide is out, and will be for a while.
    - text: The tide is in. You could WAIT FOR TIDE, if it is in your way.

- id: see_water
  phrases: [examine water]
  when: { any: [{ inRoom: jetty }, { inRoom: quay }, { inRoom: slipway }, { inRoom: shingle }, { inRoom: sluice }] }
  text: It is red on top and black underneath. To know what it is up to, EXAMINE THE TIDE.

- id: see_patience
  phrases: [examine patience, examine boat, examine sail, examine bar]
  when: { not: { any: [{ inRoom: wind_pump }, { inRoom: nave }, { inRoom: old_bones }, { inRoom: inn }] } }
  text:
    - when: { any: [{ inRoom: swatch }, { inRoom: last_perch }, { inRoom: gallery }] }
      text: >-
        Forty feet of tarred larch, with her bow in the air. One of the crew has lost his cap, and it hangs a yard behind his head.
    - text: >-
        Out on the bar, one brown sail leans at an angle that no sail could keep up. There is a telescope at the lookout, on the headland.

- id: see_tower
  phrases: [examine tower, examine lighthouse]
  text:
    - when: { flag: lamp_lit }
      text: It is lit. You did that.
    - text: Ninety feet of whitewash, on the east end of the island. The file calls it surplus.

- id: see_village
  phrases: [examine village, examine island, examine ansey]
  text: Forty roofs, all red on one side. The smoke has been going straight up for so long that it looks load-bearing.

- id: see_self
  phrases: [examine me, examine myself, examine self]
  text:
    - when: { flag: chalk_found }
      text: >-
        An Assessor, Second Class, chalky to the elbows and smelling of vinegar. You have not felt so well in years.
    - text: >-
        An Assessor, Second Class, in the wrong shoes. You have closed nine lights, and never seen one lit.

- id: listen
  phrases: [listen, listen to sea, listen to <hives>]
  text:
    - when: { inRoom: garden }
      text: Two of the hives are humming. One is not.
    - when: { npcIn: enoch }
      text: His breathing, like a saw in wet wood. From here you can't hear the wave at all.
    - when: { npcIn: seal }
      text: Drips, and slow, whiskery breathing.
    - text: >-
        Under everything there is a low note, so steady that you had stopped hearing it. It is one wave, on the bar, about to break.

- id: smell
  phrases: [smell, sniff, smell air]
  text: Salt, peat smoke, and somebody's supper being kept warm.

- id: swim
  phrases: [swim, dive, wade, jump, jump in <well>, climb <well>, climb down <well>, enter <well>]
  text: Your duties are set out in eleven paragraphs, and that is in none of them.

- id: shout
  phrases: [shout, yell, scream, call, wave, pray, xyzzy]
  text: Nothing answers, but you have the sense of having been added to a list.

- id: taste
  phrases: [taste <bin>, lick <bin>, eat <bin>]
  text: A little like salt, and a good deal like school. But a report needs a proper TEST.

- id: eat
  phrases: [eat <herring>, eat <breakfast>, drink <vinegar>, taste <salt>, eat <salt>, eat, drink]
  text: You find that you are exactly as hungry as you were when you landed, which is not quite enough.

- id: stroke
  phrases: [stroke <cat>, pet <cat>, stroke <seal>, pet <seal>, stroke <sheep>, pet <sheep>]
  text: It is noted, without comment.

- id: look_through
  phrases: [look through <telescope>]
  text: >-
    A herring boat jumps up close, on top of a wave that does not fall. The spray hangs round her like a hedge in flower. Six of the crew are hauling. The seventh, a tall young man at the helm, is looking straight at the tower, and he is not frightened.

- id: already_open
  phrases: [open <chest>, open <desk>, open <barrel>, open <locker>, search <chest>, search <desk>, search <barrel>]
  text: It is open. EXAMINE it, or TAKE what you want.

- id: open_letter
  phrases: [open <letter>]
  text: It is for Mrs Tarrow, and so is the opening of it.

# The well is a container that the ebb shuts. This keeps it from being called closed.
- id: look_down_well
  phrases: [examine <well>, look down <well>, look into <well>]
  when: { flag: low_water }
  text:
    - when: { itemIn: clapper, container: well }
      text: >-
        Thirty feet down, a green glass float bobs on the water, with something heavy tied under it. The water is salt. At high tide it must come right up to your hand.
    - text: The water has gone down with the tide.

- id: reach_for_float
  phrases: [take float, take clapper, take line, pull float, pull line, examine float, examine clapper]
  when: [{ inReach: well }, { flag: low_water }, { itemIn: clapper, container: well }]
  text: It is thirty feet down, riding on the water. What goes down with the tide must come up with it.

- id: snatch_letter
  phrases: [take letter, examine letter, read letter]
  when: [{ npcIn: pell }, { notFlag: letter_released }]
  text: It is behind the grille, addressed to Mrs M. Tarrow. You might ASK PELL ABOUT it.

- id: knock
  phrases: [knock, knock on <door>, knock <door>, kick <door>, break <door>]
  text: The sound goes all the way up the tower, and comes down again alone.

- id: show_papers_about
  phrases:
    [show <order>, show <order> to <seal>, show <order> to <cat>, show <order> to <hester>, show <order> to <dunnock>,
     show <order> to <crake>, show <order> to <abel>, show <order> to <tib>, show <order> to <maud>]
  text: Only one person on Ansey has any respect for papers, and he keeps the post office.

- id: show_letter
  phrases: [show <letter>, show <letter> to <maud>, deliver <letter>]
  text: The Crown has undertaken to GIVE it to Mrs Tarrow.

- id: feed
  phrases: [feed <seal>, feed <cat>, feed <herring> to <seal>, feed <herring> to <cat>]
  text: If you have a fish, you could GIVE it. You would get no promises.

- id: buy
  phrases: [buy drink, buy beer, order drink, pay]
  text: Nobody on Ansey will take money until the evening is over.

- id: see_stairs
  phrases:
    [examine stair, examine stairs, examine steps, examine ladder, climb, climb stair, climb stairs, climb steps,
     climb ladder]
  text: Ansey is largely made of steps. Where there are some, UP and DOWN will do.

- id: see_birds
  phrases: [examine swifts, examine starlings, examine curlews, examine gulls, examine birds]
  text: They know that something is wrong, and are going round to tell each other.

- id: see_plants
  phrases: [examine primroses, examine flowers, examine reeds, examine thorn, examine tree, examine weed, examine grass]
  text: Whatever opens at dusk has done very well here. The rest is holding on.

- id: see_rag
  phrases: [examine rag, take rag, examine window, examine blanket]
  when: [{ inRoom: cell }, { notFlag: maud_home }]
  text: The rag is black with handling. She takes it out, you think, about once a minute.

- id: search
  phrases:
    [search, open <matchbox>, open <basket>, open <sacks>, search <matchbox>, search <nets>, search <coat>,
     search <bin>, search <sacks>, search <well>, search <pools>]
  text: An Assessor does not rummage. EXAMINE things, and they generally confess.

- id: sit
  phrases: [sit, sit down, rest, sit on bench, sit on <stool>, sit on chair, sit on <bed>, sit at <table>, kneel]
  text: You take the weight off your shoes. To let a whole tide go by, WAIT FOR TIDE.

- id: see_time
  phrases: [time, examine time, examine watch, examine clock]
  text: Ten past six.

- id: see_way
  phrases: [map, exits, where am i]
  text: >-
    The village is in the middle, with the saltings to the west, the tower to the east, the shore below it and the quarry behind. The Holm lies south of Net Lane. LOOK shows the ways on from here.

- id: go_by_compass
  phrases: [in, out, enter, exit, leave, back, go in, go out, go inside, go outside, go back]
  text: On Ansey they give directions by the compass, even indoors. LOOK shows the ways on from here.

- id: greet
  phrases: [hello, hi, say hello, good evening, good morning]
  text: It is a civil beginning. If there is anybody to hear it, TALK TO them.

- id: answer
  phrases: ["yes", "no", thanks, thank you, sorry]
  text: It is taken in the spirit in which it was meant.

- id: show_eye
  phrases: [show <eye>, show <eye> to <tib>, show <eye> to <maud>, look through <eye>]
  text:
    - when: { npcIn: tib }
      text: Tib looks at it, and then at you, and is plainly waiting to be ASKED about it.
    - text: Through it, everything is enormous and upside down. It belongs at the top of the tower.

- id: show_evidence
  phrases: [show <accounts> to <abel>, accuse <abel>, accuse <tib>, accuse <maud>]
  text: An Assessor does not accuse. You ASK people ABOUT things, and wait.

- id: tend_lantern
  phrases:
    [light <lantern>, turn on <lantern>, turn off <lantern>, blow out <lantern>, put out <lantern>, extinguish <lantern>]
  text: It was lit at ten past six, and at ten past six it is still alight. Nothing that you do will alter that.

- id: haul_line
  phrases: [pull <clapper>, haul <clapper>, haul in <clapper>, catch <clapper>]
  text: It will come easily. TAKE it.

- id: cut_peat
  phrases: [cut <peat>, dig <peat>, dig]
  text: Whatever needed digging here was dug last summer. You have only to TAKE things.

- id: light_fire
  phrases: [light <kettle>, fill <kettle>, light <peat>, boil <kettle>, make salt]
  text: That is a salter's work, and Abel will do it, once he has what he needs. TALK TO him.

- id: rock_cradle
  phrases: [rock <cradle>, push <cradle>, fix <cradle>]
  text: It lists to port, and stays there. You feel that you have read someone's letter.
