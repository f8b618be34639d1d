format: 2
title: The Goblin Maze
author: The Worldwright authors
x-summary: Fights, gear and a goblin king, for one to four players.
welcomeMessage: >-
  Goblins have stolen the bell of Nether Tolling, and every spoon in the village besides. Nobody has been on time, or had soup, for a week. Go down the old mine and bring the bell home. Peek before you walk in.
startRoom: mouth
players: { min: 1, max: 4, turnOrder: free }

counters:
  # How cross the goblins are. Won fights raise it, and the monsters grow with it.
  - { id: alarm, initial: 0, min: 0, max: 6 }

combat:
  difficulty: normal
  # One sheet a seat. Someone who plays alone is the Blacksmith.
  sheets:
    - name: Blacksmith
      health: 40
      mana: 4
      speed: 5
      attack: 6
      defense: 1
      magic: 2
      abilities: [anvil_blow, second_wind]
      equipment: [hammer, apron, tonic, tonic]
    - name: Hedge Witch
      health: 32
      mana: 12
      speed: 6
      attack: 4
      magic: 6
      row: back
      resist: { poison: 50 }
      abilities: [spark, nettle_storm, poultice]
      equipment: [sling, tonic, nettle_tea]
    - name: Poacher
      health: 36
      mana: 4
      speed: 8
      attack: 6
      defense: 1
      row: back
      abilities: [barbed_shot, snare]
      equipment: [sling, tonic, tonic]
    - name: Bell-ringer
      health: 42
      mana: 8
      speed: 4
      attack: 5
      defense: 1
      magic: 4
      abilities: [rousing_hymn, poultice]
      equipment: [hammer, apron, tonic]

  # For the rooms that have no "encounters" of their own. The start and the ways out are spared.
  wandering:
    chance: 40
    table:
      - { encounter: rats, weight: 2, maxDepth: 3 }
      - { encounter: patrol, weight: 3, minDepth: 2 }

  scaling:
    statsPerDepth: 3
    depthPerMonster: 5
    progress: alarm
    statsPerProgress: 3
    progressPerMonster: 6

ranks:
  perfect: Toast of Nether Tolling
  victory: Bell-bringer
  other: Well-meaning Villager

# A death finishes that player alone. The rest of the party plays on.
death:
  ending: soup
  instructions: >-
    Begin with the blow that did it, and name who struck it. No gore: the goblins are already arguing about onions. If others still stand, close on them going on.

endGame:
  win:
    endCondition: win
    instructions: >-
      Begin with daylight. Let the bell ring once, slightly flat. Name anyone who did not come back up.
  end:
    endCondition: end
    instructions: >-
      Begin with wet boots and clinking pockets. Nobody blames anybody aloud. Close on the empty bell tower.
