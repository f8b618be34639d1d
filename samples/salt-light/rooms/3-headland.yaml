- id: sheep_down
  name: Sheep Down
  region: Headland
  description:
    - when: { flag: lamp_lit }
      text: >-
        The sheep have all got up, and are staring east at the tower with their shadows pointing the wrong way. The
        keeper's garden lies under it. The burying ground is north, the cliff steps are south, and the village is west.
    - text: >-
        Short turf, and sheep with shadows forty feet long. To the east, past the keeper's garden, the tower stands up
        white and blind. The burying ground is north, the cliff steps are south, and the village is west.
  items: [sheep]
  exits:
    north: burying_ground
    east: garden
    south: cliff_steps
    west: steep_street

- id: burying_ground
  name: Burying Ground
  region: Headland
  description: >-
    Most of the stones here have nobody under them, and say so. Against the wall lean seven new slates. A path goes east
    to the lookout, and the down is south.
  items: [slates]
  exits:
    east: lookout
    south: sheep_down
    north: slate_road

- id: lookout
  name: The Lookout
  region: Headland
  description: >-
    A bench, worn pale, and a brass telescope on a post. Nobody has needed to aim it for a year. The garden is south,
    and the burying ground west.
  items: [telescope]
  exits:
    south: garden
    west: burying_ground

- id: garden
  name: Keeper's Garden
  region: Headland
  description:
    - when: { flag: tower_open }
      text: >-
        Evening primroses have taken the whole garden. Three straw beehives stand along the wall. The tower door is open
        to the east, the cottage is south, the lookout north and the down west.
    - text: >-
        Evening primroses have taken the whole garden. Three straw beehives stand along the wall. The tower door is
        east, with a note tacked to it. The cottage is south, the lookout north and the down west.
  items: [hives, note, door]
  exits:
    north: lookout
    east:
      - to: tower_foot
        when: { flag: tower_open }
      - to: tower_foot
        when: { hasItem: key }
        text: The key is sticky, but it turns. You leave it in the lock.
        effects: [{ setFlag: tower_open }, { removeItem: key }]
        blockedText: The door is locked. There is a note on it.
    south: cottage
    west: sheep_down

- id: cottage
  name: Keeper's Cottage
  region: Headland
  description: >-
    Breakfast for two is still on the table. One chair is pushed in neatly and the other is on its back, and there is a
    tea stain on the wall at about the height of a tall son. The door frame is covered in pencil marks. The garden is
    north.
  items: [marks, breakfast]
  npcs: [cat]
  exits:
    north: garden

- id: cliff_steps
  name: Cliff Steps
  region: Headland
  description:
    - when: { flag: low_water }
      text: >-
        Ninety steps and a rope. From here you can see how far the sea has gone, leaving sands to the south and a ledge
        of rock pools that runs east to a cave. The shingle is down, and the turf north.
    - text: >-
        Ninety steps and a rope. Below, the tide has left only a rind of shingle, and somewhere to the east it is
        booming in a cave. The shingle is down, and the turf north.
  items: [handrope]
  exits:
    north: sheep_down
    down: shingle

- id: slate_road
  name: Slate Road
  description: >-
    Two ruts, worn by sledges, go over the shoulder of the hill. Every gravestone on Ansey
    has come down this way, and one or two that fell off are still lying in the bracken.
    The quarry is north, and the burying ground south.
  region: Quarry
  items: [fallen_stones]
  exits:
    south: burying_ground
    north: quarry_floor

- id: quarry_floor
  name: Quarry Floor
  description: >-
    The hill stands between you and the sun, and your eyes hardly know what to do with the
    rest. Blue dusk, blue slate, and a flooded pit. The mason's shed is west. A powder
    house stands well apart to the north, a tunnel called the Level goes east, and the
    road is south.
  region: Quarry
  items: [pit]
  exits:
    south: slate_road
    west: masons_shed
    north:
      to: powder_house
      when:
        - not:
            - hasItem: lantern
      blockedText: >-
        NO NAKED LIGHTS, says the door, BY ORDER. You have never disobeyed a notice in
        your life. You would have to DROP the lantern first, and find something else to
        see by.
    east: the_level

- id: masons_shed
  name: Mason's Shed
  description: >-
    Mallets and chisels hang in order of size, each in front of its own painted outline.
    One slate lies on the bench, lettered but not finished. The quarry is east.
  region: Quarry
  items: [jar, eighth_slate, chisels]
  exits:
    east: quarry_floor

- id: powder_house
  name: Powder House
  description: >-
    A cell with walls a yard thick and a roof like a hat, made to come off easily. It
    smells of bad eggs. Against the back wall is a locker with copper hinges. The way out
    is south.
  region: Quarry
  dark: true
  items: [locker]
  exits:
    south: quarry_floor

- id: the_level
  name: The Level
  description: >-
    A tunnel, dead straight, with a barrow plank down the middle. Three hundred years of
    quarrymen have cut their names in the walls, and the last forty names are all in one
    hand. It runs east and west.
  region: Quarry
  dark: true
  items: [names]
  exits:
    west: quarry_floor
    east: morning_side

- id: morning_side
  name: Morning Side
  description: >-
    A ledge on the back of the island, with a kitchen chair on it. There is no sunset
    here, and no bar, and no boat. There is only the eastern sky, deep and clean, with
    night standing in it like someone in a doorway. The Level is west.
  region: Quarry
  npcs: [enoch]
  exits:
    west: the_level
