import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { EngineService } from '../../../shared/playtest/engine-service.ts';
import { engineRequests } from '../../../shared/playtest/recording/protocol.ts';
import { INTEREST, inputsOf } from '../../support/playtests.ts';
import { sampleTexts, sources, textsOf } from '../../support/worlds.ts';

const WIN = ['go south', 'use generator', 'go north', 'take lamp', 'give lamp old_man'];

/** The engine as the editor meets it: through JSON. */
function engineOn(texts) {
  const service = new EngineService();
  const files = { ...texts };
  let had = 0;
  const sent = (value) => JSON.parse(JSON.stringify(value));
  const call = (name, input) => sent(service[name](engineRequests[name].input.parse(sent(input))));
  const write = (path, text) => {
    files[path] = text;
    return call('files', { changed: sources({ [path]: text }), removed: [] });
  };
  const { playtests } = call('files', { changed: sources(texts), removed: [] });
  return {
    call,
    files,
    write,
    playtests,
    edit: (path, from, to) => write(path, files[path].replace(from, to)),
    /** Plays on from where it is, and looks at the end unless told otherwise. */
    look(lines = [], { players = null, interest = {}, ...more } = {}) {
      const keep = had;
      had += lines.length;
      const cursor = { line: had, step: null };
      const request = {
        keep,
        append: inputsOf(lines, players),
        cursor,
        stopAt: null,
        acceptDifferences: false,
        ...more,
      };
      return call('look', { ...request, setup: { players, seed: 1 }, interest: { ...INTEREST, ...interest } });
    },
  };
}
const manor = () => engineOn(sampleTexts('manor'));
const stateOf = ({ moment }) => Object.fromEntries(moment.state.rows.map(({ subject, words }) => [subject, words]));

describe('inside a turn', () => {
  test('the steps are the command, each rule, each effect with its change, and each ending', () => {
    const { steps } = manor().look(WIN, { interest: { steps: true } }).moment;
    expect(
      steps.map(({ words, changes }) => [words, ...changes.map(({ subject, to }) => `${subject}: ${to}`)].join(' | ')),
    ).toMatchInlineSnapshot(`
      [
        "give lamp old_man | Reading Lamp: out of play",
        "give Reading Lamp to Old Man",
        "set lamp_given | lamp_given: set",
        "stage 2 of quest Restore the Power finishes | quest Restore the Power: past its last stage",
        "quest Restore the Power completes | quest Restore the Power: completed",
        "set manor_secured | manor_secured: set",
        "trigger thunder does not fire",
        "ending A Light in the Window holds",
        "ending A Light in the Window is reached | the player's outcome: won | the player's ending: A Light in the Window | the game's outcome: won | the game's ending: A Light in the Window",
      ]
    `);
  });

  test('the state and the transcript are those of the step in view, forward and back', () => {
    const engine = manor();
    engine.look(WIN);
    const at = (step) => engine.look([], { cursor: { line: 5, step }, interest: { stateFilter: '' } });
    expect([5, 2, 1].map((step) => stateOf(at(step)))).toMatchObject([
      { lamp_given: 'set', manor_secured: 'set' },
      { lamp_given: 'set', manor_secured: 'clear' },
      { lamp_given: 'clear' },
    ]);
    expect([at(1).moment.shown, at(999).moment.shown]).toEqual([1, 3]);
  });

  test.each([
    [{ on: 'entry', key: 'room:generator_room' }, 1, 'entering The Generator Room'],
    [{ on: 'entry', key: 'flag:power_on' }, 2, 'set power_on'],
    [{ on: 'entry', key: 'quest:restore_power' }, 2, 'stage 1 of quest Restore the Power finishes'],
    [{ on: 'entry', key: 'ending:victory' }, 5, 'ending A Light in the Window holds'],
    [{ on: 'condition', text: '[{ hasItem: lamp }, { flag: power_on }]' }, 4, 'take lamp'],
  ])('the breakpoint %j stops in line %i, at "%s"', (breakpoint, line, words) => {
    const { moment, stoppedBy } = manor().look(WIN, {
      stopAt: { from: { line: 0, step: null }, breakpoints: [breakpoint] },
    });
    expect([moment.cursor.line, moment.steps[moment.cursor.step].words]).toEqual([line, words]);
    expect(stoppedBy).toBeTruthy();
  });

  test('continuing goes to the next hit, and then to the end', () => {
    const engine = manor();
    const breakpoints = [{ on: 'entry', key: 'flag:power_on' }];
    const first = engine.look(['s', 'use generator', 'use generator', 'n'], {
      stopAt: { from: { line: 0, step: null }, breakpoints },
    });
    const second = engine.look([], { stopAt: { from: first.moment.cursor, breakpoints } });
    const last = engine.look([], { stopAt: { from: second.moment.cursor, breakpoints } });
    expect([first, second, last].map(({ moment }) => moment.cursor.line)).toEqual([2, 3, 4]);
    expect(last.stoppedBy).toBeNull();
  });
});

describe('after an edit', () => {
  test('the first turn that goes differently is named, with the condition that now fails', () => {
    const engine = manor();
    engine.look(WIN);
    engine.edit('rooms.yaml', 'north: kitchen', 'north: { to: kitchen, when: { hasItem: letter } }');
    const { divergence, moment } = engine.look();
    expect(divergence).toMatchObject({ line: 3, turn: 3, input: 'go north', textOnly: false });
    expect(divergence.reasons[0].words).toBe(
      'No longer: go north from The Generator Room: it needs "the player holds Letter", but Letter is in The Kitchen.',
    );
    expect(moment.over).toBe(false);
  });

  test('a rule that now fires is named', () => {
    const engine = manor();
    engine.look(WIN);
    engine.edit('endings.yaml', '- flag: fled', '- flag: power_on');
    expect(engine.look().divergence).toMatchObject({
      turn: 2,
      reasons: [{ words: 'Now: ending Into the Storm is reached.' }],
    });
  });

  test('it is compared with the game as last played, until the author plays on', () => {
    const engine = manor();
    engine.look(WIN.slice(0, 3));
    engine.edit('rooms.yaml', 'A low brick vault', 'A high brick vault');
    expect(engine.look()).toMatchObject({ divergence: { turn: 1, textOnly: true }, changedLines: [[1, {}]] });
    engine.edit('rooms.yaml', '- id: kitchen', '- id: pantry\n- id: kitchen');
    expect(engine.look()).toMatchObject({ divergence: { turn: 1, textOnly: true }, changedLines: [] });
    expect(engine.look(['wait']).divergence).toBeNull();
  });

  test('a world with errors leaves the last good one playing', () => {
    const engine = manor();
    engine.write('rooms.yaml', '- id: [');
    expect(engine.look(WIN).moment.over).toBe(true);
  });

  test('a loop on turn 0 is a fault that names its room, and mending it brings the game back', () => {
    const engine = manor();
    engine.look(WIN);
    engine.edit('rooms.yaml', '  npcs:', '  onEnter: { moveTo: kitchen }\n  npcs:');
    expect(engine.look().fault).toContain('"kitchen"');
    engine.edit('rooms.yaml', '  onEnter: { moveTo: kitchen }\n', '');
    expect(engine.look()).toMatchObject({ divergence: null, moment: { over: true } });
  });
});

describe('a change by hand', () => {
  test('takes no turn, settles the world, and replays after an edit', () => {
    const engine = manor();
    engine.look([{ moveTo: 'generator_room' }, { setQuest: 'restore_power', to: 'completed' }]);
    engine.edit('game.yaml', 'Harrow Manor', 'Harrow House');
    const seen = engine.look(['north'], { interest: { stateFilter: 'secured' } });
    expect(seen.moment).toMatchObject({ turns: 1, over: true, state: { rows: [{ value: true }] } });
  });

  test('does not make a recurring trigger fire twice in a turn', () => {
    const triggers = [{ id: 'drip', recurring: true, when: [{ notFlag: 'dry' }], effects: [{ addCounter: 'drops' }] }];
    const engine = engineOn(textsOf({ game: { counters: ['drops'] }, triggers }));
    expect(
      stateOf(engine.look([{ setFlag: 'dry' }, { clearFlag: 'dry' }, 'wait'], { interest: { stateFilter: '' } })).drops,
    ).toBe('2');
  });

  test('that names something since deleted says what', () => {
    const [, [, line]] = manor().look([{ giveItem: 'sword' }]).changedLines;
    expect(line.events).toMatchObject([{ type: 'error', text: 'There is no item "sword".' }]);
  });

  test('is part of a game that is saved and loaded', () => {
    expect(
      stateOf(manor().look([{ setFlag: 'power_on' }, 'save', 'restart', 'load'], { interest: { stateFilter: '' } }))
        .power_on,
    ).toBe('set');
  });
});

test('two states are compared by what differs', () => {
  const script = (lines) => ({ players: null, seed: 1, inputs: inputsOf(lines) });
  expect(manor().call('compare', { before: script(['take lamp']), after: script(['south']) })).toEqual([
    { subject: 'the player', from: 'in The Kitchen', to: 'in The Generator Room', entry: null },
    { subject: 'Reading Lamp', from: 'held by the player', to: 'in The Kitchen', entry: 'item:lamp' },
  ]);
});

test("a mixed finale's brief has each block's notes and subjects, the action and the facts", () => {
  const lines = ['bo: east', 'bo: take knife', 'bo: west', 'bo: south', 'bo: cut rope'];
  const [, { brief }] = engineOn(sampleTexts('last-boat'))
    .look(lines, { players: ['ada', 'bo', 'cy'] })
    .changedLines.at(-1);
  expect(brief).toMatchObject({
    blocks: [
      { block: 'win', subjects: ['bo'], instructions: expect.stringContaining('sour edge') },
      { block: 'lose', subjects: ['ada', 'cy'] },
    ],
    action: { player: 'bo', command: 'cut rope' },
    facts: expect.arrayContaining(['bo is in The Jetty, holding gutting knife']),
  });
});

describe('saved playtests', () => {
  const run = (engine, path = 'playtests/victory.yaml') => engine.call('runPlaytest', { path });
  const accept = (engine, path) => {
    const splices = engine.call('acceptResult', { path }).reverse();
    engine.write(
      path,
      splices.reduce(
        (text, { start, end, text: put }) => text.slice(0, start) + put + text.slice(end),
        engine.files[path],
      ),
    );
  };

  test.each(readdirSync('samples'))('%s has no problems, and a passing playtest for each ending', (name) => {
    const engine = engineOn(sampleTexts(name));
    expect(engine.playtests.flatMap(({ path }) => run(engine, path).failures)).toEqual([]);
    expect(engine.call('coverage', null).endings).toMatchObject({ missed: [] });
  });

  test('coverage lists what no playtest exercises', () => {
    const engine = manor();
    run(engine, 'playtests/fled.yaml');
    const missed = Object.entries(engine.call('coverage', null)).map(([list, each]) => [list, each.missed]);
    expect(Object.fromEntries(missed)).toEqual({
      rooms: ['generator_room'],
      exits: ['kitchen\nsouth', 'generator_room\nnorth'],
      actions: [],
      answers: [],
      topics: ['npc:old_man\n1', 'npc:old_man\n2'],
      scenes: [],
      choices: [],
      branches: [
        expect.stringContaining('One bulb hums'),
        expect.stringContaining('Its green shade glows'),
        expect.stringContaining('as dead as the rest'),
      ],
      quests: ['restore_power'],
      triggers: ['thunder'],
      endings: ['victory'],
    });
  });

  test('one that is written passes, and reads back as the same inputs', () => {
    const engine = engineOn(sampleTexts('last-boat'));
    const players = ['ada', 'Бо', 'null'];
    const inputs = [
      ...inputsOf(['Бо: east', 'null: say "no": #1', 'Бо: take knife'], players),
      { seat: 2, change: { setCounter: 'seats', to: 1 } },
    ];
    engine.write(
      'playtests/new.yaml',
      engine.call('writePlaytest', { name: 'Act 1: Dawn', script: { players, seed: -5, inputs } }),
    );
    expect(run(engine, 'playtests/new.yaml')).toMatchObject({
      name: 'Act 1: Dawn',
      failures: [],
      script: { players, seed: -5, inputs },
    });
  });

  test('one that is written keeps its mode, its stacked cards and its dice', () => {
    const engine = engineOn(sampleTexts('ship-it'));
    const variant = { mode: 'pairs', stack: [{ deck: 'actions', top: ['refactor', 'predict'] }], dice: [6, 1] };
    const script = { players: ['ada', 'bo'], seed: 3, ...variant, inputs: [{ seat: 0, command: 'clock 1' }] };
    engine.write('playtests/new.yaml', engine.call('writePlaytest', { name: 'Pairs', script }));
    expect(run(engine, 'playtests/new.yaml')).toMatchObject({ failures: [], script });
  });

  test('"ada: go north" needs no quotes', () => {
    const engine = manor();
    engine.write(
      'playtests/a.yaml',
      'players: [ada, bo]\ncommands:\n  - bo: south\nexpect:\n  players: [{ room: kitchen }, { room: generator_room }]\n',
    );
    expect(run(engine, 'playtests/a.yaml').failures).toEqual([]);
  });

  test('a failure has its line in the file and its turn in the game, with or without an earlier pass', () => {
    const [watched, fresh] = [manor(), manor()];
    run(watched);
    for (const engine of [watched, fresh]) {
      engine.edit('rooms.yaml', 'north: kitchen', 'up: kitchen');
      const { failures, astray } = run(engine);
      expect(failures[0]).toEqual({ message: 'outcome: expected won, but it is nothing.', line: 10, column: 3 });
      expect(astray).toMatchObject({ line: 3, turn: 3 });
    }
  });

  test('one that names something since deleted fails and says what', () => {
    const engine = manor();
    const text =
      'commands: [take sword, { change: { giveItem: axe } }]\nexpect:\n  ending: glory\n  quests: { hunt: active }\n  items: { lamp: "room:attic" }\n  players: [{ inventory: sword }]\n';
    engine.write('playtests/a.yaml', text);
    const { failures, astray } = run(engine, 'playtests/a.yaml');
    expect(failures.map(({ message }) => message.match(/is no (\w+ "\w+")/)[1])).toEqual([
      'item "axe"',
      'ending "glory"',
      'quest "hunt"',
      'room "attic"',
      'item "sword"',
    ]);
    expect(astray.words).toContain('Nothing in the world is called "sword"');
  });

  test('accepting the new result changes only the values that were wrong', () => {
    const engine = manor();
    const path = 'playtests/a.yaml';
    engine.write(
      path,
      '# mine\r\ncommands: [take lamp]\r\nexpect:\r\n  turns: 7 # count\r\n  status: running\r\n  flags:\r\n  - fled\r\n  quests: { hunt: active, restore_power: failed }\r\n  prints: [Taken, Dragon]\r\n',
    );
    accept(engine, path);
    expect(engine.files[path]).toBe(
      '# mine\r\ncommands: [take lamp]\r\nexpect:\r\n  turns: 1 # count\r\n  status: running\r\n  flags: []\r\n  quests: { restore_power: active }\r\n  prints: [Taken]\r\n',
    );
    expect(run(engine, path).passed).toBe(true);
  });

  test('a faulty file fails with its line', () => {
    const engine = manor();
    engine.write('playtests/a.yaml', 'commands: [look]\nseed: many\n');
    expect(run(engine, 'playtests/a.yaml')).toMatchObject({ passed: false, failures: [{ line: 2, column: 7 }] });
  });
});

test('a comparison is of the step in view', () => {
  const script = (step) => ({ players: null, seed: 1, inputs: inputsOf(WIN), step });
  const differences = manor().call('compare', { before: script(0), after: script(null) });
  expect(differences.map(({ to }) => to)).toContain('won');
});

test.each(['game', 'players'])(
  'on the turn a player leaves, the other endings count those left (endScope: %s)',
  (endScope) => {
    const engine = engineOn(
      textsOf({
        game: { title: 'T', players: { max: 3 } },
        rooms: [{ id: 'hall', exits: { out: 'yard' } }, { id: 'yard' }],
        endings: [
          {
            id: 'out',
            scope: 'player',
            endScope: 'players',
            when: [{ inRoom: 'yard' }, { counter: 'playersLeft', equals: 3 }],
          },
          { id: 'two', scope: 'player', endScope, when: [{ counter: 'playersLeft', atMost: 2 }] },
        ],
      }),
    );
    const [out, two] = engine.look(['ada: out'], { players: ['ada', 'bo', 'cy'] }).moment.endings;
    expect([out.status, out.verdicts[1].holds]).toEqual(['reached', true]);
    expect([two.verdicts[0].values[0].words, two.notes.at(-1)]).toEqual([
      'playersLeft is 2',
      'It came to hold after ada had finished.',
    ]);
  },
);
