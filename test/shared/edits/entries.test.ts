import { describe, expect, test } from 'vitest';
import { freshId, idForName, idFromWords } from '../../../shared/edits/fresh-id.ts';
import { readLayout } from '../../../shared/edits/layout-file.ts';
import { newEntryData } from '../../../shared/edits/new-entry.ts';
import { lockWords } from '../../../shared/edits/new-lock.ts';
import { copyEntries } from '../../../shared/edits/operations/clipboard.ts';
import { previewDeletion } from '../../../shared/edits/operations/delete.ts';
import { problemPaths } from '../../../shared/edits/problem-paths.ts';
import { KINDS } from '../../../shared/format/kinds.ts';
import { format1Texts, play, sampleTexts, textsOf } from '../../support/worlds.ts';
import { edited, loadTexts, refusalOf } from './edited.ts';

const rename = (kind, id, to) => ({ do: 'rename', kind, id, to });
const deletion = (...keys) => ({ do: 'delete', keys });
const place = (...positions) => ({ do: 'place', positions });

const BELFRY = textsOf({
  game: { counters: [{ id: 'rings' }], score: 'rings' },
  rooms: [
    {
      id: 'hall',
      description: 'A bell. {counter:rings} rings.',
      items: ['bell'],
      instead: [
        { only: ['ring'], text: 'No.' },
        { except: ['look', 'ring'], when: [{ flag: 'deaf' }] },
      ],
    },
  ],
  items: [{ id: 'bell' }],
  actions: [
    { id: 'ring', phrases: ['ring bell', 'hit <bell>'], effects: [{ addCounter: 'rings' }, { setFlag: 'deaf' }] },
  ],
});

describe('rename', () => {
  test('reaches slots, placeholders and only or except, and no prose', () => {
    const { world, problems } = edited(
      BELFRY,
      rename('item', 'bell', '鐘'),
      rename('counter', 'rings', 'n.1'),
      rename('action', 'ring', 'toll'),
      rename('flag', 'deaf', 'dazed'),
    ).loaded;
    expect(problems).toEqual([]);
    expect(world.rooms[0]).toEqual({
      id: 'hall',
      description: 'A bell. {counter:n.1} rings.',
      items: ['鐘'],
      instead: [
        { only: ['toll'], text: 'No.' },
        { except: ['look', 'toll'], when: [{ flag: 'dazed' }] },
      ],
    });
    expect(world.actions[0].phrases).toEqual(['ring bell', 'hit <鐘>']);
  });

  test('leaves prose alone that shares an anchor with the id', () => {
    const { world } = edited({ 'rooms.yaml': '- id: &x hall\n  name: *x\n' }, rename('room', 'hall', 'foyer')).loaded;
    expect(world.rooms).toEqual([{ id: 'foyer', name: 'hall' }]);
  });

  test.each([
    [rename('room', 'kitchen', 'generator_room'), 'Another room'],
    [rename('flag', 'fled', 'power_on'), 'Another flag'],
    [rename('room', 'kitchen', 'two words'), 'not a valid id'],
    [rename('room', 'attic', 'loft'), 'There is no room'],
  ])('is refused: %j', (edit, cause) => expect(refusalOf(sampleTexts('manor'), edit)).toContain(cause));

  test('is refused while broken YAML may refer to the entry', () => {
    expect(refusalOf({ ...BELFRY, 'npcs.yaml': '- id: [bell' }, rename('item', 'bell', 'gong'))).toContain(
      "npcs.yaml can't be read",
    );
  });

  test('carries the node’s position in every view', () => {
    const { texts } = edited(
      BELFRY,
      place(['item:bell', { x: 1, y: 2 }], ['logic/item:bell', { x: 3, y: 4 }]),
      rename('item', 'bell', 'gong'),
    );
    expect([...readLayout(texts['layout.json'])]).toEqual([
      ['item:gong', { x: 1, y: 2 }],
      ['logic/item:gong', { x: 3, y: 4 }],
    ]);
  });
});

describe('saved playtests', () => {
  const after = (texts, playtest, ...edits) =>
    edited({ ...texts, 'playtests/a.yaml': playtest }, ...edits).texts['playtests/a.yaml'];
  const manor = format1Texts('manor');

  test('follow a rename in keys, values and places, and keep their lists sorted', () => {
    const before =
      'commands: [{ change: { moveTo: kitchen } }]\nexpect:\n  items: { lamp: room:kitchen } # here\n  npcs: { old_man: kitchen }\n  players: [{ room: kitchen, inventory: [lamp, letter] }]\n  prints: [kitchen lamp]\n';
    expect(after(manor, before, rename('room', 'kitchen', 'k'), rename('item', 'lamp', 'torch'))).toBe(
      'commands: [{ change: { moveTo: k } }]\nexpect:\n  items: { torch: room:k } # here\n  npcs: { old_man: k }\n  players: [{ room: k, inventory: [letter, torch] }]\n  prints: [kitchen lamp]\n',
    );
  });

  test('follow a rename where the id is the noun typed, and still win', () => {
    const lines = [
      'go south',
      'use generator',
      'go north',
      'ask old_man about old_man',
      'player: take the Lamp',
      'give lamp old_man',
    ];
    const playtest = `commands:\n${lines.map((line) => `  - ${line}\n`).join('')}`;
    const { texts, loaded } = edited(
      { ...manor, 'playtests/a.yaml': playtest },
      rename('item', 'lamp', 'l1'),
      rename('npc', 'old_man', 'host'),
    );
    const typed = texts['playtests/a.yaml'].match(/(?<=- ).*/g);
    expect(typed.slice(3)).toEqual(['ask host about old_man', 'player: take the l1', 'give l1 host']);
    expect(play(loaded, typed).outcome).toBe('won');
  });

  test.each([
    ['grab lamp', 'grab l1'],
    ['pick the lamp up', 'pick the l1 up'],
    ['put down lamp', 'put down l1'],
    ['give old_man the lamp', 'give host the l1'],
    ['hand lamp to old_man', 'hand l1 to host'],
    ['tell old_man about lamp', 'tell host about lamp'],
    ['enter the kitchen', 'enter the k'],
    ['polish lamp', 'polish lamp'],
  ])('follow a rename in the looser line "%s"', (line, respelled) => {
    const renames = [rename('item', 'lamp', 'l1'), rename('npc', 'old_man', 'host'), rename('room', 'kitchen', 'k')];
    expect(after(manor, `commands: [${line}]`, ...renames)).toBe(`commands: [${respelled}]`);
  });

  test('keep an action’s own words, and follow the words of a nameless thing’s id', () => {
    expect(after(BELFRY, 'commands: [ring bell, hit bell, x bell]', rename('item', 'bell', 'gong'))).toBe(
      'commands: [ring bell, hit gong, x gong]',
    );
    const keyed = textsOf({ items: [{ id: 'brass_key' }] });
    expect(after(keyed, 'commands: [take brass key, drop key]', rename('item', 'brass_key', 'k'))).toBe(
      'commands: [take k, drop k]',
    );
  });

  test('no longer expect anything of what is deleted', () => {
    const before =
      'commands: [take letter]\nexpect:\n  items: { lamp: null, letter: player:player }\n  players: [{ inventory: [letter] }]\n';
    expect(after(manor, before, deletion('item:letter'))).toBe(
      'commands: [take letter]\nexpect:\n  items: { lamp: null }\n  players: [{ inventory: [] }]\n',
    );
  });
});

describe('delete', () => {
  test('removes each reference with the rule that it stands in', () => {
    const { world, playable } = edited(BELFRY, deletion('item:bell', 'counter:rings')).loaded;
    expect(playable).toBe(true);
    expect(world.game).toEqual({});
    expect(world.rooms[0].description).toBe('A bell.  rings.');
    expect(world.actions).toEqual([{ id: 'ring', phrases: ['ring bell'], effects: [{ setFlag: 'deaf' }] }]);
  });

  test('never turns a rule for one action into a rule for every command', () => {
    expect(edited(BELFRY, deletion('action:ring')).loaded.world.rooms[0].instead).toEqual([
      { except: ['look'], when: [{ flag: 'deaf' }] },
    ]);
  });

  test('takes an ending’s when with its last condition, however deep, and flags a trigger’s', () => {
    const when = [{ all: [{ not: [{ flag: 'lit' }] }] }];
    const { loaded } = edited(
      textsOf({ triggers: [{ id: 't', when }], endings: [{ id: 'e', when }] }),
      deletion('flag:lit'),
    );
    expect(loaded.world).toMatchObject({ triggers: [{ id: 't', when: [] }] });
    expect(loaded.world.endings).toEqual([{ id: 'e' }]);
    expect(loaded.problems.map(({ code }) => code)).toEqual(['empty-when']);
    expect(play(loaded, []).status).toBe('running');
  });

  test('warns when the conditions that are left end the game at once', () => {
    const texts = textsOf({
      endings: [{ id: 'e', when: [{ notFlag: 'a' }, { notFlag: 'b' }] }],
      game: { flags: [{ id: 'a', initial: true }] },
    });
    expect(edited(texts, deletion('flag:a')).notices).toEqual([expect.stringContaining('turn 0')]);
  });

  const [here, away, lit] = [{ npcIn: 'tib' }, { not: [{ npcIn: 'tib' }] }, { flag: 'lit' }];
  const withoutTib = (world) => edited(textsOf({ npcs: [{ id: 'tib' }], ...world }), deletion('npc:tib')).loaded.world;

  test.each([
    [[here], [{ text: 'B' }]],
    [[here, lit], [{ text: 'B' }]],
    [[{ anyone: [{ any: [here] }] }], [{ text: 'B' }]],
    [[away], [{ text: 'A' }]],
    [[{ not: [here, lit] }], [{ text: 'A' }]],
    [[{ any: [away, lit] }], [{ text: 'A' }]],
    [
      [away, lit],
      [{ when: [lit], text: 'A' }, { text: 'B' }],
    ],
    [[{ any: [here, lit] }], [{ when: [{ any: [lit] }], text: 'A' }, { text: 'B' }]],
  ])('a variant on %j is shown as it was while the NPC was away', (when, description) => {
    const rooms = [{ id: 'hall', description: [{ when, text: 'A' }, { text: 'B' }] }];
    expect(withoutTib({ rooms }).rooms[0].description).toEqual(description);
  });

  test('takes the rules that can no longer hold, and keeps what is more than a rule', () => {
    const when = [here, lit];
    const world = withoutTib({
      rooms: [
        { id: 'hall', dark: [here], exits: { up: [{ to: 'hall', when }] }, instead: [{ only: ['wave'], text: 'No.' }] },
      ],
      items: [{ id: 'box', type: 'container', openWhen: when }],
      actions: [{ id: 'wave', phrases: ['wave'], when }],
      triggers: [{ id: 't', when, effects: [{ say: 'Hello.' }] }],
      quests: [{ id: 'q', failWhen: [here], stages: [{ objective: 'Meet.', when }] }],
      endings: [{ id: 'e', when, text: 'The end.' }],
    });
    expect([world.rooms, world.actions, world.triggers]).toEqual([[{ id: 'hall' }], [], []]);
    const never = [lit, { any: [] }];
    expect(world.items[0].openWhen).toEqual(never);
    expect(world.quests).toEqual([{ id: 'q', stages: [{ objective: 'Meet.', when: never }] }]);
    expect(world.endings).toEqual([{ id: 'e', when: never, text: 'The end.' }]);
  });

  test('leaves the branch of an if that is now always taken', () => {
    const branch = (condition) => ({
      if: [condition],
      then: [{ say: 'yes' }, { moveNpc: 'tib', to: 'hall' }],
      else: [{ say: 'no' }],
    });
    const rooms = [{ id: 'hall', onEnter: [branch(here), { say: 'and' }, branch(away)] }];
    expect(withoutTib({ rooms }).rooms[0].onEnter).toEqual([{ say: 'no' }, { say: 'and' }, { say: 'yes' }]);
  });

  test('a condition on a deleted counter is settled by where the counter began', () => {
    const triggers = ['atMost', 'atLeast'].map((bound) => ({ id: bound, when: [{ counter: 'n', [bound]: 3 }, lit] }));
    const texts = textsOf({ game: { counters: [{ id: 'n', initial: 10 }] }, triggers });
    expect(edited(texts, deletion('counter:n')).loaded.world.triggers).toEqual([{ id: 'atLeast', when: [lit] }]);
  });

  test('without Tib, no text of salt-light shows that never did while she was away', () => {
    const texts = format1Texts('salt-light');
    const { loaded } = edited(texts, deletion('npc:tib'));
    expect(loaded.playable).toBe(true);
    expect(loaded.problems.filter(({ code }) => code === 'text-lost')).toEqual([]);
    expect(JSON.stringify(loaded.world)).not.toContain('Tib looks at it');
    expect(previewDeletion(loadTexts(texts), ['npc:tib']).rules).toContainEqual({
      key: 'action:show_copybook',
      path: [],
      stays: false,
    });
  });

  test.each([
    [{ startRoom: 'b' }, 'b', ['That was the start room. The game now starts in Attic.']],
    [{}, 'a', ['That was the start room. The game now starts in b.']],
    [{}, 'b', []],
  ])('says where the game starts once its start room is gone: %j without %s', (game, id, notices) => {
    const texts = textsOf({ game: { title: 'T', ...game }, rooms: [{ id: 'a', name: 'Attic' }, { id: 'b' }] });
    expect(edited(texts, deletion(`room:${id}`)).notices).toEqual(notices);
  });

  test('takes the comments inside an entry, and leaves those around it', () => {
    const text = '# top\n- id: a\n\n# about b\n- id: b # in b\n  # also in b\n\n# about c\n- id: c\n';
    expect(edited({ 'rooms.yaml': text }, deletion('room:b')).texts['rooms.yaml']).toBe(
      '# top\n- id: a\n\n# about b\n\n# about c\n- id: c\n',
    );
  });

  test('of a new entry gives back the bytes from before it', () => {
    const manor = format1Texts('manor');
    const { texts } = edited(manor, { do: 'add', kind: 'room', data: { id: 'x' } });
    expect(edited(texts, deletion('room:x')).texts).toEqual(manor);
  });
});

describe('copy and paste', () => {
  const manor = edited(sampleTexts('manor'), place(['room:kitchen', { x: 5, y: 5 }])).texts;
  const clipping = copyEntries(loadTexts(manor), ['room:kitchen', 'room:generator_room', 'item:generator']);
  const paste = { do: 'paste', clipping, offset: { x: 10, y: 20 } };

  test('gives fresh ids, keeps the links inside, and places nothing twice', () => {
    const { loaded, created, texts } = edited(manor, paste);
    expect(created).toEqual(['room:kitchen_2', 'room:generator_room_2', 'item:generator_2']);
    expect(loaded.world.rooms[3]).toMatchObject({ items: ['generator_2'], exits: { north: [{ to: 'kitchen_2' }] } });
    expect(loaded.playable).toBe(true);
    expect(readLayout(texts['layout.json']).get('room:kitchen_2')).toEqual({ x: 15, y: 25 });
  });

  test('after a cut gives the entry back as it was written, with what lay in it', () => {
    const texts = {
      ...textsOf({ items: [{ id: 'x' }] }),
      'rooms.yaml': "- id: a\n\n- id: b # why\n  x-mood: 'grim'\n  items: [x]\n",
    };
    const back = { ...paste, clipping: copyEntries(loadTexts(texts), ['room:b']) };
    expect(edited(texts, deletion('room:b'), back).texts).toEqual(texts);
  });

  test('into another world leaves out links to what is not there, and says so', () => {
    const { loaded, notices } = edited(textsOf({}), paste);
    expect(loaded.playable).toBe(true);
    expect(notices).toEqual([expect.stringContaining('item "letter"')]);
  });

  test.each(['', 'just words', '[1, 2', 'rooms: 3'])('of %j is refused', (text) => {
    expect(refusalOf(manor, { ...paste, clipping: text })).toContain('clipboard');
  });
});

describe('layout.json', () => {
  test('is versioned, sorted and one node a line', () => {
    const { texts } = edited({}, place(['room:b', { x: 1.4, y: -2 }], ['__proto__', { x: 0, y: 0 }], ['room:c', null]));
    expect(texts['layout.json']).toBe(
      '{\n  "format": 1,\n  "nodes": {\n    "__proto__": { "x": 0, "y": 0 },\n    "room:b": { "x": 1, "y": -2 }\n  }\n}\n',
    );
  });

  test('when damaged gives what can be read, and keeps its old text', () => {
    const damaged = '{ "nodes": {\n<<<<<<< HEAD\n "room:a": { "x": 1, "y": 2 },\n "room:b": { "x": 3,';
    const { texts, notices } = edited({ 'layout.json': damaged }, place(['room:c', { x: 0, y: 0 }]));
    expect([...readLayout(texts['layout.json']).keys()]).toEqual(['room:a', 'room:c']);
    expect(JSON.parse(texts['layout.json']).damaged).toBe(damaged);
    expect(notices).toEqual([expect.stringContaining('damaged')]);
  });

  test('of a newer format is not written over', () => {
    expect(refusalOf({ 'layout.json': '{ "format": 2 }' }, place(['room:a', { x: 0, y: 0 }]))).toContain('newer');
  });
});

test('a new entry of any kind leaves the world playable and running', () => {
  const { loaded } = edited(
    textsOf({}),
    ...KINDS.map((kind) => ({ do: 'add', kind, data: newEntryData(kind, `new_${kind}`) })),
  );
  expect(play(loaded, ['wait']).status).toBe('running');
});

describe('moving to another file', () => {
  const refile = (kind, id, file) => ({ do: 'refile', kind, id, file });
  const [HALL, CAVE, PIT] = ['hall', 'cave', 'pit'].map((id) => `- id: ${id}\n  name: '${id}' # the ${id}\n`);
  const TEXTS = { 'game.yaml': 'title: T\n', 'rooms.yaml': [HALL, CAVE, PIT].join('\n') };

  test('keeps each entry as it was written, also in a new file', () => {
    const { texts, notices } = edited(TEXTS, ...['cave', 'pit'].map((id) => refile('room', id, 'rooms/below.yaml')));
    expect(texts).toEqual({ ...TEXTS, 'rooms.yaml': HALL, 'rooms/below.yaml': `${CAVE}\n${PIT}` });
    expect(notices).toEqual([]);
  });

  test('leaves the start where it was', () => {
    expect(play(edited(TEXTS, refile('room', 'hall', 'rooms/above.yaml')).loaded, []).players[0].room).toBe('hall');
  });

  test("says where an ending's priority has changed", () => {
    const texts = { ...TEXTS, 'endings.yaml': '- id: a\n- id: b\n' };
    expect(edited(texts, refile('ending', 'a', 'endings/late.yaml')).notices).toEqual([
      expect.stringContaining('ending a is now tried as number 2 of 2'),
    ]);
  });

  test('writes out an alias whose anchor stays behind', () => {
    const texts = { ...TEXTS, 'rooms.yaml': '- { id: a, name: &n Cave }\n- { id: b, name: *n }\n' };
    const { loaded } = edited(texts, refile('room', 'b', 'rooms/b.yaml'));
    expect(loaded.world.rooms.map(({ name }) => name)).toEqual(['Cave', 'Cave']);
  });

  test("is refused for another list's file", () => {
    expect(refusalOf(TEXTS, refile('room', 'pit', 'items.yaml'))).toBe('items.yaml is not a file of rooms.');
  });
});

test('a fresh id counts on from the wanted one, and words make an id in any script', () => {
  expect(freshId('room_2', (id) => ['room_2', 'room_3'].includes(id))).toBe('room_4');
  expect(idFromWords("Nell's Старый дом!")).toBe('nells_старый_дом');
});

test.each([
  ['new_room', 'Old Mill', 'old_mill'],
  ['new_room_2', 'Hall', 'hall_2'],
  ['new_room', 'The Old Mill', 'old_mill'],
  ['new_room', 'A', 'a'],
  ['new_room', '?!', undefined],
  ['new_room_key', 'Old Mill', undefined],
  ['mill', 'Old Mill', undefined],
])('only an id that the editor made up follows the name: %s named %s', (id, name, expected) => {
  expect(idForName('room', id, name, (each) => each === 'hall')).toBe(expected);
});

test('the door and key of a room that was locked before it was named follow its name, or else their own', () => {
  const { door, key } = lockWords({ id: 'new_room', name: 'new_room' }, 2);
  const texts = textsOf({
    game: { format: 2 },
    rooms: [
      { id: 'hall', items: [key.id], exits: { up: { to: 'new_room', door: door.id } } },
      { id: 'new_room', name: 'The Loft' },
    ],
    items: [key, { ...door, name: 'hatch', locked: true, key: key.id }],
  });
  const { loaded, renames } = edited(texts, { do: 'rename', kind: 'room', id: 'new_room', to: 'loft' });
  expect(loaded.world.items).toMatchObject([
    { id: 'loft_key', name: 'loft key' },
    { id: 'loft_door', name: 'hatch', key: 'loft_key' },
  ]);
  expect([renames.length, loaded.problems]).toEqual([3, []]);
  expect(idForName('item', key.id, 'brass key', () => false)).toBe('brass_key');
});

test('a problem is found at the innermost value that it lies in', () => {
  const loaded = loadTexts(textsOf({ rooms: [{ id: 'hall', exits: { up: 'nowhere' }, dark: 'maybe' }] }));
  expect(problemPaths(loaded, 'room:hall').map(({ path }) => path)).toEqual([['exits', 'up', 0, 'to'], ['dark']]);
});

test('the first scene of a world with no rooms is where it starts', () => {
  const files = { 'game.yaml': 'format: 2\n' };
  const added = (id) => ({ do: 'add', kind: 'scene', data: { id, lines: [{ text: 'Hello.' }] } });
  const { world, playable } = loadTexts(edited(edited(files, added('desk')).texts, added('gate')).texts);
  expect([playable, world.game.startScene]).toEqual([true, 'desk']);
});

test("a new action's phrase follows its first id, and no later one", () => {
  const texts = textsOf({ rooms: [{ id: 'hall' }], actions: [newEntryData('action', 'new_action')] });
  const named = edited(texts, rename('action', 'new_action', 'ring_bell'));
  const renamed = edited(named.texts, rename('action', 'ring_bell', 'toll'));
  expect(renamed.loaded.world.actions).toMatchObject([{ id: 'toll', phrases: ['ring bell'] }]);
});
