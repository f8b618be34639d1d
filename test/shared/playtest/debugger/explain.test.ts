import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TranscribedGame } from '../../../../shared/engine/transcribed-game.ts';
import { Explainer } from '../../../../shared/playtest/debugger/explain.ts';
import { momentOf } from '../../../../shared/playtest/debugger/moment.ts';
import { dataAt } from '../../../../shared/playtest/leads/source-words.ts';
import { PlayableWorld } from '../../../../shared/playtest/recording/playable-world.ts';
import { INTEREST, record } from '../../../support/playtests.ts';
import { FORMATS } from '../../../support/random-things.ts';
import { unlessItLoops } from '../../../support/random-worlds.ts';
import { load } from '../../../support/worlds.ts';

function momentAfter(world, lines, interest = {}, players = null) {
  const playable = new PlayableWorld(load(world));
  const recording = record(playable, lines, players);
  return momentOf(playable, recording, { line: lines.length, step: null }, { ...INTEREST, ...interest });
}

const words = (leads) => leads.map((lead) => lead.words);

/** What a line's parts add up to, by the contract's own table. */
function fromParts({ text, parts }) {
  const held = parts.map(({ holds }) => holds);
  if (/^\{ (any|anyone):/.test(text)) return held.includes(true);
  return text.startsWith('{ not:') ? held.includes(false) : !held.includes(false);
}

test.each(FORMATS)(
  "in format $format the explanation always agrees with the engine's own result",
  ({ randomWorld, randomScript }) => {
    const seen = { held: 0, failed: 0, nested: 0 };
    const addsUp = (verdict, isPlayer = false) => {
      const eachPlayer = !isPlayer && /^\{ (everyone|anyone):/.test(verdict.text);
      if (isPlayer) expect(verdict.holds).toBe(verdict.parts.every(({ holds }) => holds));
      else if (/^\{ (all|any|not|everyone|anyone):/.test(verdict.text)) {
        seen.nested++;
        expect(verdict.holds, verdict.text).toBe(fromParts(verdict));
      }
      for (const part of verdict.parts) addsUp(part, eachPlayer);
    };
    fc.assert(
      fc.property(randomWorld, randomScript, (data, script) => {
        const playable = new PlayableWorld(load(data));
        const recording = unlessItLoops(() => playable.record({ ...script, inputs: [] }));
        fc.pre(recording !== undefined);
        const plain = new TranscribedGame(playable.loaded.world, script);
        for (const input of script.inputs) {
          recording.play(input, true);
          plain.playAs(input.seat, input.command);
        }
        expect(recording.game.report()).toEqual(plain.report());

        // Each test that the engine made is explained at the very moment when it made it.
        const explainer = new Explainer(playable, recording);
        for (const step of recording.lines.flatMap(({ steps }) => steps)) {
          const { kind, address, seat } = step;
          if (!['trigger', 'ending', 'quest'].includes(kind) || (kind === 'quest' && address.path.length === 0))
            continue;
          const owner = dataAt(playable, address);
          const rules = (kind === 'quest' && address.path.length === 1 ? owner : owner.when) ?? [];
          // A player trigger is tested once, before it runs for any of its players.
          const perPlayer = kind === 'trigger' && owner.scope === 'player';
          if (perPlayer && (seat < 0 || script.players.length > 1)) continue;
          const machine = recording.seek(step.at);
          const before = machine.values.slice();
          for (const tried of seat < 0
            ? [...script.players.keys()].filter((each) => machine.isPlaying(each))
            : [seat]) {
            const verdicts = explainer.list(rules, address, tried, true);
            expect(verdicts.every(({ holds }) => holds)).toBe(seat >= 0);
            for (const verdict of verdicts) addsUp(verdict);
          }
          seen[seat < 0 ? 'failed' : 'held']++;
          expect(machine.values).toEqual(before);
        }
        expect(recording.seek(recording.changes.length).values).toEqual(recording.game.machine.values);
        for (const entry of playable.loaded.index.entries.slice(3, 16)) {
          momentOf(
            playable,
            recording,
            { line: script.inputs.length, step: null },
            { ...INTEREST, focus: entry.key, marked: [entry.key], stateFilter: '' },
          );
        }
      }),
      { seed: 11, numRuns: 35 },
    );
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(100);
  },
);

describe('a false line', () => {
  const world = {
    game: { counters: [{ id: 'oil', initial: 2, min: 0 }] },
    rooms: [
      { id: 'hall', name: 'Hall', npcs: ['ferry'], exits: { up: 'shed' } },
      { id: 'shed', name: 'Boathouse', items: ['can'] },
    ],
    items: [{ id: 'can', name: 'Oil Can', effects: [{ addCounter: 'oil', by: 2 }] }],
    npcs: [{ id: 'ferry', name: 'Ferrywoman', topics: [{ id: 'oil', effects: [{ setCounter: 'oil', to: 9 }] }] }],
    triggers: [
      {
        id: 'burn_oil',
        when: [{ counter: 'turns', equals: 2 }],
        effects: [{ addCounter: 'oil', by: -1 }, { setFlag: 'smoke' }],
      },
    ],
    endings: [
      {
        id: 'beacon',
        when: [
          { counter: 'oil', atLeast: 9 },
          { hasItem: 'can' },
          { inRoom: 'shed' },
          { flag: 'lit' },
          { not: { flag: 'smoke' } },
        ],
      },
    ],
  };
  const [oil, can, shed, lit, not] = momentAfter(world, ['wait', 'wait', 'wait']).endings[0].verdicts;

  test('gives the actual value, with the turn and the rule that last changed it', () => {
    expect(oil).toMatchObject({
      holds: false,
      words: 'oil is at least 9',
      address: { kind: 'ending', id: 'beacon', path: ['when', 0] },
      values: [{ words: 'oil is 1', since: { turn: 2, words: 'trigger burn_oil', address: { path: ['effects', 0] } } }],
    });
  });

  test('lists what could make it true, and nothing that leads away', () => {
    expect(words(oil.remedies)).toEqual(['use Oil Can (Boathouse)', 'ask Ferrywoman about oil (Hall)']);
    expect(words(can.remedies)).toEqual(['take Oil Can (Boathouse)']);
    expect(words(shed.remedies)).toEqual(['go up from Hall']);
  });

  test('says so when nothing could', () => {
    expect(lit.remedies).toEqual([]);
    expect(not.parts).toMatchObject([{ holds: true, remedies: [] }]);
  });

  test('with several players, says whose command it was', () => {
    const [verdict] = momentAfter(world, ['wait', 'bo: up', 'bo: use can'], {}, ['ada', 'bo']).endings[0].verdicts;
    expect(verdict.values[0].since.words).toBe('use Oil Can by bo');
  });

  test('after an undo, a value is again the doing of the rule that first gave it', () => {
    const [verdict] = momentAfter(world, ['wait', 'up', 'use can', 'undo']).endings[0].verdicts;
    expect(verdict.values).toMatchObject([{ words: 'oil is 1', since: { turn: 2, words: 'trigger burn_oil' } }]);
  });
});

describe('an ending that held but lost', () => {
  const late = [{ counter: 'turns', atLeast: 1 }];

  test('names the earlier ending', () => {
    const { endings } = momentAfter(
      {
        endings: [
          { id: 'wreck', title: 'The Wreck', when: late },
          { id: 'dawn', when: late },
        ],
      },
      ['wait'],
    );
    expect(endings).toMatchObject([
      { status: 'reached' },
      { status: 'outranked', outrankedBy: { words: 'The Wreck, priority 1' } },
    ]);
  });

  test('names the effect that came first, also when the loser is an effect', () => {
    const actions = [{ id: 'jump', phrases: ['jump'], effects: ['lose-game', { type: 'win-game', ending: 'flight' }] }];
    const { endings } = momentAfter({ actions, endings: [{ id: 'dawn', when: late }, { id: 'flight' }] }, ['jump']);
    expect(endings.map(({ outrankedBy }) => outrankedBy.words)).toEqual(
      Array(2).fill('an effect of "jump", which ran first'),
    );
  });

  test('is explained as things stood before anyone finished', () => {
    const endings = [
      { id: 'dusk', when: late },
      { id: 'feast', when: [{ everyone: { flag: 'fed' } }] },
    ];
    expect(momentAfter({ endings }, ['wait'], {}, ['ada', 'bo']).endings[1]).toMatchObject({
      status: 'open',
      verdicts: [{ holds: false }],
    });
  });
});

describe('other rules are explained too', () => {
  const world = {
    rooms: [
      { id: 'hall', npcs: ['monk'], exits: { up: [{ to: 'hall' }, { to: 'hall', when: [{ inRoom: 'hall' }] }] } },
    ],
    items: [{ id: 'bell' }],
    npcs: [
      { id: 'monk', dialogue: [{ when: [{ counter: 'seat', equals: 2 }], text: 'Second.' }, { text: 'Anyone.' }] },
    ],
    actions: [{ id: 'ring', phrases: ['ring <bell>'] }],
    quests: [{ id: 'job', stages: [{ when: [{ inRoom: 'hall' }] }, { when: [{ flag: 'done' }] }, {}] }],
    triggers: [{ id: 'gust', when: [{ counter: 'turns', atLeast: 1 }] }],
  };
  const gates = (focus, seat = 0) =>
    momentAfter(world, ['wait', 'wait'], { focus, seat }, ['ada', 'bo']).gates.map(({ holds, notes }) => [
      holds,
      ...notes,
    ]);

  test.each([
    ['room:hall', [[true], [true, 'Never taken: number 1 of its list has no conditions, and comes first.']]],
    ['action:ring', [[true, 'A phrase that names bell is not understood now: not in reach.']]],
    ['trigger:gust', [[true, 'It has fired, on turn 1, and fires only once.']]],
    [
      'quest:job',
      [
        [true, 'This stage is finished.'],
        [false, 'This is the current stage.'],
        [false, 'Not tested yet: the quest is at stage 2.'],
      ],
    ],
  ])('%s', (focus, expected) => expect(gates(focus)).toEqual(expected));

  test('dialogue, for each player', () => {
    expect([0, 1].map((seat) => gates('npc:monk', seat)[0])).toEqual([[false], [true]]);
  });
});

test('a watch is any condition, and a faulty one says why', () => {
  const watches = ['visited: hall', '{ any: [{ inRoom: hal }] }', 'flag: ghost', 'counter: turns', '['];
  expect(momentAfter({}, [], { watches }).watches).toMatchObject([
    { verdicts: [{ holds: true }] },
    { fault: 'There is no room "hal". Did you mean "hall"?' },
    { fault: 'There is no flag "ghost".' },
    { fault: expect.stringContaining('atLeast') },
    { fault: expect.stringContaining('not closed') },
  ]);
});
