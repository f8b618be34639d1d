# How a game ends.

- name: the first ending that holds wins, in file order
  world:
    game: { title: T }
    rooms: [{ id: hall }]
    endings:
      - { id: late, when: [{ counter: turns, atLeast: 1 }, { counter: turns, atLeast: 9 }] }
      - { id: zinc, when: [{ counter: turns, atLeast: 1 }], text: Zinc falls. }
      - { id: amber, victory: true, when: [{ counter: turns, atLeast: 1 }], text: Amber rises. }
  plays:
    - { commands: [], expect: { status: running, turns: 0, outcome: null, ending: null, rank: null, finale: null } }
    - {
        commands: [wait],
        expect: { status: over, outcome: lost, ending: zinc, prints: [Zinc falls.], neverPrints: [Amber rises.] },
      }

- name: an ending sees the quest that was completed in the same turn
  world:
    game: { title: T }
    rooms: [{ id: hall, items: [gem] }]
    items: [{ id: gem }]
    quests: [{ id: find, stages: [{ objective: Get it., when: [{ hasItem: gem }] }] }]
    endings: [{ id: rich, victory: true, when: [{ quest: find }] }]
  plays:
    - { commands: [take gem], expect: { status: over, turns: 1, outcome: won, ending: rich } }

- name: endings are resolved on turn 0, after the world settles
  world:
    game: { title: T }
    rooms: [{ id: hall }]
    triggers: [{ id: fate, when: [{ inRoom: hall }], effects: [{ setFlag: doomed }] }]
    endings: [{ id: doom, when: [{ flag: doomed }] }]
  plays:
    - { commands: [], expect: { status: over, turns: 0, outcome: lost, ending: doom, prints: ["Turns: 0"] } }

- name: an ending with no `when` is reached only by an effect, and gives it a title, text and rank
  world:
    game: { title: T, ranks: { perfect: Gold, victory: Silver, other: Lead } }
    rooms: [{ id: hall }]
    actions: [{ id: bow, phrases: [bow], effects: [{ type: win-game, ending: encore }] }]
    endings: [{ id: encore, title: Curtain Call, victory: true, text: Roses rain down., rank: Star }]
  plays:
    - { commands: [wait], expect: { status: running } }
    - {
        commands: [bow],
        expect: { outcome: won, ending: encore, rank: Star, prints: [Curtain Call, Roses rain down., "Rank: Star"] },
      }

- name: an effect may not name an ending that states another outcome
  world:
    game: { title: T }
    rooms: [{ id: hall }]
    actions: [{ id: bow, phrases: [bow], effects: [{ type: lose-game, ending: encore }] }]
    endings: [{ id: encore, victory: true }]
  problem: { severity: error, file: actions.yaml, mentions: encore }

- name: the three terminal effects give the three outcomes, as a mapping or as a word alone
  world:
    game: { title: T }
    rooms: [{ id: hall }]
    actions:
      - { id: cheer, phrases: [cheer], effects: [{ type: win-game }] }
      - { id: weep, phrases: [weep], effects: [lose-game] }
      - { id: shrug, phrases: [shrug], effects: [end-game] }
  plays:
    - { commands: [cheer], expect: { status: over, turns: 1, outcome: won, ending: null, finale: { win: [player] } } }
    - { commands: [weep], expect: { status: over, turns: 1, outcome: lost, ending: null, finale: { lose: [player] } } }
    - { commands: [shrug], expect: { status: over, turns: 1, outcome: ended, ending: null, finale: { end: [player] } } }

- name: an ending states its outcome with `victory` or with `outcome`
  world:
    game: { title: T }
    rooms: [{ id: hall, exits: { north: bog, south: inn, east: peak } }, { id: bog }, { id: inn }, { id: peak }]
    endings:
      - { id: sunk, victory: false, when: [{ inRoom: bog }] }
      - { id: asleep, outcome: ended, when: [{ inRoom: inn }] }
      - { id: aloft, outcome: won, when: [{ inRoom: peak }] }
  plays:
    - { commands: [north], expect: { outcome: lost, ending: sunk } }
    - { commands: [south], expect: { outcome: ended, ending: asleep } }
    - { commands: [east], expect: { outcome: won, ending: aloft } }

- name: a terminal effect stops nothing, and the summary counts the quest that its turn finished
  world:
    game: { title: T }
    rooms: [{ id: hall }]
    actions: [{ id: bow, phrases: [bow], effects: [win-game, { setFlag: bowed }] }]
    quests: [{ id: show, stages: [{ objective: Bow., when: [{ flag: bowed }] }] }]
  plays:
    - {
        commands: [bow],
        expect: { outcome: won, flags: [bowed], quests: { show: completed }, prints: ["Quests completed: 1 / 1"] },
      }

- name: the terminal effect that ran first is taken before later ones and before any ending with a `when`
  world:
    game: { title: T }
    rooms: [{ id: hall }]
    actions: [{ id: shrug, phrases: [shrug], effects: [end-game, lose-game] }]
    endings: [{ id: glory, victory: true, when: [{ counter: turns, atLeast: 1 }] }]
  plays:
    - { commands: [shrug], expect: { status: over, outcome: ended, ending: null } }

- name: the summary shows turns, completed quests out of all quests, score and rank
  world:
    game:
      {
        title: T,
        counters: [{ id: coins, initial: 7 }],
        score: coins,
        ranks: { perfect: Gold, victory: Silver, other: Lead },
      }
    rooms: [{ id: hall }]
    quests:
      - { id: done, stages: [{ objective: Be here., when: [{ inRoom: hall }] }] }
      - { id: spoilt, failWhen: [{ inRoom: hall }], stages: [{ objective: Stay away. }] }
      - { id: unmet, autoStart: false, stages: [{ objective: Rest. }] }
    endings: [{ id: dusk, victory: true, when: [{ counter: turns, atLeast: 2 }] }]
  plays:
    - { commands: [wait, wait], expect: { prints: ["Turns: 2\nQuests completed: 1 / 3\nScore: 7\nRank: Silver"] } }

- name: the end screen has bars to fit the title, at least 12, the trimmed text, and no score unless one is declared
  world:
    game: { title: T, ranks: { perfect: Gold, victory: Silver, other: Lead } }
    rooms: [{ id: hall, exits: { north: bog, south: inn } }, { id: bog }, { id: inn }]
    endings:
      - { id: short, title: Mud, when: [{ inRoom: bog }], text: "Glug.  \n\n" }
      - { id: long, title: A Warm Bed, when: [{ inRoom: inn }], text: Snore. }
  plays:
    - {
        commands: [north],
        expect:
          { prints: ["════════════\n  Mud\n════════════\nGlug.\n\nTurns: 1\n", "Rank: Lead"], neverPrints: ["Score:"] },
      }
    - { commands: [south], expect: { prints: ["════════════════\n  A Warm Bed\n════════════════\nSnore.\n"] } }

- name: the rank is perfect for a win with every quest, victory for another win, and other for the rest
  world:
    game: { title: T, ranks: { perfect: Gold, victory: Silver, other: Lead } }
    rooms: [{ id: hall, items: [gem] }]
    items: [{ id: gem }]
    actions:
      - { id: cheer, phrases: [cheer], effects: [win-game] }
      - { id: weep, phrases: [weep], effects: [lose-game] }
      - { id: shrug, phrases: [shrug], effects: [end-game] }
    quests: [{ id: find, stages: [{ objective: Get it., when: [{ hasItem: gem }] }] }]
  plays:
    - { commands: [take gem, cheer], expect: { rank: Gold, players: [{ rank: Gold }] } }
    - { commands: [cheer], expect: { rank: Silver } }
    - { commands: [take gem, weep], expect: { rank: Lead } }
    - { commands: [take gem, shrug], expect: { rank: Lead } }

- name: a win in a world with no quests is not perfect
  world:
    game: { title: T, ranks: { perfect: Gold, victory: Silver, other: Lead } }
    rooms: [{ id: hall }]
    actions: [{ id: cheer, phrases: [cheer], effects: [win-game] }]
  plays:
    - { commands: [cheer], expect: { outcome: won, rank: Silver } }

- name: by default the game ends for all, and the others get the same outcome, no ending and their own rank
  world:
    game: { title: T, ranks: { perfect: Gold, victory: Silver, other: Lead } }
    rooms: [{ id: hall }]
    actions: [{ id: bow, phrases: [bow], effects: [{ type: win-game, ending: encore }] }]
    endings: [{ id: encore, victory: true, rank: Star }]
  plays:
    - players: [ada, bo]
      commands: ["bo: bow"]
      expect:
        {
          status: over,
          outcome: won,
          ending: encore,
          rank: Star,
          finale: { win: [ada, bo] },
          players: [{ outcome: won, ending: null, rank: Silver }, { outcome: won, ending: encore, rank: Star }],
        }

- name: othersOutcome goes to the other players, and each is a subject of the block for their own outcome
  world:
    game: { title: T }
    rooms: [{ id: hall }]
    actions: [{ id: bow, phrases: [bow], effects: [{ type: win-game, ending: encore, othersOutcome: lost }] }]
    endings: [{ id: encore, victory: true, text: "Roses for {player}." }]
  plays:
    - players: [cy, bo, ada]
      commands: ["bo: bow"]
      expect:
        {
          status: over,
          outcome: won,
          finale: { win: [bo], lose: [cy, ada] },
          prints: [Roses for bo.],
          players: [{ outcome: lost, ending: null }, { outcome: won, ending: encore }, { outcome: lost, ending: null }],
        }

- name: with endScope players just the one who satisfies it finishes, keeps what they hold, and is locked out
  world:
    game: { title: T, startItems: [gem] }
    rooms: [{ id: hall }]
    items: [{ id: gem }]
    actions: [{ id: flee, phrases: [flee], effects: [{ type: win-game, endScope: players }] }]
  plays:
    - players: [ada, bo]
      commands: ["ada: flee", "ada: drop gem", "ada: wait", "bo: wait"]
      expect:
        {
          status: running,
          turns: 2,
          outcome: null,
          finale: { win: [ada] },
          items: { gem: "player:ada" },
          players: [{ outcome: won }, { outcome: null }],
        }
    - { commands: [flee], expect: { status: over, outcome: won } }

- name: when all have finished personally the game takes what they share, else ended and no ending
  world:
    game: { title: T, ranks: { perfect: Gold, victory: Silver, other: Lead } }
    rooms: [{ id: hall }]
    actions:
      - { id: sail, phrases: [sail], effects: [{ type: win-game, ending: sea, endScope: players }] }
      - { id: fly, phrases: [fly], effects: [{ type: win-game, ending: sky, endScope: players }] }
      - { id: sink, phrases: [sink], effects: [{ type: lose-game, endScope: players }] }
    endings: [{ id: sea, victory: true, rank: Sailor }, { id: sky, victory: true, rank: Pilot }]
  plays:
    - {
        players: [ada, bo],
        commands: ["ada: sail", "bo: sail"],
        expect: { status: over, outcome: won, ending: sea, rank: Sailor, finale: { win: [bo] } },
      }
    - {
        players: [ada, bo],
        commands: ["ada: sail", "bo: fly"],
        expect: { status: over, outcome: won, ending: null, rank: Silver },
      }
    - players: [ada, bo]
      commands: ["ada: sail", "bo: sink"]
      expect:
        {
          status: over,
          outcome: ended,
          ending: null,
          rank: Lead,
          players: [{ outcome: won, rank: Sailor }, { outcome: lost, rank: Lead }],
        }

- name: a finished player's outcome never changes when the game ends later
  world:
    game: { title: T }
    rooms: [{ id: hall }]
    actions:
      - { id: sink, phrases: [sink], effects: [{ type: lose-game, endScope: players }] }
      - { id: cheer, phrases: [cheer], effects: [win-game] }
  plays:
    - players: [ada, bo, cy]
      commands: ["ada: sink", "bo: cheer"]
      expect:
        {
          status: over,
          outcome: won,
          finale: { win: [bo, cy] },
          players: [{ outcome: lost }, { outcome: won }, { outcome: won }],
        }

- name: a named ending lends endScope and othersOutcome only where the effect has none
  world:
    game: { title: T }
    rooms: [{ id: hall }]
    actions:
      - { id: sail, phrases: [sail], effects: [{ type: win-game, ending: sea }] }
      - { id: ferry, phrases: [ferry], effects: [{ type: win-game, ending: sea, endScope: game }] }
      - { id: reign, phrases: [reign], effects: [{ type: win-game, ending: crown }] }
      - { id: spare, phrases: [spare], effects: [{ type: win-game, ending: crown, othersOutcome: ended }] }
    endings:
      - { id: sea, victory: true, scope: player, endScope: players }
      - { id: crown, victory: true, scope: player, othersOutcome: lost }
  plays:
    - {
        players: [ada, bo],
        commands: ["ada: sail"],
        expect: { status: running, players: [{ outcome: won }, { outcome: null }] },
      }
    - {
        players: [ada, bo],
        commands: ["ada: ferry"],
        expect: { status: over, players: [{ outcome: won }, { outcome: won }] },
      }
    - {
        players: [ada, bo],
        commands: ["ada: reign"],
        expect: { status: over, players: [{ outcome: won }, { outcome: lost }] },
      }
    - {
        players: [ada, bo],
        commands: ["ada: spare"],
        expect: { status: over, players: [{ outcome: won }, { outcome: ended }] },
      }

- name: all players satisfy a terminal effect written in a quest
  world:
    game: { title: T }
    rooms: [{ id: hall, items: [gem] }]
    items: [{ id: gem }]
    quests:
      [
        {
          id: find,
          stages: [{ objective: Get it., when: [{ hasItem: gem }] }],
          effects: [{ type: win-game, ending: rich }],
        },
      ]
    endings: [{ id: rich, victory: true }]
  plays:
    - {
        players: [ada, bo],
        commands: ["bo: take gem"],
        expect: { status: over, players: [{ ending: rich }, { ending: rich }] },
      }

- name: all players satisfy a game trigger's terminal effect, and only its own player a player trigger's
  world:
    game: { title: T }
    rooms: [{ id: hall, exits: { north: bog, south: pit } }, { id: bog }, { id: pit }]
    triggers:
      - { id: shared, when: [{ inRoom: bog }], effects: [{ type: lose-game, ending: sunk }] }
      - { id: own, scope: player, when: [{ inRoom: pit }], effects: [{ type: lose-game, ending: sunk }] }
    endings: [{ id: sunk, victory: false }]
  plays:
    - {
        players: [ada, bo],
        commands: ["bo: north"],
        expect: { status: over, players: [{ ending: sunk }, { ending: sunk }] },
      }
    - {
        players: [ada, bo],
        commands: ["bo: south"],
        expect: { status: over, players: [{ outcome: lost, ending: null }, { ending: sunk }] },
      }

- name: one effect that ran for several players in a turn is one ending for all of them
  world:
    game: { title: T }
    rooms: [{ id: hall, exits: { up: roof } }, { id: roof }]
    triggers:
      - {
          id: flood,
          scope: player,
          when: [{ inRoom: roof }, { counter: turns, equals: 2 }],
          effects: [{ type: win-game, othersOutcome: lost }],
        }
  plays:
    - {
        players: [ada, bo, cy],
        commands: ["cy: up", "ada: up"],
        expect: { status: over, outcome: won, finale: { win: [ada, cy], lose: [bo] } },
      }

- name: a game-scope ending is satisfied by all, a player-scope ending by those it holds for
  world:
    game: { title: T }
    rooms: [{ id: hall, exits: { north: inn, up: roof } }, { id: inn }, { id: roof }]
    endings:
      - { id: feast, victory: true, when: [{ inRoom: inn }] }
      - { id: race, victory: true, scope: player, othersOutcome: lost, when: [{ inRoom: roof }] }
  plays:
    - {
        players: [ada, bo],
        commands: ["bo: north"],
        expect: { status: over, players: [{ ending: feast }, { ending: feast }] },
      }
    - players: [ada, bo]
      commands: ["bo: up"]
      expect:
        {
          status: over,
          outcome: won,
          ending: race,
          players: [{ outcome: lost, ending: null }, { outcome: won, ending: race }],
        }

- name: a personal ending does not stop step 3, and the blocks of the turn are one finale
  world:
    game: { title: T }
    rooms: [{ id: hall, exits: { up: roof } }, { id: roof }]
    endings:
      - { id: dry, victory: true, scope: player, endScope: players, when: [{ inRoom: roof }], text: "Dry: {player}." }
      - { id: wet, when: [{ counter: turns, atLeast: 1 }], text: "Wet: {player}." }
  plays:
    - players: [ada, bo]
      commands: ["bo: up"]
      expect:
        {
          status: over,
          outcome: lost,
          ending: wet,
          finale: { win: [bo], lose: [ada] },
          prints: ["Dry: bo.", "Wet: ada."],
        }

- name: an ending that holds only for a finished player is skipped
  world:
    game: { title: T }
    rooms: [{ id: hall, exits: { down: pit } }, { id: pit }]
    endings:
      - { id: fell, scope: player, endScope: players, when: [{ inRoom: pit }] }
      - { id: cavein, when: [{ inRoom: pit }] }
  plays:
    - {
        players: [ada, bo],
        commands: ["ada: down", "bo: wait"],
        expect: { status: running, turns: 2, players: [{ ending: fell }, { outcome: null }] },
      }

- name: the world does not settle again after a player finishes
  world:
    game: { title: T }
    rooms: [{ id: hall }]
    actions: [{ id: flee, phrases: [flee], effects: [{ type: end-game, endScope: players }] }]
    triggers: [{ id: lonely, when: [{ counter: playersLeft, equals: 1 }], effects: [{ setFlag: alone }] }]
  plays:
    - { players: [ada, bo], commands: ["ada: flee"], expect: { flags: [] } }
    - { players: [ada, bo], commands: ["ada: flee", "bo: wait"], expect: { flags: [alone] } }

- name: a block's instructions are never shown to players
  world:
    game: { title: T, endGame: { win: { endCondition: win, instructions: Mention the walrus. } } }
    rooms: [{ id: hall }]
    actions: [{ id: cheer, phrases: [cheer], effects: [win-game] }]
  plays:
    - { commands: [cheer], expect: { outcome: won, finale: { win: [player] }, neverPrints: [walrus] } }
