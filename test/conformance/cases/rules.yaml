# Quests, triggers, conditions, effects and the order of a turn.

- name: a quest starts on turn 0, or when startWhen holds, or with autoStart false by an effect
  world:
    game: { title: T }
    rooms: [{ id: hall }]
    actions: [{ id: vow, phrases: [vow], effects: [{ startQuest: sworn }] }]
    quests:
      - { id: open, stages: [{ objective: Rest. }] }
      - { id: later, startWhen: [{ counter: turns, atLeast: 1 }], stages: [{ objective: Rest. }] }
      - { id: sworn, autoStart: false, stages: [{ objective: Rest. }] }
  plays:
    - { commands: [], expect: { quests: { open: active, later: inactive, sworn: inactive } } }
    - { commands: [wait], expect: { quests: { open: active, later: active, sworn: inactive } } }
    - { commands: [vow], expect: { quests: { sworn: active } } }

- name: stages finish in order, several in one turn, and stay finished
  world:
    game: { title: T }
    rooms: [{ id: hall, items: [cup, gem] }]
    items: [{ id: cup }, { id: gem }]
    quests:
      - id: hoard
        stages:
          - { objective: Cup., when: [{ hasItem: cup }], effects: [{ setFlag: one }] }
          - { objective: Gem., when: [{ hasItem: gem }], effects: [{ setFlag: two }] }
        effects: [{ setFlag: whole }]
  plays:
    - { commands: [take gem], expect: { quests: { hoard: active }, flags: [] } }
    - { commands: [take gem, take cup], expect: { quests: { hoard: completed }, flags: [one, two, whole] } }
    - { commands: [take cup, drop cup, take gem], expect: { quests: { hoard: completed } } }

- name: failWhen is tested before the stage, and only for an active quest
  world:
    game: { title: T }
    rooms: [{ id: hall }]
    quests:
      - {
          id: tie,
          failWhen: [{ counter: turns, equals: 1 }],
          stages: [{ objective: Wait., when: [{ counter: turns, equals: 1 }] }],
        }
      - { id: unmet, autoStart: false, failWhen: [{ inRoom: hall }], stages: [{ objective: Rest. }] }
      - {
          id: early,
          failWhen: [{ counter: turns, equals: 1 }],
          stages: [{ objective: Be here., when: [{ inRoom: hall }] }],
        }
  plays:
    - { commands: [wait], expect: { quests: { tie: failed, unmet: inactive, early: completed } } }

- name: a quest with no stages, or at a stage with no `when`, does not finish by itself
  world:
    game: { title: T }
    rooms: [{ id: hall }]
    quests: [{ id: bare }, { id: vague, stages: [{ objective: Rest. }] }]
  plays:
    - { commands: [wait], expect: { quests: { bare: active, vague: active } } }

- name: completeQuest skips the stages left and runs the quest's effects once, even for an inactive quest
  world:
    game: { title: T, counters: [{ id: pay }] }
    rooms: [{ id: hall }]
    actions: [{ id: cheat, phrases: [cheat], effects: [{ completeQuest: job }] }]
    quests:
      [
        {
          id: job,
          autoStart: false,
          stages: [{ objective: Toil., effects: [{ setFlag: toiled }] }],
          effects: [{ addCounter: pay }],
        },
      ]
  plays:
    - { commands: [cheat, cheat], expect: { quests: { job: completed }, counters: { pay: 1 }, flags: [] } }

- name: completed and failed are final
  world:
    game: { title: T }
    rooms: [{ id: hall }]
    actions:
      - { id: pass, phrases: [pass], effects: [{ completeQuest: job }, { failQuest: job }, { startQuest: job }] }
      - { id: botch, phrases: [botch], effects: [{ failQuest: job }, { startQuest: job }, { completeQuest: job }] }
    quests: [{ id: job, autoStart: false, effects: [{ setFlag: paid }] }]
  plays:
    - { commands: [pass], expect: { quests: { job: completed }, flags: [paid] } }
    - { commands: [botch], expect: { quests: { job: failed }, flags: [] } }

- name: a quest failed by its last stage's effects does not complete
  world:
    game: { title: T }
    rooms: [{ id: hall }]
    quests:
      [
        {
          id: job,
          stages: [{ objective: Be here., when: [{ inRoom: hall }], effects: [{ failQuest: job }] }],
          effects: [{ setFlag: paid }],
        },
      ]
  plays:
    - { commands: [], expect: { quests: { job: failed }, flags: [] } }

- name: the quest condition tells the four states apart and means completed by default
  world:
    game: { title: T }
    rooms: [{ id: hall }]
    actions:
      - { id: vow, phrases: [vow], effects: [{ startQuest: job }] }
      - { id: pass, phrases: [pass], effects: [{ completeQuest: job }] }
      - { id: botch, phrases: [botch], effects: [{ failQuest: job }] }
    quests: [{ id: job, autoStart: false }]
    triggers:
      - { id: a, when: [{ quest: job, is: inactive }], effects: [{ setFlag: idle }] }
      - { id: b, when: [{ quest: job, is: active }], effects: [{ setFlag: busy }] }
      - { id: c, when: [{ quest: job }], effects: [{ setFlag: done }] }
      - { id: d, when: [{ quest: job, is: failed }], effects: [{ setFlag: spoilt }] }
  plays:
    - { commands: [vow], expect: { flags: [busy, idle] } }
    - { commands: [pass], expect: { flags: [done, idle] } }
    - { commands: [botch], expect: { flags: [idle, spoilt] } }

- name: a trigger fires once a game, and a recurring one once a turn, turn 0 included
  world:
    game: { title: T, counters: [{ id: once }, { id: often }] }
    rooms: [{ id: hall }]
    triggers:
      - { id: a, when: [{ inRoom: hall }], effects: [{ addCounter: once }] }
      - { id: b, recurring: true, effects: [{ addCounter: often }] }
  plays:
    - { commands: [wait, wait], expect: { counters: { once: 1, often: 3 } } }

- name: passes repeat until nothing moves, so a chain written backwards runs in one turn
  world:
    game: { title: T }
    rooms: [{ id: hall }]
    quests: [{ id: chain, stages: [{ objective: Wait., when: [{ flag: second }] }] }]
    triggers:
      - { id: b, when: [{ flag: first }], effects: [{ setFlag: second }] }
      - { id: a, when: [{ counter: turns, equals: 1 }], effects: [{ setFlag: first }] }
  plays:
    - { commands: [wait], expect: { turns: 1, quests: { chain: completed } } }

- name: a pass takes quests, then triggers in file order, each tested when its place comes
  world:
    game: { title: T }
    rooms: [{ id: hall }]
    quests: [{ id: job, stages: [{ objective: Be here., when: [{ inRoom: hall }] }] }]
    triggers:
      - { id: early, when: [{ not: { quest: job } }], effects: [{ setFlag: before_quest }] }
      - { id: zinc, when: [{ notFlag: amber }], effects: [{ setFlag: zinc }] }
      - { id: amber, when: [{ notFlag: zinc }], effects: [{ setFlag: amber }] }
  plays:
    - { commands: [], expect: { flags: [zinc] } }

- name: a game-scope rule runs once, for the first player it holds for from the actor on, wrapping round
  world:
    game: { title: T, flags: [{ id: chosen, scope: player }] }
    rooms: [{ id: hall }]
    triggers: [{ id: pick, when: [{ counter: turns, equals: 1 }, { isActor: false }], effects: [{ setFlag: chosen }] }]
  plays:
    - {
        players: [ada, bo, cy],
        commands: ["bo: wait"],
        expect: { players: [{ flags: [] }, { flags: [] }, { flags: [chosen] }] },
      }
    - {
        players: [ada, bo, cy],
        commands: ["cy: wait"],
        expect: { players: [{ flags: [chosen] }, { flags: [] }, { flags: [] }] },
      }

- name: a list of conditions must hold for one and the same player, unless it says anyone or everyone
  world:
    game: { title: T, startItems: [gem] }
    rooms: [{ id: hall, exits: { up: roof } }, { id: roof }]
    items: [{ id: gem }]
    triggers:
      - { id: a, when: [{ hasItem: gem }, { inRoom: roof }], effects: [{ setFlag: same }] }
      - { id: b, when: [{ hasItem: gem }, { anyone: { inRoom: roof } }], effects: [{ setFlag: some }] }
      - { id: c, when: [{ everyone: { inRoom: roof } }], effects: [{ setFlag: whole }] }
  plays:
    - { players: [ada, bo], commands: ["bo: up"], expect: { flags: [some] } }
    - { players: [ada, bo], commands: ["bo: up", "ada: up"], expect: { flags: [same, some, whole] } }

- name: a player-scope trigger finds all its players first, then runs for each in seat order
  world:
    game: { title: T, counters: [{ id: runs }] }
    rooms: [{ id: hall }]
    items: [{ id: gem }]
    triggers:
      - {
          id: gift,
          scope: player,
          when: [{ counter: turns, equals: 1 }, { counter: runs, equals: 0 }],
          effects: [{ addCounter: runs }, { giveItem: gem }],
        }
  plays:
    - { players: [ada, bo, cy], commands: ["bo: wait"], expect: { counters: { runs: 3 }, items: { gem: "player:cy" } } }

- name: a player-scope trigger fires once for each player
  world:
    game: { title: T, counters: [{ id: hits, scope: player }] }
    rooms: [{ id: hall, exits: { up: roof } }, { id: roof }]
    triggers: [{ id: gust, scope: player, when: [{ inRoom: roof }], effects: [{ addCounter: hits }] }]
  plays:
    - {
        players: [ada, bo],
        commands: ["ada: up", "ada: wait", "bo: up"],
        expect: { players: [{ counters: { hits: 1 } }, { counters: { hits: 1 } }] },
      }

- name: a player flag is each player's own, and an undeclared flag is the world's
  world:
    game: { title: T, flags: [{ id: cursed, scope: player, initial: true }, { id: calm, initial: true }] }
    rooms: [{ id: hall }]
    actions: [{ id: pray, phrases: [pray], effects: [{ clearFlag: cursed }, { setFlag: heard }] }]
  plays:
    - {
        players: [ada, bo],
        commands: ["bo: pray"],
        expect: { flags: [calm, heard], players: [{ flags: [cursed] }, { flags: [] }] },
      }

- name: a counter is clamped after every change, by default to the 32-bit range
  world:
    game:
      { title: T, counters: [{ id: oil, initial: 3, min: 0, max: 5 }, { id: big, initial: 2147483647 }, { id: debt }] }
    rooms: [{ id: hall }]
    actions:
      - { id: spill, phrases: [spill], effects: [{ addCounter: oil, by: -9 }, { addCounter: oil }] }
      - {
          id: fill,
          phrases: [fill],
          effects: [{ setCounter: oil, to: 99 }, { addCounter: big }, { addCounter: debt, by: -2 }],
        }
  plays:
    - { commands: [spill], expect: { counters: { oil: 1 } } }
    - { commands: [fill], expect: { counters: { oil: 5, big: 2147483647, debt: -2 } } }

- name: every bound of a counter condition holds, inclusively, and `turns` goes up before the command
  world:
    game: { title: T, counters: [{ id: hits }] }
    rooms: [{ id: hall }]
    actions:
      [
        {
          id: tap,
          phrases: [tap],
          effects: [{ if: [{ counter: turns, atLeast: 2, atMost: 3 }], then: [{ addCounter: hits }] }],
        },
      ]
  plays:
    - { commands: [tap, tap], expect: { counters: { hits: 1 } } }
    - { commands: [tap, tap, tap, tap], expect: { counters: { hits: 2 } } }

- name: on turn 0 each player arrives in seat order, seats count from 1, and the first is the actor
  world:
    game: { title: T, flags: [{ id: lead, scope: player }, { id: second, scope: player }] }
    rooms:
      - id: hall
        onEnter:
          - { giveItem: gem }
          - { if: [{ isActor: true }], then: [{ setFlag: lead }] }
          - { if: [{ counter: seat, equals: 2 }], then: [{ setFlag: second }] }
    items: [{ id: gem }]
  plays:
    - {
        players: [cy, bo, ada],
        commands: [],
        expect:
          { turns: 0, items: { gem: "player:ada" }, players: [{ flags: [lead] }, { flags: [second] }, { flags: [] }] },
      }

- name: hasItem, inReach and itemIn tell held, reachable and lying directly there apart
  world:
    game: { title: T }
    rooms: [{ id: hall, items: [box] }]
    items: [{ id: box, type: container, contains: [gem] }, { id: gem }]
    actions:
      - id: sense
        phrases: [sense]
        effects:
          - { if: [{ hasItem: gem }], then: [{ setFlag: held }] }
          - { if: [{ inReach: gem }], then: [{ setFlag: near }] }
          - { if: [{ itemIn: gem, room: hall }], then: [{ setFlag: floor }] }
          - { if: [{ itemIn: gem, container: box }], then: [{ setFlag: boxed }] }
  plays:
    - { commands: [sense], expect: { flags: [boxed, near] } }
    - { commands: [take gem, sense], expect: { flags: [held, near] } }
    - { commands: [take gem, drop gem, sense], expect: { flags: [floor, near] } }

- name: effects move an item from wherever it is and run no reactions
  world:
    game: { title: T, startItems: [cup, pin, map] }
    rooms: [{ id: hall, items: [box], exits: { up: roof } }, { id: roof }]
    items:
      - { id: box, type: container, contains: [gem] }
      - { id: gem, onTake: [{ block: true, effects: [{ setFlag: reacted }] }] }
      - { id: cup, onDrop: [{ block: true, effects: [{ setFlag: reacted }] }] }
      - { id: pin }
      - { id: map }
      - { id: unplaced }
    actions:
      [
        {
          id: juggle,
          phrases: [juggle],
          effects: [{ giveItem: gem }, { moveItem: cup, to: roof }, { moveItem: pin, into: box }, { removeItem: map }],
        },
      ]
  plays:
    - players: [ada, bo]
      commands: ["bo: juggle"]
      expect:
        { flags: [], items: { gem: "player:bo", cup: "room:roof", pin: "container:box", map: null, unplaced: null } }

- name: switchOn and switchOff set the state only, and itemOn reads it
  world:
    game: { title: T, startItems: [fan, hob] }
    rooms: [{ id: hall }]
    items:
      - { id: fan, type: switchable, onText: Blades whirr., effects: [{ setFlag: ran }] }
      - { id: hob, type: switchable, state: true, offText: Embers fade., offEffects: [{ setFlag: ran }] }
    actions: [{ id: swap, phrases: [swap], effects: [{ switchOn: fan }, { switchOff: hob }] }]
    triggers: [{ id: draught, when: [{ itemOn: fan }], effects: [{ setFlag: cool }] }]
  plays:
    - { commands: [], expect: { switchedOn: [hob], flags: [] } }
    - { commands: [swap], expect: { switchedOn: [fan], flags: [cool], neverPrints: [Blades whirr., Embers fade.] } }

- name: moveNpc and removeNpc place an NPC, and npcIn with no room means the player's room
  world:
    game: { title: T }
    rooms: [{ id: hall, npcs: [cat], exits: { up: roof } }, { id: roof }]
    npcs: [{ id: cat }, { id: owl }]
    actions: [{ id: hoot, phrases: [hoot], effects: [{ moveNpc: owl, to: roof }, { removeNpc: cat }] }]
    triggers:
      - { id: a, when: [{ npcIn: owl, room: roof }], effects: [{ setFlag: perched }] }
      - { id: b, when: [{ npcIn: owl }], effects: [{ setFlag: met }] }
  plays:
    - { commands: [], expect: { npcs: { cat: hall, owl: null }, flags: [] } }
    - { commands: [hoot], expect: { npcs: { cat: null, owl: roof }, flags: [perched] } }
    - { commands: [hoot, up], expect: { flags: [met, perched] } }

- name: entered holds in the turn of arrival, inRoom while there, and visited ever after, for that player
  world:
    game: { title: T, counters: [{ id: came }, { id: stayed }, { id: knows, scope: player }] }
    rooms: [{ id: hall, exits: { up: roof } }, { id: roof, exits: { down: hall } }]
    triggers:
      - { id: a, recurring: true, when: [{ entered: roof }], effects: [{ addCounter: came }] }
      - { id: b, recurring: true, when: [{ inRoom: roof }], effects: [{ addCounter: stayed }] }
      - { id: c, recurring: true, scope: player, when: [{ visited: roof }], effects: [{ addCounter: knows }] }
  plays:
    - players: [ada, bo]
      commands: ["ada: up", "bo: wait", "ada: down"]
      expect: { counters: { came: 1, stayed: 2 }, players: [{ counters: { knows: 3 } }, { counters: { knows: 0 } }] }

- name: moveTo is an arrival even in the room where the player stands
  world:
    game: { title: T, counters: [{ id: arrivals }] }
    rooms: [{ id: hall, onEnter: [{ addCounter: arrivals }] }]
    actions: [{ id: hop, phrases: [hop], effects: [{ moveTo: hall }] }]
    triggers: [{ id: thud, when: [{ entered: hall }, { counter: turns, atLeast: 1 }], effects: [{ setFlag: landed }] }]
  plays:
    - { commands: [look], expect: { counters: { arrivals: 1 }, flags: [] } }
    - { commands: [hop], expect: { counters: { arrivals: 2 }, flags: [landed] } }

- name: an empty `all` holds, an empty `any` never does, and `not` of a list is "not all"
  world:
    game: { title: T }
    rooms: [{ id: hall }]
    triggers:
      - { id: a, when: [{ all: [] }], effects: [{ setFlag: all_empty }] }
      - { id: b, when: [{ any: [] }], effects: [{ setFlag: any_empty }] }
      - { id: c, when: [{ all: [{ inRoom: hall }, { counter: turns, equals: 9 }] }], effects: [{ setFlag: all_half }] }
      - { id: d, when: [{ any: [{ counter: turns, equals: 9 }, { inRoom: hall }] }], effects: [{ setFlag: any_half }] }
      - { id: e, when: [{ not: [{ inRoom: hall }, { counter: turns, equals: 9 }] }], effects: [{ setFlag: not_half }] }
      - { id: f, when: [{ not: [{ inRoom: hall }, { counter: turns, equals: 0 }] }], effects: [{ setFlag: not_both }] }
  plays:
    - { commands: [], expect: { flags: [all_empty, any_half, not_half] } }

- name: effects run in order, `if` sees the ones before it, and chance 100 and 0 are certain
  world:
    game: { title: T }
    rooms: [{ id: hall }]
    actions:
      - id: roll
        phrases: [roll]
        effects:
          - { chance: 100, then: [{ setFlag: sure }], else: [{ setFlag: wrong }] }
          - { chance: 0, then: [{ setFlag: wrong }], else: [{ setFlag: never }] }
          - { if: [{ notFlag: sure }], then: [{ say: Stale dice. }], else: [{ say: Fresh dice. }] }
  plays:
    - { commands: [roll], expect: { flags: [never, sure], prints: [Fresh dice.], neverPrints: [Stale dice.] } }

- name: text shows its first variant that holds, chosen before the effects, with known braces filled in
  world:
    game: { title: T, counters: [{ id: oil, initial: 3 }] }
    rooms: [{ id: hall }]
    actions:
      - id: knock
        phrases: [knock]
        text: [{ when: [{ flag: knocked }], text: Twice now. }, { text: "{player} has {counter:oil} {drops}." }]
        effects: [{ setFlag: knocked }]
  plays:
    - { players: [ada], commands: [knock], expect: { prints: ["ada has 3 {drops}."], neverPrints: [Twice now.] } }
    - { commands: [knock, knock], expect: { prints: [Twice now.] } }

- name: with rotate, play passes seat by seat, and only a line that takes a turn passes it
  world:
    game: { title: T, players: { turnOrder: rotate }, counters: [{ id: taps, scope: player }] }
    rooms: [{ id: hall }]
    actions: [{ id: tap, phrases: [tap], effects: [{ addCounter: taps }] }]
  plays:
    - {
        players: [ada, bo],
        commands: ["bo: tap", "ada: tap", "ada: tap"],
        expect: { turns: 1, players: [{ counters: { taps: 1 } }, { counters: { taps: 0 } }] },
      }
    - {
        players: [ada, bo],
        commands: [frobnicate, tap, tap, tap],
        expect: { turns: 3, players: [{ counters: { taps: 2 } }, { counters: { taps: 1 } }] },
      }

- name: a turn may have 200 arrivals, and one more undoes it
  world:
    game: { title: T, counters: [{ id: laps }] }
    rooms:
      - { id: hall, exits: { down: well, east: { to: well, effects: [{ setCounter: laps, to: -1 }] } } }
      - {
          id: well,
          onEnter: [{ addCounter: laps }, { if: [{ counter: laps, atMost: 199 }], then: [{ moveTo: well }] }],
        }
  plays:
    - { commands: [down], expect: { turns: 1, counters: { laps: 200 }, players: [{ room: well }] } }
    - { commands: [east], expect: { status: running, turns: 0, counters: { laps: 0 }, players: [{ room: hall }] } }
