# What players type, and what it costs.

- name: a built-in command takes a turn, also when refused, out of reach, or a compass word with no exit
  world:
    game: { title: T }
    rooms: [{ id: hall, items: [anvil] }]
    items: [{ id: anvil, portable: false }, { id: gem }]
  plays:
    - { commands: [look, l, inventory, i, wait, z], expect: { turns: 6 } }
    - { commands: [take anvil], expect: { turns: 1, items: { anvil: "room:hall" } } }
    - { commands: [take gem, examine unicorn], expect: { turns: 2, items: { gem: null } } }
    - { commands: [north, sw, go up], expect: { turns: 3 } }

- name: a blank line, an unknown verb, a verb without its noun, help and quests take no turn
  world:
    game: { title: T, counters: [{ id: ticks }] }
    rooms: [{ id: hall }]
    triggers: [{ id: clock, recurring: true, effects: [{ addCounter: ticks }] }]
  plays:
    - { commands: ["", frobnicate, take, examine, help, quests], expect: { turns: 0, counters: { ticks: 1 } } }

- name: an ambiguous noun takes no turn, and the next line is a fresh command
  world:
    game: { title: T }
    rooms: [{ id: hall, items: [k1, k2] }]
    items: [{ id: k1, name: Red Key }, { id: k2, name: Blue Key }]
  plays:
    - { commands: [take key, red], expect: { turns: 0, players: [{ inventory: [] }] } }
    - { commands: [take key, take red], expect: { turns: 1, players: [{ inventory: [k1] }] } }

- name: a thing is named by id, else name, else alias, else a word of its name
  world:
    game: { title: T }
    rooms: [{ id: hall, items: [p, q, r, ash] }]
    items:
      - { id: p, name: Oak Staff }
      - { id: q, name: Wand, aliases: [elm, oak] }
      - { id: r, name: Ash }
      - { id: ash, name: Elm }
  plays:
    - { commands: [take ash], expect: { players: [{ inventory: [ash] }] } }
    - { commands: [take elm], expect: { players: [{ inventory: [ash] }] } }
    - { commands: [take oak], expect: { players: [{ inventory: [q] }] } }
    - { commands: [take staff], expect: { players: [{ inventory: [p] }] } }

- name: things that the verb can act on are preferred
  world:
    game: { title: T, startItems: [k1] }
    rooms: [{ id: hall, items: [k2] }]
    items: [{ id: k1, name: Red Key }, { id: k2, name: Blue Key }]
  plays:
    - { commands: [take key], expect: { turns: 1, players: [{ inventory: [k1, k2] }] } }
    - { commands: [drop key], expect: { turns: 1, players: [{ inventory: [] }] } }

- name: letter case, spaces, articles and synonyms don't matter in input
  world:
    game: { title: T }
    rooms: [{ id: hall, items: [egg] }]
    items: [{ id: egg, description: Finely speckled. }]
  plays:
    - { commands: ["  PICK   up The EGG "], expect: { turns: 1, items: { egg: "player:player" } } }
    - { commands: [get an egg], expect: { items: { egg: "player:player" } } }
    - { commands: [x egg], expect: { turns: 1, prints: [Finely speckled.] } }
    - { commands: [look at the egg], expect: { turns: 1, prints: [Finely speckled.] } }

- name: letter case, articles, abbreviations and synonyms don't matter in phrases and exit labels either
  world:
    game: { title: T }
    rooms: [{ id: hall, exits: { NE: yard, Climb the Rope: roof } }, { id: yard }, { id: roof }]
    actions: [{ id: nap, phrases: [Get a Nap], effects: [{ setFlag: rested }] }]
  plays:
    - { commands: [take the nap], expect: { flags: [rested] } }
    - { commands: [go northeast], expect: { players: [{ room: yard }] } }
    - { commands: [climb rope], expect: { players: [{ room: roof }] } }

- name: any label is an exit, with or without go, and elsewhere it is an unknown verb
  world:
    game: { title: T }
    rooms: [{ id: jetty, exits: { row out: boat } }, { id: boat }]
  plays:
    - { commands: [go row out], expect: { turns: 1, players: [{ room: boat }] } }
    - { commands: [row out, row out], expect: { turns: 1, players: [{ room: boat }] } }

- name: a blocked exit or a refusal shows its blockedText, runs nothing, and takes the turn
  world:
    game: { title: T }
    rooms:
      - id: hall
        items: [key]
        exits:
          up:
            {
              to: roof,
              when: [{ hasItem: key }],
              blockedText: Hatch holds.,
              text: Hatch yields.,
              effects: [{ setFlag: opened }],
            }
          west: { blockedText: Nettles there. }
      - { id: roof }
    items: [{ id: key }]
  plays:
    - {
        commands: [u, w],
        expect:
          {
            turns: 2,
            flags: [],
            players: [{ room: hall }],
            prints: [Hatch holds., Nettles there.],
            neverPrints: [Hatch yields.],
          },
      }
    - {
        commands: [take key, u],
        expect: { flags: [opened], players: [{ room: roof }], prints: [Hatch yields.], neverPrints: [Hatch holds.] },
      }

- name: of an exit's alternatives the first that holds is taken, and if none, the first blockedText shows
  world:
    game: { title: T }
    rooms:
      - id: hall
        exits:
          down:
            - { to: cave, when: [{ counter: turns, atLeast: 3 }], blockedText: Tide too high. }
            - { to: pool, when: [{ counter: turns, atLeast: 2 }], blockedText: Surf too rough. }
      - { id: cave }
      - { id: pool }
  plays:
    - { commands: [d], expect: { players: [{ room: hall }], prints: [Tide too high.], neverPrints: [Surf too rough.] } }
    - { commands: [z, d], expect: { players: [{ room: pool }], neverPrints: [Tide too high.] } }
    - { commands: [z, z, d], expect: { players: [{ room: cave }] } }

- name: an exit's effects run before the room's text, and onEnter after it
  world:
    game: { title: T }
    rooms:
      - { id: hall, exits: { up: { to: roof, effects: [{ setFlag: climbed }] } } }
      - id: roof
        description:
          [
            { when: [{ flag: landed }], text: Too late. },
            { when: [{ flag: climbed }], text: Just right. },
            { text: Too soon. },
          ]
        onEnter: [{ setFlag: landed }]
  plays:
    - {
        commands: [up],
        expect: { flags: [climbed, landed], prints: [Just right.], neverPrints: [Too late., Too soon.] },
      }

- name: an exit whose effects move the player does not arrive
  world:
    game: { title: T }
    rooms:
      - { id: hall, exits: { up: { to: roof, effects: [{ moveTo: pit }] } } }
      - { id: roof, onEnter: [{ setFlag: landed }] }
      - { id: pit }
  plays:
    - { commands: [up], expect: { flags: [], players: [{ room: pit }] } }

- name: of the matching actions the first that holds runs, and if none, the first blockedText takes the turn
  world:
    game: { title: T }
    rooms: [{ id: hall }]
    actions:
      - { id: a, phrases: [sing], when: [{ counter: turns, atLeast: 9 }] }
      - { id: b, phrases: [sing], when: [{ hasItem: lute }], blockedText: No lute yet., effects: [{ setFlag: played }] }
      - { id: c, phrases: [sing], when: [{ hasItem: song }], blockedText: No song yet., effects: [{ setFlag: sang }] }
      - { id: d, phrases: [learn], effects: [{ giveItem: song }] }
      - { id: e, phrases: [borrow], effects: [{ giveItem: lute }] }
    items: [{ id: lute }, { id: song }]
  plays:
    - { commands: [sing], expect: { turns: 1, flags: [], prints: [No lute yet.], neverPrints: [No song yet.] } }
    - { commands: [learn, sing], expect: { flags: [sang], neverPrints: [No lute yet.] } }
    - { commands: [learn, borrow, sing], expect: { flags: [played] } }

- name: an action comes before a built-in verb, and with no blockedText a failing one lets the line go on
  world:
    game: { title: T }
    rooms: [{ id: hall, items: [gem, rod] }]
    items: [{ id: gem }, { id: rod }]
    actions: [{ id: zap, phrases: [take gem, zap], when: [{ hasItem: rod }], effects: [{ setFlag: zapped }] }]
  plays:
    - { commands: [take rod, take gem], expect: { flags: [zapped], items: { gem: "room:hall" } } }
    - { commands: [take gem], expect: { flags: [], items: { gem: "player:player" } } }
    - { commands: [zap], expect: { turns: 0, flags: [] } }

- name: a slot stands for any name of its thing, while it is in reach
  world:
    game: { title: T, startItems: [oar], counters: [{ id: rings }] }
    rooms: [{ id: hall, items: [bell], exits: { up: roof } }, { id: roof }]
    items: [{ id: bell, name: Bronze Gong, aliases: [chime] }, { id: oar }]
    actions: [{ id: ring, phrases: ["hit <bell> with <oar>"], effects: [{ addCounter: rings }] }]
  plays:
    - {
        commands: [hit bell with oar, hit the bronze gong with an oar, hit chime with oar, hit gong with oar],
        expect: { counters: { rings: 4 } },
      }
    - { commands: [hit oar with bell, up, hit bell with oar], expect: { counters: { rings: 0 } } }

- name: the first `instead` that fits and holds replaces the command and takes the turn
  world:
    game: { title: T }
    rooms:
      - id: hall
        items: [gem]
        instead:
          - { only: [take], when: [{ counter: turns, atLeast: 9 }], effects: [{ setFlag: late }] }
          - { only: [take], text: Hands off., effects: [{ setFlag: slapped }] }
          - { effects: [{ setFlag: other }] }
    items: [{ id: gem }]
  plays:
    - { commands: [get gem], expect: { turns: 1, flags: [slapped], items: { gem: "room:hall" }, prints: [Hands off.] } }
    - { commands: [wait], expect: { turns: 1, flags: [other] } }
    - { commands: [frobnicate, take, help], expect: { turns: 0, flags: [] } }

- name: an `instead` spares the verbs and exits in `except`
  world:
    game: { title: T, counters: [{ id: caught }] }
    rooms:
      - {
          id: hall,
          exits: { north: yard, up: roof },
          instead: [{ except: [look, go north], effects: [{ addCounter: caught }] }],
        }
      - { id: yard }
      - { id: roof }
  plays:
    - { commands: [l, "n", wait], expect: { turns: 3, counters: { caught: 0 }, players: [{ room: yard }] } }
    - { commands: [up, west, i], expect: { turns: 3, counters: { caught: 3 }, players: [{ room: hall }] } }

- name: for `instead`, a line that an action got counts as that action alone
  world:
    game: { title: T }
    rooms:
      - id: hall
        instead:
          [{ only: [take], effects: [{ setFlag: as_verb }] }, { only: [doze], effects: [{ setFlag: as_action }] }]
    actions: [{ id: doze, phrases: [take nap], effects: [{ setFlag: ran }] }]
  plays:
    - { commands: [take nap], expect: { turns: 1, flags: [as_action] } }

- name: the first reaction that holds is chosen before the item moves, and its effects run after
  world:
    game: { title: T }
    rooms: [{ id: hall, items: [gem] }]
    items:
      - id: gem
        onTake:
          - { when: [{ hasItem: gem }], effects: [{ setFlag: tested_late }] }
          - { text: It hums., effects: [{ if: [{ hasItem: gem }], then: [{ setFlag: moved }] }] }
          - { effects: [{ setFlag: third }] }
        onExamine: [{ text: It winks., effects: [{ setFlag: seen }] }]
  plays:
    - {
        commands: [take gem, take gem],
        expect: { flags: [moved], items: { gem: "player:player" }, prints: [It hums.] },
      }
    - { commands: [examine gem], expect: { flags: [seen], items: { gem: "room:hall" }, prints: [It winks.] } }

- name: a blocking reaction or a fixed item keeps the item in place, and the reaction still runs
  world:
    game: { title: T, startItems: [burr, yoke] }
    rooms: [{ id: hall, items: [eel, tree] }]
    items:
      - { id: eel, onTake: [{ block: true, effects: [{ setFlag: slimy }] }] }
      - { id: tree, scenery: true, onTake: [{ effects: [{ setFlag: shaken }] }] }
      - { id: burr, onDrop: [{ block: true, effects: [{ setFlag: stuck }] }] }
      - { id: yoke, portable: false }
  plays:
    - {
        commands: [take eel, take tree],
        expect: { flags: [shaken, slimy], items: { eel: "room:hall", tree: "room:hall" } },
      }
    - {
        commands: [drop burr, drop yoke],
        expect: { flags: [stuck], items: { burr: "player:player", yoke: "room:hall" } },
      }

- name: scenery is not listed with the room but can be examined
  world:
    game: { title: T }
    rooms: [{ id: hall, items: [fresco] }]
    items: [{ id: fresco, scenery: true, description: Flaking saints. }]
  plays:
    - { commands: [look], expect: { neverPrints: [fresco] } }
    - { commands: [examine fresco], expect: { prints: [Flaking saints.] } }

- name: a closed container gives and takes nothing, an open one does both, and neither is ever held
  world:
    game: { title: T, startItems: [pin] }
    rooms: [{ id: hall, items: [box, key] }]
    items:
      - { id: box, type: container, contains: [gem], openWhen: [{ hasItem: key }] }
      - { id: pin, onDrop: [{ effects: [{ setFlag: let_go }] }] }
      - { id: gem }
      - { id: key }
  plays:
    - {
        commands: [take gem, put pin in box, take box],
        expect: { turns: 3, flags: [], items: { gem: "container:box", pin: "player:player", box: "room:hall" } },
      }
    - {
        commands: [take key, take gem, put pin on box, take box],
        expect: { flags: [let_go], items: { gem: "player:player", pin: "container:box", box: "room:hall" } },
      }

- name: use runs an item's effects each time that `when` holds, and read is use for readable items only
  world:
    game: { title: T, startItems: [horn, note], counters: [{ id: toots }] }
    rooms: [{ id: hall }]
    items:
      - {
          id: horn,
          when: [{ counter: toots, atMost: 1 }],
          text: Parp.,
          blockedText: Out of puff.,
          effects: [{ addCounter: toots }],
        }
      - { id: note, type: readable, text: Buy figs. }
  plays:
    - {
        commands: [use horn, use horn, use horn],
        expect: { turns: 3, counters: { toots: 2 }, prints: [Parp., Out of puff.] },
      }
    - { commands: [read horn, read note], expect: { turns: 2, counters: { toots: 0 }, prints: [Buy figs.] } }
    - { commands: [use note], expect: { prints: [Buy figs.] } }

- name: use toggles a switchable item first, and `when` gates switching off too
  world:
    game: { title: T, startItems: [fan, key] }
    rooms: [{ id: hall }]
    items:
      - id: fan
        type: switchable
        when: [{ hasItem: key }]
        onText: Blades whirr.
        offText: Blades droop.
        effects: [{ if: [{ itemOn: fan }], then: [{ setFlag: started }] }]
        offEffects: [{ setFlag: stopped }]
      - { id: key }
  plays:
    - {
        commands: [use fan, use fan],
        expect: { switchedOn: [], flags: [started, stopped], prints: [Blades whirr., Blades droop.] },
      }
    - {
        commands: [use fan, drop key, use fan],
        expect: { switchedOn: [fan], flags: [started], neverPrints: [Blades droop.] },
      }

- name: darkness hides the description and what lies there, but not exits, NPCs or held items
  world:
    game: { title: T, startItems: [lamp] }
    rooms:
      [{ id: cave, dark: true, description: Wet flint., items: [gem], npcs: [bat], exits: { up: hill } }, { id: hill }]
    items: [{ id: lamp, type: switchable, light: true }, { id: gem }]
    npcs: [{ id: bat, dialogue: [{ text: Eek eek. }] }]
  plays:
    - {
        commands: [look, take gem, talk bat, up],
        expect:
          { items: { gem: "room:cave" }, players: [{ room: hill }], prints: [Eek eek.], neverPrints: [Wet flint.] },
      }
    - {
        commands: [use lamp, drop lamp, look, take gem],
        expect: { items: { gem: "player:player" }, prints: [Wet flint.] },
      }

- name: another player's light lights the room only while they are there
  world:
    game: { title: T, startItems: [torch] }
    rooms: [{ id: cave, dark: true, items: [gem], exits: { up: hill } }, { id: hill }]
    items: [{ id: torch, light: true }, { id: gem }]
  plays:
    - {
        players: [ada, bo],
        commands: ["bo: take gem", "bo: take torch"],
        expect: { items: { gem: "player:bo", torch: "player:ada" } },
      }
    - { players: [ada, bo], commands: ["ada: up", "bo: take gem"], expect: { items: { gem: "room:cave" } } }

- name: talk and ask use the first entry that holds
  world:
    game: { title: T }
    rooms: [{ id: hall, npcs: [monk] }]
    npcs:
      - id: monk
        dialogue: [{ when: [{ flag: met }], text: You again. }, { text: Well met., effects: [{ setFlag: met }] }]
        topics: [{ id: tide, when: [{ flag: met }], text: Low at noon. }, { id: tide, text: Greet me first. }]
  plays:
    - { commands: [ask monk about tide], expect: { prints: [Greet me first.], neverPrints: [Low at noon.] } }
    - {
        commands: [talk to monk, ask monk tide],
        expect: { turns: 2, prints: [Well met., Low at noon.], neverPrints: [You again., Greet me first.] },
      }
    - { commands: [talk monk, talk monk], expect: { prints: [You again.] } }

- name: a topic's aliases name every entry of its id, lose to another topic's id, and are not offered
  world:
    game: { title: T }
    rooms: [{ id: hall, npcs: [monk] }]
    npcs:
      - id: monk
        dialogue: [{ effects: [{ setFlag: met }] }]
        topics:
          - { id: tide, prompt: the tide, aliases: [high water, moon], when: [{ flag: met }], text: Low at noon. }
          - { id: tide, text: Greet me first. }
          - { id: moon, text: It is full. }
  plays:
    - { commands: [ask monk about the High Water], expect: { prints: [Greet me first.] } }
    - { commands: [talk monk, ask monk high water], expect: { prints: [Low at noon.] } }
    - { commands: [talk monk, ask monk about moon], expect: { prints: [It is full.], neverPrints: [high water] } }

- name: an NPC takes a held item out of play only with a fitting entry, tested while it is held
  world:
    game: { title: T, startItems: [coin, sock] }
    rooms: [{ id: hall, npcs: [monk] }]
    items: [{ id: coin }, { id: sock }]
    npcs: [{ id: monk, accepts: [{ item: coin, when: [{ hasItem: coin }], effects: [{ setFlag: paid }] }] }]
  plays:
    - { commands: [give coin to monk], expect: { flags: [paid], items: { coin: null } } }
    - { commands: [give sock monk], expect: { turns: 1, flags: [], items: { sock: "player:player" } } }
    - { commands: [drop coin, give coin to monk], expect: { flags: [], items: { coin: "room:hall" } } }

- name: a receiving player must be in the room and still playing
  world:
    game: { title: T, startItems: [coin] }
    rooms: [{ id: hall, exits: { up: roof } }, { id: roof }]
    items: [{ id: coin }]
    actions: [{ id: retire, phrases: [retire], effects: [{ type: end-game, endScope: players }] }]
  plays:
    - { players: [ada, bo], commands: ["ada: give coin to bo"], expect: { turns: 1, items: { coin: "player:bo" } } }
    - {
        players: [ada, bo],
        commands: ["bo: up", "ada: give coin to bo"],
        expect: { turns: 2, items: { coin: "player:ada" } },
      }
    - {
        players: [ada, bo],
        commands: ["bo: retire", "ada: give coin to bo"],
        expect: { turns: 2, items: { coin: "player:ada" } },
      }

- name: shorthand costs the turns of the commands it stands for
  world:
    game: { title: T }
    rooms: [{ id: hall, items: [cup, gem] }]
    items: [{ id: cup }, { id: gem }]
  plays:
    - { commands: [take all], expect: { turns: 2, players: [{ inventory: [cup, gem] }] } }
    - { commands: [take all, drop all], expect: { turns: 4, players: [{ inventory: [] }] } }
    - { commands: [examine gem, take it], expect: { turns: 2, players: [{ inventory: [gem] }] } }
    - { commands: [wait, again, g], expect: { turns: 3 } }

- name: undo takes back one whole turn, only in a game of one, and restart begins afresh
  world:
    game: { title: T }
    rooms: [{ id: hall, items: [gem] }]
    items: [{ id: gem }]
    triggers: [{ id: alarm, when: [{ hasItem: gem }], effects: [{ setFlag: ringing }] }]
  plays:
    - { commands: [wait, take gem, undo], expect: { turns: 1, flags: [], items: { gem: "room:hall" } } }
    - {
        players: [ada, bo],
        commands: ["ada: take gem", "ada: undo"],
        expect: { turns: 1, flags: [ringing], items: { gem: "player:ada" } },
      }
    - {
        players: [ada],
        commands: [wait, take gem, restart],
        expect: { turns: 0, flags: [], players: [{ name: ada, inventory: [] }] },
      }
