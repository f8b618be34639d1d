import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compileWorld } from '../../../shared/engine/compiler/compile.ts';
import { Machine } from '../../../shared/engine/machine/machine.ts';
import { drawOf, nextState, seedState } from '../../../shared/engine/machine/random.ts';
import { TranscribedGame } from '../../../shared/engine/transcribed-game.ts';
import { entrySchema } from '../../../shared/format/world/world.ts';
import { FORMATS } from '../../support/random-things.ts';
import { unlessItLoops } from '../../support/random-worlds.ts';
import { load, play, playable } from '../../support/worlds.ts';

/** Tests every rule in every pass, as the contract words it. */
function thoroughMachine(world, players) {
  const machine = new Machine(compileWorld(world, players.length), players);
  machine.agenda.take = (from, end) => Math.min(from, end);
  return machine;
}

describe.each(FORMATS)('in random worlds of format $format', ({ randomWorld, randomScript }) => {
  test('skipping the rules that nothing woke changes no game', () => {
    let turns = 0;
    fc.assert(
      fc.property(randomWorld, randomScript, (data, { players, seed, inputs }) => {
        const world = playable(load(data));
        const quick = unlessItLoops(() => new TranscribedGame(world, { players, seed }));
        const thorough = unlessItLoops(
          () => new TranscribedGame(world, { seed, machine: thoroughMachine(world, players) }),
        );
        for (const game of [quick, thorough]) for (const { seat, command } of inputs) game?.playAs(seat, command);
        expect(quick?.report()).toEqual(thorough?.report());
        turns += quick?.machine.turns ?? 0;
      }),
      { seed: 7, numRuns: 300 },
    );
    expect(turns).toBeGreaterThan(700);
  });

  test('undoing every turn gives back the very state of turn 0', () => {
    fc.assert(
      fc.property(randomWorld, randomScript, (data, { seed, inputs }) => {
        const game = unlessItLoops(() => new TranscribedGame(playable(load(data)), { seed }));
        fc.pre(game !== undefined);
        const [values, first] = [game.machine.values.slice(), game.machine.contents.first.slice()];
        // A free action's rotation moves on with no turn to undo.
        for (const { command } of inputs) if (command !== 'hint') game.play(command);
        while (game.machine.turns > 0) game.play('undo');
        expect(game.machine.values).toEqual(values);
        expect(game.machine.contents.first).toEqual(first);
      }),
      { seed: 8, numRuns: 100 },
    );
  });

  test('what the loader accepts, the zod schemas accept', () => {
    fc.assert(
      fc.property(randomWorld, (data) => {
        for (const entry of load(data).index.entries)
          expect(entrySchema(entry.kind).parse(entry.data)).toEqual(entry.data);
      }),
      { seed: 9, numRuns: 50 },
    );
  });
});

test('a turn tests only the rules that read what it changed', () => {
  const rooms = Array.from({ length: 50 }, (_, i) => ({ id: `r${i}`, exits: { north: `r${(i + 1) % 50}` } }));
  const triggers = rooms.map(({ id }) => ({ id, when: [{ inRoom: id }, { flag: 'never' }] }));
  const game = new TranscribedGame(playable(load({ rooms, triggers })));
  const tested = [];
  game.machine.observer = { turn() {}, step: (kind, address) => kind === 'trigger' && tested.push(address.id) };
  game.play('north');
  game.play('wait');
  expect(tested).toEqual(['r0', 'r1']);
});

describe('chance', () => {
  const world = load({
    actions: [{ id: 'flip', phrases: ['flip'], effects: [{ chance: 50, then: [{ say: 'H' }], else: [{ say: 'T' }] }] }],
  });
  const flips = (seed, commands = Array(24).fill('flip')) =>
    play(world, commands, { seed })
      .transcript.match(/^[HT]$/gm)
      .join('');

  test('the generator is Mulberry32, whose first draw from seed 1 is known', () => {
    expect(drawOf(nextState(seedState(1)))).toBe(0.6270739405881613);
  });

  test('a seed gives the same game in every release', () => {
    expect([flips(1), flips(2 ** 40 + 1)]).toMatchInlineSnapshot(`
      [
        "THTTTHTTHTHHHHHHHHHTHHHH",
        "THTTHHHTTHTHHTHHHTTHTHTH",
      ]
    `);
  });

  test('undo takes the generator back too', () => {
    expect(flips(1, ['flip', 'undo', 'flip', 'undo', 'flip'])).toBe('TTT');
  });
});

describe('a loop of arrivals', () => {
  const rooms = [
    { id: 'hall', exits: { north: 'ping' } },
    { id: 'ping', onEnter: [{ moveTo: 'pong' }] },
    { id: 'pong', onEnter: [{ setFlag: 'touched' }, 'win-game', { moveTo: 'ping' }] },
  ];

  test('names its rooms, is as if never taken, and play goes on', () => {
    const report = play(load({ rooms }), ['north', 'wait']);
    expect(report).toMatchObject({ status: 'running', turns: 1, flags: [], players: [{ room: 'hall' }] });
    expect(report.transcript).toContain('"ping" and "pong"');
  });

  test('on turn 0 keeps the game from starting', () => {
    expect(() => play(load({ game: { startRoom: 'ping' }, rooms }), [])).toThrow(/can't start.*ping/);
  });
});

describe('typed lines', () => {
  const world = load({
    game: { startItems: ['map', 'gong'] },
    rooms: [
      {
        id: 'hall',
        description: 'Black rafters.',
        items: ['a', 'Key', 'key', 'box'],
        npcs: ['old_man'],
        exits: { a: 'hall', 'go home': 'yard' },
      },
      { id: 'yard', items: ['drum'] },
    ],
    items: [
      { id: 'drum', name: 'Tin Drum' },
      { id: 'map', name: 'Map to Atlantis' },
      { id: 'gong', name: 'Big Bronze Gong' },
      { id: 'a' },
      { id: 'Key' },
      { id: 'key' },
      { id: 'box', type: 'container' },
    ],
    npcs: [
      { id: 'old_man', accepts: [{ item: 'map' }], topics: [{ id: 'low_tide', prompt: 'the sea', text: 'At noon.' }] },
    ],
    actions: [
      { id: 'bribe', phrases: ['give <gong> to <old_man>'], effects: [{ setFlag: 'bribed' }] },
      { id: 'ring', phrases: ['ring <gong>'] },
      { id: 'show', phrases: ['show <drum> to <old_man>'] },
      { id: 'resign', phrases: ['quit', 'help'], effects: [{ setFlag: 'resigned' }] },
    ],
  });

  test.each([
    ['give map to atlantis to old man', { turns: 1, items: { map: null } }],
    ['give the gong old_man', { turns: 1, flags: ['bribed'] }],
    ['give bronze gong', { turns: 0 }],
    ['give map to', { turns: 0 }],
    ['give map to unicorn', { turns: 1, items: { map: 'player:player' } }],
    ['put bronze gong', { turns: 0 }],
    ['put bronze gong into the box', { turns: 1, items: { gong: 'container:box' } }],
    ['ask old man', { turns: 0 }],
    ['ask old_man about', { turns: 0 }],
    ['ask old man about the weather', { turns: 1 }],
    ['take a', { turns: 1, items: { a: 'player:player' } }],
    ['take the', { turns: 0 }],
    ['take it', { turns: 0 }],
    ['again', { turns: 0 }],
    ['take Key', { items: { Key: 'player:player', key: 'room:hall' } }],
    ['a', { turns: 1 }],
    ['home', { players: [{ room: 'yard' }] }],
    ['Go home.', { players: [{ room: 'yard' }] }],
    ['go', { turns: 0 }],
    ['go fishing', { turns: 1 }],
    ['quit', { turns: 1, flags: ['resigned'] }],
    ['help', { turns: 0, flags: [] }],
    ['constructor', { turns: 0 }],
    ['grab the Key', { items: { Key: 'player:player' } }],
    ['grab unicorn', { turns: 0 }],
    ['put the gong down', { items: { gong: 'room:hall' } }],
    ['put down map', { items: { map: 'room:hall' } }],
    ['offer gong to him', { flags: ['bribed'] }],
    ['give the old man the bronze gong', { flags: ['bribed'] }],
    ['go to the yard', { players: [{ room: 'yard' }] }],
    ['walk home', { players: [{ room: 'yard' }] }],
    ['enter cellar', { turns: 0 }],
    ['climb down', { turns: 0 }],
    ['inv', { turns: 1 }],
    ['push box', { turns: 0 }],
    ['show drum to old man', { turns: 0 }],
  ])('%s', (line, state) => {
    expect(play(world, [line])).toMatchObject(state);
  });

  test.each([
    'take it',
    'take gem from hall',
    'look gem',
    'put gem into box',
    'pick it up',
    'inspect gem',
    'look under gem',
  ])('"%s" is no way round an action', (line) => {
    const actions = [
      { id: 'trap', phrases: ['take gem', 'examine gem', 'put gem in box'], effects: [{ setFlag: 'sprung' }] },
    ];
    const trapped = load({ rooms: [{ id: 'hall', items: ['gem'] }], items: [{ id: 'gem' }], actions });
    expect(play(trapped, ['use gem', line]).flags).toEqual(['sprung']);
  });

  test('a topic is named by its id or its prompt', () => {
    for (const topic of ['low_tide', 'low tide', 'sea'])
      expect(play(world, [`ask old man about ${topic}`]).transcript).toContain('At noon.');
  });

  test.each([
    ["ask him about today's low tide", 'At noon.'],
    ['tell old man about the sea', 'At noon.'],
    ['talk to old man about sea', 'At noon.'],
    ['speak with old man', 'You could ask about: the sea'],
    ['ask old man about the weather', 'Old_man has nothing to say about that.\n\nYou could ask about: the sea'],
    ['polish the gong', 'Try "examine gong" or "use gong"'],
    ['ring the handbell', "You can't ring that here."],
    ['ring the box', `You can't ring that here. Try "examine box"`],
    ['ring', 'Say what you want to ring.'],
    ['show the tin drum to old man', 'For that, "tin drum" would have to be within reach.'],
    ['show gong to old man', "You can't show that here."],
    ['kiss old man', 'or "talk to man"'],
    ['use gong on box', 'You could try "use gong" alone.'],
    ['examine rafter', 'You notice nothing more about that.'],
    ['take the black rafters', 'You can do nothing with that from here.'],
    ['examine raft', "You don't see that here."],
  ])('"%s" is answered', (line, answer) => {
    expect(play(world, [line]).transcript).toContain(answer);
  });

  test('load brings back the saved turn, whatever was played since', () => {
    const report = play(world, ['take a', 'wait', 'undo', 'save', 'drop all', 'home', 'load']);
    expect(report).toMatchObject({ turns: 1, players: [{ room: 'hall', inventory: ['a', 'gong', 'map'] }] });
  });
});

test('an ending cuts "take all" short, and undo takes the ending back', () => {
  const world = load({
    rooms: [{ id: 'hall', items: ['gem', 'cup'] }],
    items: [{ id: 'cup' }, { id: 'gem' }],
    endings: [{ id: 'rich', when: [{ hasItem: 'cup' }] }],
  });
  expect(play(world, ['take all'])).toMatchObject({ status: 'over', turns: 1, items: { gem: 'room:hall' } });
  expect(play(world, ['take all', 'undo'])).toMatchObject({ status: 'running', turns: 0, rank: null, finale: null });
});

test('"again" and "it" are each player\'s own', () => {
  const world = load({ rooms: [{ id: 'hall', items: ['gem', 'cup'] }], items: [{ id: 'cup' }, { id: 'gem' }] });
  const report = play(world, ['ada: x gem', 'bo: x cup', 'ada: take it', 'cy: again'], {
    players: ['ada', 'bo', 'cy'],
  });
  expect(report).toMatchObject({ turns: 3, items: { gem: 'player:ada', cup: 'room:hall' } });
});

test('with rotate, play passes over a finished seat', () => {
  const world = load({
    game: { players: { turnOrder: 'rotate' } },
    actions: [{ id: 'leave', phrases: ['leave'], effects: [{ type: 'end-game', endScope: 'players' }] }],
  });
  const game = new TranscribedGame(playable(world), { players: ['ada', 'bo', 'cy'] });
  expect(['wait', 'leave', 'wait', 'wait', 'wait'].map((line) => game.play(line).seat)).toEqual([0, 1, 2, 0, 2]);
});

test('an ending names all who got it, and is shown once', () => {
  const world = load({
    endings: [{ id: 'dusk', when: [{ counter: 'turns', atLeast: 1 }], text: 'Night takes {player}.' }],
  });
  const { transcript } = play(world, ['wait'], { players: ['ada', 'bo', 'cy'] });
  expect(transcript.match(/Night takes.*/g)).toEqual(['Night takes ada, bo and cy.']);
});

test('a name that looks like a placeholder stays as it is', () => {
  const world = load({ game: { welcomeMessage: 'Hello, {player}.', counters: ['oil'] } });
  expect(play(world, [], { players: ['$& {player}'] }).transcript).toContain('Hello, $& {player}.');
});

test.each([
  [['a', 'b', 'c'], /for 1 to 2 players, not 3/],
  [['ada', 'ADA'], /Two players are called/],
  [['a:b'], /no colon/],
])('the roster %j is refused', (players, message) => {
  expect(() => play(load({ game: { players: { max: 2 } } }), [], { players })).toThrow(message);
});

test("another room's exit label stays an unknown verb, though it would be a looser line here", () => {
  const roomAfter = (label) => {
    const rooms = [
      { id: 'roof', exits: { down: 'yard' } },
      { id: 'yard', exits: { [label]: 'roof' } },
    ];
    const { turns, players } = play(load({ rooms }), ['climb down']);
    return [turns, players[0].room];
  };
  expect(roomAfter('ladder')).toEqual([1, 'yard']);
  expect(roomAfter('climb down')).toEqual([0, 'roof']);
});
