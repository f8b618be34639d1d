- id: jar
  name: a jar of glow-worms
  aliases: [glowworms, glow worms, worms, label, moss]
  description: >-
    A jam jar with moss in it, and a dozen green sparks. They came out for the dusk a year ago, and consider it the best that there has ever been. A label says, FOR THE POWDER HOUSE.
  light: true

- id: eighth_slate
  type: readable
  name: the eighth slate
  aliases: [bench, stone, slate]
  description: Better stone than the seven, and better work. You could READ it.
  scenery: true
  text: >-
    ENOCH VANE, MASON, WHO DIED IN THE NIGHT OF THE 14TH OCTOBER. The year is cut too, and it is last year's. He has got as far as the W of one more word.

- id: chisels
  name: the chisels
  aliases: [mallets, tools, outline]
  description: >-
    All oiled, and all put away. It is the shed of a man who does not want to be any trouble.
  scenery: true

- id: pit
  name: the flooded pit
  aliases: [water, slate]
  description: >-
    Perfectly still. It is the only water on Ansey with no sunset in it, and you look for a good while.
  scenery: true

- id: fallen_stones
  name: the fallen gravestones
  aliases: [stones, gravestone, bracken, ruts]
  description: BELOVED, says one, and the bracken has the rest. The other is a spelling mistake.
  scenery: true

- id: names
  name: the names
  aliases: [walls, wall, plank, tunnel]
  description: >-
    He cut each of them when its owner died or went to the mainland, so that nobody should be left off. There is nobody left to cut his.
  scenery: true

- id: locker
  type: container
  name: the powder locker
  description: >-
    The powder went back to the mainland years ago, but a rule is a rule. The lid is propped open.
  scenery: true
  contains: [horn]

- id: horn
  name: a blasting horn
  description: >-
    Dented copper, as long as your arm. One note meant that everyone on Ansey should stop what they were doing. You could BLOW it.

- id: powder_door
  name: the powder house
  aliases: [door, notice]
  scenery: true
  description: >-
    It has no window, and NO NAKED LIGHTS on the door. The mason must have had some other way of seeing in there.

- id: notch
  name: the notch
  aliases: [star, night, ledge]
  scenery: true
  description: >-
    A nick in the rocks, with nothing over it. If you look a little to one side, there is very nearly something.
