- id: tide_board
  type: readable
  name: the tide board
  aliases: [pointer]
  scenery: true
  description: &board
    - when: { flag: low_water }
      text: >-
        “With no night to rest in, the tide has got short-tempered,” someone has chalked. The pointer stands at LOW, and the flood is due within {counter:tide} turns.
    - text: >-
        “With no night to rest in, the tide has got short-tempered,” someone has chalked. The pointer stands at HIGH, and the ebb is due within {counter:tide} turns.
  text: *board

- id: pools
  name: the pools
  aliases: [pool, rock pools, ledge, stone, flat stone, barnacle]
  scenery: true
  description: >-
    A barnacle opens its door and combs the water with its legs. You can see how a person might lose track of the time.

- id: boot
  name: a child's boot
  aliases: [crack]
  scenery: true
  description: Still laced. She must have pulled her foot out of it, in the dark, with the water coming in.
  onTake:
    - text: It is jammed for good. She was lucky to leave only that.

- id: eye
  name: the bull's-eye
  aliases: [glass, bullseye, bulls eye, bull's eye, bulls-eye, big glass]
  description: >-
    A round of glass as thick as a loaf, without a scratch. Through it your thumb is a ploughed field. It belongs in the lens.

- id: basket
  name: the basket
  aliases: [cloth]
  scenery: true
  description: >-
    The cloth has the inn's laundry mark. It has been brought over at every low water for a year, by a woman who can't see her own feet.

- id: painting
  name: the wall painting
  aliases: [mural, saint, orran]
  scenery: true
  description: >-
    St Orran holds the sun up with one hand and stops a bell with the other, while a boat gets in. In the next scene he is sitting by a well, cut off by the tide, and a fish is handing him back his spectacles.

- id: models
  name: the model boats
  aliases: [model, hook]
  scenery: true
  description: Forty or so, turning slowly. There is one new hook.

- id: bell
  name: the curfew bell
  aliases: [rope]
  scenery: true
  description:
    - when: { flag: clapper_hung }
      text: Round the lip it says, I CALL THE NIGHT. The clapper hangs ready.
    - text: >-
        Round the lip it says, I CALL THE NIGHT. Inside is a bare hook, where you could HANG a clapper if you had one.

- id: well
  type: container
  name: the well
  aliases: [shaft, water, brim]
  scenery: true
  openWhen: { notFlag: low_water }
  contains: [clapper]
  description: Black, brimming and very cold.

- id: clapper
  name: a clapper tied to a net float
  aliases: [tongue, glass float, line]
  description: The iron tongue of the curfew bell. She threw it down a well, but she tied a float to it first.
  onTake:
    - when: { itemIn: clapper, container: well }
      text: >-
        You catch the float and haul in the line, and up comes the tongue of the bell, streaming. It is surprisingly light, for the whole of the night.
      effects: [{ setFlag: clapper_found }]

- id: stem_post
  name: the stem post
  aliases: [ribs, bones, wreck, footprints, boots]
  scenery: true
  description: >-
    Weed covers the place where her name would be. It would come away with one pull, and whoever comes here has never pulled it. You do. GOOD INTENT, it says, and under that, J. CRAKE.
  onExamine: [{ effects: [{ setFlag: found_good_intent }] }]

- id: warning_board
  type: readable
  name: the board
  aliases: [perch, withy, sign]
  scenery: true
  description: &perch >-
    Under the warning, in pencil, “This means you. Dunnock.” You could EXAMINE THE TIDE before you go on.
  text: *perch

- id: wave
  name: the wave
  aliases: [mackerel, helmsman, davy, darn, jersey]
  scenery: true
  description: >-
    The darn is very small and upright, like somebody's handwriting. The mackerel looks as if it had been about to say something.
