- id: slate_road
  name: Slate Road
  description: >-
    Two ruts, worn by sledges, go over the shoulder of the hill. Every gravestone on Ansey has come down this way, and one or two that fell off are still lying in the bracken. The quarry is north, and the burying ground south.
  region: Quarry
  details:
    - words: [fallen gravestones, gravestones, stones, gravestone, bracken, ruts]
      text: BELOVED, says one, and the bracken has the rest. The other is a spelling mistake.
  exits:
    south: burying_ground
    north: quarry_floor

- id: quarry_floor
  name: Quarry Floor
  description: >-
    The hill stands between you and the sun, and your eyes hardly know what to do with the rest. Blue dusk, blue slate, and a flooded pit. The mason's shed is west. A powder house stands well apart to the north, a tunnel called the Level goes east, and the road is south.
  region: Quarry
  details:
    - words: [flooded pit, pit, water, slate]
      text: Perfectly still. It is the only water on Ansey with no sunset in it, and you look for a good while.
    - words: [powder house, house, door, notice]
      text: >-
        It has no window, and NO NAKED LIGHTS on the door. The mason must have had some other way of seeing in there.
  exits:
    south: slate_road
    west: masons_shed
    north:
      to: powder_house
      when: { not: { hasItem: lantern } }
      blockedText: >-
        NO NAKED LIGHTS, says the door, BY ORDER. You have never disobeyed a notice in your life. You would have to DROP the lantern first, and find something else to see by.
    east: the_level

- id: masons_shed
  name: Mason's Shed
  description: >-
    Mallets and chisels hang in order of size, each in front of its own painted outline. One slate lies on the bench, lettered but not finished. The quarry is east.
  region: Quarry
  items: [jar]
  details:
    - words: [eighth slate, slate, bench, stone]
      text: >-
        ENOCH VANE, MASON, WHO DIED IN THE NIGHT OF THE 14TH OCTOBER. The year is cut too, and it is last year's. He has got as far as the W of one more word.
    - words: [chisels, mallets, tools, outline]
      text: All oiled, and all put away. It is the shed of a man who does not want to be any trouble.
  exits:
    east: quarry_floor

- id: powder_house
  name: Powder House
  description: >-
    A cell with walls a yard thick and a roof like a hat, made to come off easily. It smells of bad eggs. Against the back wall is a locker with copper hinges. The way out is south.
  region: Quarry
  dark: true
  items: [locker]
  exits:
    south: quarry_floor

- id: the_level
  name: The Level
  description: >-
    A tunnel, dead straight, with a barrow plank down the middle. Three hundred years of quarrymen have cut their names in the walls, and the last forty names are all in one hand. It runs east and west.
  region: Quarry
  dark: true
  details:
    - words: [names, walls, wall, plank, tunnel]
      text: >-
        He cut each of them when its owner died or went to the mainland, so that nobody should be left off. There is nobody left to cut his.
  exits:
    west: quarry_floor
    east: morning_side

- id: morning_side
  name: Morning Side
  description: >-
    A ledge on the back of the island, with a kitchen chair on it. There is no sunset here, and no bar, and no boat. There is only the eastern sky, deep and clean, with night standing in it like someone in a doorway. The Level is west.
  region: Quarry
  npcs: [enoch]
  details:
    - words: [notch, star, night, ledge]
      text: A nick in the rocks, with nothing over it. If you look a little to one side, there is very nearly something.
  on:
    - { verb: listen, text: "His breathing, like a saw in wet wood. From here you can't hear the wave at all." }
  exits:
    west: the_level
