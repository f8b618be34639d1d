- id: sheep
  name: the sheep
  scenery: true
  description: They have been about to lie down for a year, and it has made them thoughtful.

- id: slates
  type: readable
  name: the slates
  aliases: [slate, stones, stone, graves, grave, gravestones, wall]
  scenery: true
  description: &slates >-
    The mason has ruled his lines on all seven, and cut nothing. The newest stone that is finished says only ANNIS GOSSAGE, and somebody keeps it very clean.
  text: *slates

- id: telescope
  name: the telescope
  aliases: [bench, spyglass]
  scenery: true
  description: &view
    - when: [{ flag: lamp_lit }, { flag: eye_set }]
      text: >-
        The Patience, on top of her wave, with every rope picked out in white. Nothing aboard has moved. But there is a spark now in each of the helmsman's eyes.
    - text: >-
        A herring boat jumps up close, on top of a wave that does not fall. The spray hangs round her like a hedge in flower. Six of the crew are hauling. The seventh, a tall young man at the helm, is looking straight at the tower, and he is not frightened. He is quite sure that it is about to be lit.
  text: *view

- id: note
  type: readable
  name: the note
  scenery: true
  description: &note “Davy. If I am out, the key is with the neighbours who left. WIPE YOUR FEET.”
  text: *note

- id: door
  name: the tower door
  aliases: [lock]
  scenery: true
  description:
    - when: { flag: tower_open }
      text: It stands open.
    - text: Oak, and locked. The wind must have slammed it behind her.

- id: hives
  name: the beehives
  aliases: [hive, beehive, bees, skep, skeps, neighbours, quiet hive, silent hive, third hive, empty hive]
  scenery: true
  description: >-
    Two of them hum. The third is silent, with a cobweb over its door, and looks light enough to LIFT.

- id: key
  name: the tower key
  description: Iron, and tacky with old honey.

- id: marks
  type: readable
  name: the pencil marks
  aliases: [frame, door frame]
  scenery: true
  description: &marks >-
    “Davy, 2.” “Davy, 7.” “Davy, 12, can reach the lamp.” They go up past your head. Beside them is an older ladder, for Maud, and an older one for her father. There is room left for one more.
  text: *marks

- id: breakfast
  name: the breakfast
  aliases: [table, chair, chairs, stain, tea, tea stain, egg, eggs, teapot]
  scenery: true
  description: Two eggs, one with its top off. Whatever he had to tell her, he got about halfway.

- id: coat
  name: the keeper's coat
  scenery: true
  description: Blue, with the Commissioners' buttons. She went out into a rising gale without it.
  onTake:
    - text: It is hers. She may want it yet.

- id: bin
  name: the bin of salt
  aliases: [lamp salt, heap]
  scenery: true
  description:
    - when: { flag: chalk_found }
      text: Three parts chalk, at a guess. It would no more burn than a ceiling would.
    - text: Very white, very fine, and oddly dull, for salt. A careful officer would TEST it.
  onTake:
    - text: >-
        It leaves your fingers white and squeaky. You would want to be sure of this before you carried it up all those stairs.

- id: log
  type: readable
  name: the keeper's log
  aliases: [logbook, book]
  scenery: true
  description: Thirty-one years in one small, upright hand.
  text: &log >-
    “Lit at 6.02.” “Lit at 6.00.” “Lit at 5.58.” She was never a minute late. The last entry says, “Wind SW, rising. Patience not in. Words with D.” Then “Lit at”, and a blot, where the pen rested for a long time. It doesn't say that the lamp failed. You might ask her about that.
  effects: [{ setFlag: read_log }]
  onExamine:
    - text: *log
      effects: [{ setFlag: read_log }]

- id: instructions
  type: readable
  name: the Instructions to Keepers
  aliases: [frame]
  scenery: true
  description: &instructions >-
    “I. FILL the lamp with true salt only. Test each delivery with vinegar, under which true salt lies quiet.

    II. See that the bull's-eye is in the lens. Without it there is a glow, but no beam to steer by.

    III. LIGHT the lamp ten minutes before the bell, for salt is slow to take.

    IV. The keeper shall not leave the light for any private feeling.”
  text: *instructions

- id: lamp
  name: the lamp
  aliases: [dish, burner, light]
  scenery: true
  description:
    - when: { flag: lamp_lit }
      text: You look, and then for some time you see it wherever else you look.
    - when: { flag: lamp_salted }
      text: The silver dish is heaped with true salt. You have only to LIGHT it.
    - text: >-
        A silver dish, as wide as your arms, for burning salt. The draught has had whatever was in it, and left it perfectly clean. If anyone had tried to light it that night, there would be soot.

- id: lens
  name: the lens
  aliases: [hole, socket, prisms, catches, fingerprints]
  scenery: true
  description:
    - when: { flag: eye_set }
      text: A thousand prisms, all of one mind.
    - text: >-
        The bull's-eye is missing, the thick glass at the centre that makes the beam. It wasn't broken. Its catches have been undone, and the prisms below have small, sandy fingerprints on them.

- id: matchbox
  name: a matchbox
  aliases: [matches, match, box, rail, something]
  scenery: true
  description: >-
    A matchbox, crushed in the middle by somebody's grip. It held fifty, and you count them, being who you are. Fifty.
  onTake:
    - text: The matches are a year damp, and you leave them. It is a full box. Not one was struck.
