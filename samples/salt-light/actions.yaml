# Verbs of this story's own. Each gives its last word here: the answers that matter are under `on`, on the things.
- id: test
  phrases: [test <any thing>, test <any thing> with <any thing>]
  text: You find nothing to report.

- id: fit
  phrases:
    [fit <any thing> in <any thing>, hang <any thing> on <any thing>, fit <any thing>, hang <any thing>, replace <any
     thing>, insert <any thing>, put <any thing> back]
  text: There is no place here for {$noun}.

- id: ring
  phrases: [ring <any thing>, toll <any thing>]
  text: The only bell that matters is on the Holm.

- id: blow
  phrases: [blow <any thing>, sound <any thing>]
  text: You blow some dust off {$noun}.

- id: sign
  phrases: [sign <any thing>]
  text: You are authorised to sign only the order.

- id: accuse
  phrases: [accuse <any person>, arrest <any person>]
  text: An Assessor does not accuse. You TALK TO people, and wait.

- id: go_home
  phrases: [board, go home, sign]
  when: [{ inRoom: jetty }]
  blockedText: That is for the jetty, when you are ready to give up and go home.
  effects: [{ startScene: leaving }]

# The tide.
- id: wait_for_tide
  phrases: [wait for tide, wait for tide to turn, wait tide]
  text: You turn up your collar and wait. The sun keeps you company.
  effects: [{ setCounter: tide, to: 0 }]

- id: wait_for_ebb
  phrases: [wait for low tide, wait for low water, wait for ebb, wait until low tide]
  when: [{ notFlag: low_water }]
  blockedText: >-
    The tide is out already{if tide <= 5}, and about to turn. WAIT FOR TIDE twice, for a whole low water{end}.
  text: You turn up your collar and wait. The sun keeps you company.
  effects: [{ setCounter: tide, to: 0 }]

- id: wait_for_flood
  phrases: [wait for high tide, wait for high water, wait for flood, wait until high tide]
  when: [{ flag: low_water }]
  blockedText: The tide is in already.
  text: You turn up your collar and wait. The sun keeps you company.
  effects: [{ setCounter: tide, to: 0 }]

# These take no turn.
- id: see_tide
  phrases: [tide, examine tide]
  free: true
  text: >-
    The tide is {if not low_water}in. You could WAIT FOR TIDE, if it is in your way{else if tide <= 5}out, but not for much longer{else}out, and will be for a while{end}.

- id: see_time
  phrases: [time, examine watch]
  free: true
  text: "{sequence}Ten past six.{or}Ten past six.{or}You shake your watch. Ten past six.{end}"

- id: see_way
  phrases: [map]
  free: true
  text: >-
    The village is in the middle, with the saltings to the west, the tower to the east, the shore below it and the quarry behind. The Holm lies south of Net Lane. LOOK shows the ways on from here.

- id: think
  phrases: [think, hint, hints, clue]
  free: true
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
    - { when: { notFlag: salt_made }, text: Abel has all that he asked for. Go and see him. }
    - when: { notFlag: tib_confessed }
      text: Small, sandy fingers took the bull's-eye. There is a sandy desk at the school, and a child on the shingle.
    - when: { notFlag: seal_moved }
      text: >-
        Read the blackboard at the school. Then go east from the shingle at low water, to the end of the cave, and sing.
    - { when: { itemIn: eye, room: parlour }, text: The bull's-eye is still lying in the seal's cave. }
    - when: { notFlag: maud_confessed }
      text: The keeper is on the Holm, south of Net Lane at low water. Ask her about the log.
    - when: { not: [{ flag: told_chalk }, { flag: told_glass }] }
      text: Three people each believe that they put the light out. Tell Maud about the chalk, and about the glass.
    - { when: { notFlag: letter_released }, text: Davy posted a letter. Mr Pell is longing to be shown your papers. }
    - { when: { notFlag: maud_home }, text: Maud may be ready to be given her letter now. }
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

- id: buy
  phrases: [buy drink, buy beer, pay]
  free: true
  text: Nobody on Ansey will take money until the evening is over.

- id: xyzzy
  phrases: [xyzzy]
  free: true
  hidden: true
  text: Nothing answers, but you have the sense of having been added to a list.

- id: greet
  phrases: [hello, hi, good evening]
  free: true
  text: It is a civil beginning. If there is anybody to hear it, TALK TO them.
