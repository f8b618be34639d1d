- id: sheep
  scenery: true
  description: They have been about to lie down for a year, and it has made them thoughtful.
  plural: true
  on:
    - { verb: touch, text: "It is noted, without comment." }

- id: telescope
  aliases: [bench, spyglass]
  scenery: true
  description:
    - when: [{ flag: lamp_lit }, { flag: eye_set }]
      text: >-
        The Patience, on top of her wave, with every rope picked out in white. Nothing aboard has moved. But there is a spark now in each of the helmsman's eyes.
    - text: >-
        A herring boat jumps up close, on top of a wave that does not fall. The spray hangs round her like a hedge in flower. Six of the crew are hauling. The seventh, a tall young man at the helm, is looking straight at the tower, and he is not frightened. He is quite sure that it is about to be lit.
  on:
    - { verb: use, text: It is aimed already. You have only to LOOK THROUGH it. }

- id: hives
  name: beehives
  aliases: [hives, hive, beehive, bees, skep, skeps, neighbours, quiet hive, silent hive, third hive, empty hive]
  scenery: true
  description: Two of them hum. The third is silent, with a cobweb over its door, and looks light enough to LIFT.
  plural: true
  on:
    - verb: [move, take, open, search, pull, push, turn]
      when: [{ notFlag: key_found }]
      text: You tip up the silent hive. The neighbours have left some dry comb and an iron key, and you take the key.
      effects: [{ giveItem: key }, { setFlag: key_found }]
    - { verb: [move, take, open, search, pull, push, turn], text: The other neighbours are at home. }
    - { verb: listen, text: Two of the hives are humming. One is not. }

- id: key
  name: tower key
  description: Iron, and tacky with old honey.
  article: the

- id: door
  name: tower door
  aliases: [lock]
  description: >-
    {if isLocked(door)}Oak, and locked. The wind must have slammed it behind her.{else}Oak, with a sticky key in it.{end}
  locked: true
  key: key
  on:
    - verb: [unlock, open]
      with: key
      text: The key is sticky, but it turns. You leave it in the lock.
      effects: [{ open: door }, { removeItem: key }]
    - verb: [open, unlock]
      when: [{ isLocked: door }]
      text: It is locked. The note says where the key is, after a fashion.
    - { verb: [close, lock], when: [{ isOpen: door }], text: It has been shut for long enough. }
    - { verb: [knock, attack], text: "The sound goes all the way up the tower, and comes down again alone." }

- id: coat
  name: keeper's coat
  scenery: true
  description: Blue, with the Commissioners' buttons. She went out into a rising gale without it.
  onTake: [{ text: It is hers. She may want it yet. }]

- id: bin
  name: bin of salt
  aliases: [lamp salt, heap, chalk]
  scenery: true
  description:
    - when: { flag: chalk_found }
      text: Three parts chalk, at a guess. It would no more burn than a ceiling would.
    - text: Very white, very fine, and oddly dull, for salt. A careful officer would TEST it.
  onTake:
    - text: >-
        It leaves your fingers white and squeaky. You would want to be sure of this before you carried it up all those stairs.
  on:
    - verb: [pour, test, put, use]
      with: vinegar
      text: >-
        The heap hisses, and heaves up a grey froth that climbs your cuffs. You empty the bottle, and it is the same all the way down. This is chalk. The salter has something to explain.
      effects: [{ setFlag: chalk_found }, { removeItem: vinegar }]
    - { verb: test, when: [{ flag: chalk_found }], text: "It has failed once, and that will do." }
    - { verb: test, text: You need vinegar for that. An inn would have some. }
    - verb: [taste, eat]
      text: A little like salt, and a good deal like school. But a report needs a proper TEST.

- id: vinegar
  name: bottle of vinegar
  description: Brown malt vinegar, strong enough to clean a bell. You could POUR it on something.
  onTake:
    - when: { npcIn: hester }
      text: “Take it,” says Hester. “I've gone off it. I've gone off everything but coal.”
  text: Nothing here would be the better for vinegar.

- id: log
  name: keeper's log
  aliases: [logbook, book]
  scenery: true
  description: Thirty-one years in one small, upright hand.
  on:
    - verb: [read, examine, open]
      text: >-
        “Lit at 6.02.” “Lit at 6.00.” “Lit at 5.58.” She was never a minute late. The last entry says, “Wind SW, rising. Patience not in. Words with D.” Then “Lit at”, and a blot, where the pen rested for a long time. It doesn't say that the lamp failed. You might ask her about that.
      effects: [{ setFlag: read_log }]

- id: lamp
  aliases: [dish, burner, light]
  scenery: true
  description:
    - { when: { flag: lamp_lit }, text: "You look, and then for some time you see it wherever else you look." }
    - { when: { flag: lamp_salted }, text: The silver dish is heaped with true salt. You have only to LIGHT it. }
    - text: >-
        A silver dish, as wide as your arms, for burning salt. The draught has had whatever was in it, and left it perfectly clean. If anyone had tried to light it that night, there would be soot.
  on:
    - verb: [fill, put, pour, use]
      with: salt
      text: The salt runs into the silver dish with a long whisper. It wants only a flame.
      effects: [{ setFlag: lamp_salted }, { removeItem: salt }]
    - { verb: fill, text: "{if lamp_salted}The lamp is full.{else}You need true salt for that.{end}" }
    - verb: [turn on, burn, use]
      with: lantern
      when: [{ flag: lamp_salted }, { notFlag: lamp_lit }]
      text: >-
        You tip Hester's flame into the dish. For ten minutes nothing happens, and you understand how a keeper might stand here and trust it. Then one grain turns white, and tells the next, and all the noons that ever lay on the sea get up together.
      effects: [{ setFlag: lamp_lit }]
    - verb: [turn on, burn, use]
      text: >-
        {if lamp_lit}It could not be more lit.{else if lamp_salted}You need a flame in your hand. Hester's lantern would do.{else}The dish is empty. You must FILL it with true salt first.{end}
    - verb: [turn on, burn]
      with: $any
      text: >-
        {if lamp_lit}It could not be more lit.{else if lamp_salted}You need a flame in your hand. Hester's lantern would do.{else}The dish is empty. You must FILL it with true salt first.{end}
    - verb: turn off
      text: "{if lamp_lit}You have closed nine lights, and that is enough.{else}It has been out for a year.{end}"

- id: salt
  name: crock of true salt
  description: Still warm. In the shadow of your hand it gives off a faint light of its own. It belongs in the lamp.
  aliases: [salt]
  text: Every grain of it is for the lamp.
  on:
    - { verb: [eat, taste], text: Every grain of it is for the lamp. }
    - { verb: test, text: It lies quiet. }

- id: lens
  aliases: [hole, socket, prisms, catches, fingerprints]
  scenery: true
  description:
    - { when: { flag: eye_set }, text: "A thousand prisms, all of one mind." }
    - text: >-
        The bull's-eye is missing, the thick glass at the centre that makes the beam. It wasn't broken. Its catches have been undone, and the prisms below have small, sandy fingerprints on them.
  on:
    - verb: [fit, put, use, tie]
      with: eye
      text: It goes home with a sound like a wet finger on a wineglass. You do up the four catches. One of them sticks.
      effects: [{ setFlag: eye_set }, { removeItem: eye }]
    - { verb: tie, text: "{if eye_set}The lens is whole.{else}You need the bull's-eye in your hands for that.{end}" }

- id: eye
  name: bull's-eye
  aliases: [eye, glass, bullseye, bulls eye, bull's eye, bulls-eye, big glass]
  description: >-
    A round of glass as thick as a loaf, without a scratch. Through it your thumb is a ploughed field. It belongs in the lens.
  text: >-
    You look through it at the weave of your sleeve, for longer than you meant to. It belongs at the top of the tower.
  article: the
  on:
    - verb: search
      text: >-
        You look through it at the weave of your sleeve, for longer than you meant to. It belongs at the top of the tower.

- id: matchbox
  aliases: [matches, match, box, rail, something]
  scenery: true
  description: >-
    A matchbox, crushed in the middle by somebody's grip. It held fifty, and you count them, being who you are. Fifty.
  onTake: [{ text: "The matches are a year damp, and you leave them. It is a full box. Not one was struck." }]
  on:
    - { verb: [open, search], text: "Fifty matches, and every head as red as the day that it was dipped." }
