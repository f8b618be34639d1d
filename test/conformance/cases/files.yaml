# Files as people save and type them, errors and warnings.
# `files` holds raw text, written as UTF-8. A problem with no `mentions` has no id or key to name.

- name: .yml is .yaml, and a file name's letter case doesn't matter
  files: { GAME.YAML: "title: T\n", Rooms.yml: "- id: hall\n" }
  plays:
    - { commands: [], expect: { players: [{ room: hall }] } }

- name: a byte order mark and CRLF line ends are read
  files:
    game.yaml: "\uFEFFtitle: T\r\nstartRoom: roof\r\n"
    rooms.yaml: "\uFEFF- id: hall\r\n- id: roof\r\n  description: |\r\n    Loose slates.\r\n  exits:\r\n    down: hall\r\n"
  plays:
    - { commands: [down], expect: { players: [{ room: hall }], prints: [Loose slates.] } }

- name: JSON can be pasted in
  files: { game.yaml: '{"title":"T"}', rooms.yaml: '[{"id":"hall","exits":{"up":"roof"}},{"id":"roof"}]' }
  plays:
    - { commands: [up], expect: { players: [{ room: roof }] } }

- name: anchors and merges work, and an entry's own key beats a merged one
  world: { game: { title: T }, rooms: [{ id: hall, items: [anvil, stove] }] }
  files:
    items.yaml: |
      - &heavy { id: anvil, portable: false }
      - <<: *heavy
        id: stove
  plays:
    - { commands: [take stove], expect: { turns: 1, items: { anvil: "room:hall", stove: "room:hall" } } }

- name: a list wrapped in its own name is that list, and an empty or comments-only file is an empty list
  world: { game: { title: T } }
  files: { rooms.yaml: "rooms:\n  - id: hall\n", items.yaml: "", npcs.yaml: "# nobody yet\n" }
  plays:
    - { commands: [wait], expect: { turns: 1, players: [{ room: hall }] } }

- name: a list's folder is read after its file, in code-point order of the names
  world: { game: { title: T }, rooms: [{ id: hall }] }
  files:
    rooms/annex.yaml: "- { id: annex, exits: { up: hall } }\n"
    endings/9.yaml: "- { id: nine, when: [{ counter: turns, atLeast: 1 }] }\n"
    endings/10.yaml: "- { id: ten, when: [{ counter: turns, atLeast: 1 }] }\n"
  plays:
    - { commands: [wait], expect: { ending: ten, players: [{ room: hall }] } }

- name: where text or an id is expected, a scalar is taken as typed
  world: { game: { title: T } }
  files:
    rooms.yaml: |
      - { id: 007, description: 1.50, exits: { up: no } }
      - { id: no, exits: { up: true } }
      - { id: true }
  plays:
    - { commands: [], expect: { players: [{ room: "007" }], prints: ["1.50"] } }
    - { commands: [up], expect: { players: [{ room: "no" }] } }
    - { commands: [up, up], expect: { players: [{ room: "true" }] } }

- name: yes, no, on and off count as booleans, and a quoted number as a number
  world: { rooms: [{ id: hall, items: [anvil, fan, hob] }] }
  files:
    game.yaml: "title: T\ncounters: [{ id: oil, initial: '3' }]\n"
    items.yaml: |
      - { id: anvil, portable: No }
      - { id: fan, type: switchable, state: ON }
      - { id: hob, type: switchable, state: off }
    triggers.yaml: "- { id: drip, recurring: yes, effects: [{ addCounter: oil, by: '2' }] }\n"
  plays:
    - { commands: [take anvil], expect: { items: { anvil: "room:hall" }, switchedOn: [fan], counters: { oil: 7 } } }

- name: inside an entry one element alone counts as a list
  world:
    game: { title: T }
    rooms: [{ id: hall, items: gem }]
    items: [{ id: gem, aliases: jewel }]
    actions: [{ id: gloat, phrases: gloat loudly, when: { hasItem: gem }, effects: win-game }]
  plays:
    - { commands: [gloat loudly, take jewel, gloat loudly], expect: { turns: 2, outcome: won } }

- name: a key with no value counts as absent
  files:
    game.yaml: "title: T\nstartRoom:\n"
    rooms.yaml: "- id: hall\n  items: [gem]\n  exits:\n"
    items.yaml: "- id: gem\n  portable:\n"
    endings.yaml: "- id: doom\n  when:\n"
  plays:
    - { commands: [take gem], expect: { status: running, items: { gem: "player:player" } } }

- name: ids may be in any script and are compared in NFC
  world: { game: { title: T } }
  files:
    rooms.yaml: "- { id: hall, exits: { up: cafe\u0301 } }\n- { id: caf\u00E9, exits: { up: 塔.2-b } }\n- { id: 塔.2-b }\n"
  plays:
    - { commands: [up, up], expect: { players: [{ room: 塔.2-b }] } }

- name: constructor and __proto__ are ordinary ids, and an id need only be unique within its kind
  world:
    game: { title: T }
    rooms: [{ id: __proto__, items: [constructor], exits: { up: constructor } }, { id: constructor }]
    items: [{ id: constructor }]
    triggers: [{ id: toString, when: [{ notFlag: valueOf }], effects: [{ setFlag: valueOf }] }]
  plays:
    - { commands: [], expect: { flags: [valueOf], items: { constructor: "room:__proto__" } } }
    - { commands: [take constructor, up], expect: { players: [{ room: constructor, inventory: [constructor] }] } }

- name: notes and x- keys are free in game.yaml and on every entry
  world:
    game: { title: T, notes: Draft., x-colour: red }
    rooms: [{ id: hall, notes: Too plain., x-map: { exits: { up: nowhere } } }]
  plays:
    - { commands: [wait], expect: { turns: 1, neverPrints: [Too plain.] } }

- name: a key that differs only in letter case, _ or - is read as the known key
  world:
    game: { title: T, start_room: roof }
    rooms: [{ id: hall }, { id: roof, Exits: { down: hall }, on-enter: [{ setFlag: landed }] }]
  plays:
    - { commands: [down], expect: { flags: [landed], players: [{ room: hall }] } }

- name: a key that differs only in letter case, _ or - gets a warning
  world: { rooms: [{ id: hall }] }
  files: { game.yaml: "title: T\nstart_room: hall\n" }
  problem: { severity: warning, file: game.yaml, line: 2, mentions: startRoom }

- name: any other unknown key is an error that suggests the known one
  world: { game: { title: T } }
  files: { rooms.yaml: "- id: hall\n  name: Hall\n  descripton: Bare.\n" }
  problem: { severity: error, file: rooms.yaml, line: 3, mentions: description }

- name: a duplicate id is an error
  world: { game: { title: T }, rooms: [{ id: cellar }, { id: cellar }] }
  problem: { severity: error, file: rooms.yaml, mentions: cellar }

- name: a duplicate key is an error
  world: { game: { title: T } }
  files: { rooms.yaml: "- id: hall\n  region: shore\n  region: hills\n" }
  problem: { severity: error, file: rooms.yaml, mentions: region }

- name: a reference to nothing is an error, on its own line
  world: { game: { title: T } }
  files: { rooms.yaml: "# ground floor\r\n- id: hall\r\n  exits:\r\n    down: cellar\r\n" }
  problem: { severity: error, file: rooms.yaml, line: 4, mentions: cellar }

- name: an item placed twice is an error
  world:
    game: { title: T }
    rooms: [{ id: hall, items: [ladle], exits: { up: roof } }, { id: roof, items: [ladle] }]
    items: [{ id: ladle }]
  problem: { severity: error, file: rooms.yaml, mentions: ladle }

- name: a tab as indentation is an error
  world: { game: { title: T } }
  files: { rooms.yaml: "- id: hall\n\tname: Hall\n" }
  problem: { severity: error, file: rooms.yaml, line: 2 }

- name: an unquoted colon and space in text is an error
  world: { game: { title: T } }
  files: { rooms.yaml: "- id: hall\n  description: A sign says: keep out\n" }
  problem: { severity: error, file: rooms.yaml, line: 2 }

- name: an exclamation mark before a flag is an error
  world: { game: { title: T }, rooms: [{ id: hall }] }
  files: { triggers.yaml: "- id: dusk\n  when: !lit\n  effects: [{ setFlag: lit }]\n" }
  problem: { severity: error, file: triggers.yaml, line: 2 }

- name: a newer format is refused
  world: { game: { format: 3, title: T }, rooms: [{ id: hall }] }
  problem: { severity: error, file: game.yaml, mentions: format }

- name: an endCondition that differs from its section's key is an error
  world: { game: { title: T, endGame: { win: { endCondition: lose, instructions: Cheer. } } }, rooms: [{ id: hall }] }
  problem: { severity: error, file: game.yaml, mentions: endCondition }

- name: a counter must be declared
  world: { game: { title: T }, rooms: [{ id: hall, onEnter: [{ addCounter: paraffin }] }] }
  problem: { severity: error, file: rooms.yaml, mentions: paraffin }

- name: a built-in counter is read-only
  world: { game: { title: T }, rooms: [{ id: hall, onEnter: [{ setCounter: turns, to: 0 }] }] }
  problem: { severity: error, file: rooms.yaml, mentions: turns }

- name: an effect that would hand over a container is an error
  world:
    game: { title: T }
    rooms: [{ id: hall }]
    items: [{ id: crate, type: container }]
    actions: [{ id: lift, phrases: [lift], effects: [{ giveItem: crate }] }]
  problem: { severity: error, file: actions.yaml, mentions: crate }

- name: inReach inside dark is an error, however deep
  world:
    game: { title: T }
    rooms: [{ id: hall, items: [gem], dark: [{ not: { inReach: gem } }] }]
    items: [{ id: gem }]
  problem: { severity: error, file: rooms.yaml, mentions: inReach }

- name: autoStart false beside startWhen is an error
  world:
    game: { title: T }
    rooms: [{ id: hall }]
    quests: [{ id: job, autoStart: false, startWhen: [{ inRoom: hall }] }]
  problem: { severity: error, file: quests.yaml, mentions: autoStart }

- name: a flag that is read but never set gets a warning
  world: { game: { title: T }, rooms: [{ id: hall }], endings: [{ id: doom, when: [{ flag: cursed }] }] }
  problem: { severity: warning, file: endings.yaml, mentions: cursed }

- name: a room that nothing leads to gets a warning
  world: { game: { title: T }, rooms: [{ id: hall }, { id: attic, exits: { down: hall } }] }
  problem: { severity: warning, file: rooms.yaml, mentions: attic }

- name: an ending with an empty `when` gets a warning
  world: { game: { title: T }, rooms: [{ id: hall }], endings: [{ id: doom, when: [] }] }
  problem: { severity: warning, file: endings.yaml, mentions: doom }

- name: othersOutcome in a rule that all players satisfy gets a warning
  world:
    game: { title: T }
    rooms: [{ id: hall }]
    triggers: [{ id: dawn, when: [{ counter: turns, atLeast: 3 }], effects: [{ type: win-game, othersOutcome: lost }] }]
  problem: { severity: warning, file: triggers.yaml, mentions: othersOutcome }
