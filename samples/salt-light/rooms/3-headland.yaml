- id: sheep_down
  name: Sheep Down
  region: Headland
  description:
    - when: { flag: lamp_lit }
      text: >-
        The sheep have all got up, and are staring east at the tower with their shadows pointing the wrong way. The keeper's garden lies under it. The burying ground is north, the cliff steps are south, and the village is west.
    - text: >-
        Short turf, and sheep with shadows forty feet long. To the east, past the keeper's garden, the tower stands up white and blind. The burying ground is north, the cliff steps are south, and the village is west.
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
    Most of the stones here have nobody under them, and say so. Against the wall lean seven new slates. The road that they came by goes north, a path goes east to the lookout, and the down is south.
  items: [slates]
  exits:
    east: lookout
    south: sheep_down
    north: slate_road

- id: lookout
  name: The Lookout
  region: Headland
  description: >-
    A bench, worn pale, and a brass telescope on a post. Nobody has needed to aim it for a year. The garden is south, and the burying ground west.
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
        Evening primroses have taken the whole garden. Three straw beehives stand along the wall. The tower door is open to the east, the cottage is south, the lookout north and the down west.
    - text: >-
        Evening primroses have taken the whole garden. Three straw beehives stand along the wall. The tower door is east, with a note tacked to it. The cottage is south, the lookout north and the down west.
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
    Breakfast for two is still on the table. One chair is pushed in neatly and the other is on its back, and there is a tea stain on the wall at about the height of a tall son. The door frame is covered in pencil marks. The garden is north.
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
        Ninety steps and a rope. From here you can see how far the sea has gone, leaving sands to the south and a ledge of rock pools that runs east to a cave. The shingle is down, and the turf north.
    - text: >-
        Ninety steps and a rope. Below, the tide has left only a rind of shingle, and somewhere to the east it is booming in a cave. The shingle is down, and the turf north.
  items: [handrope]
  exits:
    north: sheep_down
    down: shingle
