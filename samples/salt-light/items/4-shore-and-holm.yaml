- id: boot
  name: child's boot
  aliases: [crack]
  scenery: true
  description: Still laced. She must have pulled her foot out of it, in the dark, with the water coming in.
  onTake: [{ text: It is jammed for good. She was lucky to leave only that. }]

- id: pillow
  name: glass
  aliases: [eye, bull's-eye, bullseye, big glass, pillow]
  description: It is the bull's-eye, all right, and she has made it very warm.
  scenery: true
  on:
    - verb: [take, pull, move]
      text: The glass is under a quarter of a ton of seal, and she shows you a tooth. She will have to want to move.

- id: stem_post
  name: stem post
  aliases: [ribs, bones, wreck, footprints, boots, weed, name, boat, timbers]
  scenery: true
  on:
    - verb: [examine, read, search, pull, move]
      text: >-
        Weed covers the place where her name would be. It would come away with one pull, and whoever comes here has never pulled it. You do. GOOD INTENT, it says, and under that, J. CRAKE.
      effects: [{ setFlag: found_good_intent }]

- id: bell
  name: curfew bell
  aliases: [rope]
  scenery: true
  description: >-
    Round the lip it says, I CALL THE NIGHT. {if clapper_hung}The clapper hangs ready.{else}Inside is a bare hook, where you could HANG a clapper if you had one.{end}
  on:
    - verb: [fit, put, use, tie]
      with: clapper
      text: You ease it on to its hook, holding it as you would a sleeping dog's collar.
      effects: [{ setFlag: clapper_hung }, { removeItem: clapper }]
    - { verb: [ring, pull, use, attack, push], effects: [{ startScene: at_the_rope }] }
    - { verb: tie, text: "{if clapper_hung}The bell is ready.{else}You need its clapper for that.{end}" }

- id: clapper
  aliases: [tongue, float, glass float, line]
  description: The iron tongue of the curfew bell. She threw it down a well, but she tied a float to it first.
  text: It belongs in the bell house, on the Holm.

- id: well
  aliases: [shaft, water, brim]
  scenery: true
  description:
    - when: [{ flag: clapper_found }]
      text: "{if low_water}The water has gone down with the tide.{else}Black, brimming and very cold.{end}"
    - when: [{ flag: low_water }]
      text: >-
        Thirty feet down, a green glass float bobs on the water, with something heavy tied under it. The water is salt. At high tide it must come right up to your hand.
    - text: Black, brimming and very cold. A green glass float is nudging the brim, within easy reach.
  on:
    - verb: [enter, climb, jump, swim]
      text: Your duties are set out in eleven paragraphs, and that is in none of them.
    - { verb: [put, throw], with: $any, text: Enough has been thrown down there. }

- id: float
  name: glass float
  aliases: [line, clapper, tongue]
  description: >-
    {if low_water}Thirty feet down, it bobs on the water, with something heavy tied under it.{else}It nudges the brim, with something heavy tied under it.{end}
  scenery: true
  on:
    - verb: [take, pull, move]
      when: [{ notFlag: low_water }]
      text: >-
        You catch the float and haul in the line, and up comes the tongue of the bell, streaming. It is surprisingly light, for the whole of the night.
      effects: [{ giveItem: clapper }, { removeItem: float }, { setFlag: clapper_found }]
    - verb: [take, pull, move]
      text: It is thirty feet down, riding on the water. What goes down with the tide must come up with it.
