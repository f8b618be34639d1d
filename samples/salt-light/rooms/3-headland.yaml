- id: sheep_down
  name: Sheep Down
  region: Headland
  description: >-
    {if lamp_lit}The sheep have all got up, and are staring east at the tower with their shadows pointing the wrong way. The keeper's garden lies under it.{else}Short turf, and sheep with shadows forty feet long. To the east, past the keeper's garden, the tower stands up white and blind.{end} The burying ground is north, the cliff steps are south, and the village is west.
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
  details:
    - words: [slates, slate, stones, stone, graves, grave, gravestones, wall]
      text: >-
        The mason has ruled his lines on all seven, and cut nothing. The newest stone that is finished says only ANNIS GOSSAGE, and somebody keeps it very clean.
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
  description: >-
    Evening primroses have taken the whole garden. Three straw beehives stand along the wall. The tower door is east{if isLocked(door)}, with a note tacked to it{end}. The cottage is south, the lookout north and the down west.
  items: [hives]
  details:
    - { words: [note], text: "“Davy. If I am out, the key is with the neighbours who left. WIPE YOUR FEET.”" }
  on:
    - { verb: listen, text: Two of the hives are humming. One is not. }
    - { verb: knock, text: "The sound goes all the way up the tower, and comes down again alone." }
  exits:
    north: lookout
    east: { to: tower_foot, door: door }
    south: cottage
    west: sheep_down

- id: cottage
  name: Keeper's Cottage
  region: Headland
  description: >-
    Breakfast for two is still on the table. One chair is pushed in neatly and the other is on its back, and there is a tea stain on the wall at about the height of a tall son. The door frame is covered in pencil marks. The garden is north.
  npcs: [cat]
  details:
    - words: [pencil marks, marks, frame, door frame]
      text: >-
        “Davy, 2.” “Davy, 7.” “Davy, 12, can reach the lamp.” They go up past your head. Beside them is an older ladder, for Maud, and an older one for her father. There is room left for one more.
    - words: [breakfast, table, chair, chairs, stain, tea, tea stain, egg, eggs, teapot]
      text: Two eggs, one with its top off. Whatever he had to tell her, he got about halfway.
  exits:
    north: garden

- id: cliff_steps
  name: Cliff Steps
  region: Headland
  description: >-
    Ninety steps and a rope. {if low_water}From here you can see how far the sea has gone, leaving sands to the south and a ledge of rock pools that runs east to a cave.{else}Below, the tide has left only a rind of shingle, and somewhere to the east it is booming in a cave.{end} The shingle is down, and the turf north.
  details:
    - words: [rope, cliff, rind]
      text: It is polished dark at two heights, one of them about that of a child of nine.
  exits:
    north: sheep_down
    down: shingle
