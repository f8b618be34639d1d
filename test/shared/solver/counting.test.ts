import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TranscribedGame } from '../../../shared/engine/transcribed-game.ts';
import { wholeWorld } from '../../../shared/solver/model/slice.ts';
import { Subject } from '../../../shared/solver/model/subject.ts';
import { RelaxedWorld } from '../../../shared/solver/relaxation/relaxed-world.ts';
import { BreadthFirst } from '../../../shared/solver/search/breadth-first.ts';
import { Space } from '../../../shared/solver/state-space/space.ts';
import { Memory } from '../../../shared/solver/state-space/state-store.ts';
import { unlessItLoops } from '../../support/random-worlds.ts';
import { load } from '../../support/worlds.ts';

const SCALE = Number(process.env.SOLVER_SCALE ?? 1);
const TOP = 6;
const pick = fc.constantFrom;

/** Rules that mostly do away with what they need, as they raise the score. Some are spoilt in one way or another. */
const rule = fc
  .record({
    guard: pick(
      [{ notFlag: 'a' }, { setFlag: 'a' }],
      [{ notFlag: 'b' }, { setFlag: 'b' }],
      [{ notFlag: 'own' }, { setFlag: 'own' }],
      [{ hasItem: 'fig' }, { removeItem: 'fig' }],
      [{ inReach: 'fig' }, { removeItem: 'fig' }],
      [
        { counter: 'fuel', atLeast: 1 },
        { setCounter: 'fuel', to: 0 },
      ],
    ),
    step: pick({ addCounter: 'score' }, { addCounter: 'score', by: 2 }, { addCounter: 'score', by: -1 }),
    twist: fc.option(
      pick(
        { clearFlag: 'a' },
        { giveItem: 'fig' },
        { moveTo: 'yard' },
        { moveTo: 'hall' },
        { setCounter: 'score', to: 2 },
        { addCounter: 'fuel' },
      ),
      { freq: 2 },
    ),
    order: fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
    nesting: pick('none', 'none', 'guard', 'spending'),
  })
  .map(({ guard: [guard, spending], step, twist, order, nesting }) => {
    const own = [nesting === 'spending' ? { if: [{ inRoom: 'hall' }], then: [spending] } : spending, step, twist];
    const effects = order.flatMap((i) => own[i] ?? []);
    return nesting === 'guard' ? { effects: [{ if: [guard], then: effects }] } : { when: [guard], effects };
  });
const some = (arbitrary) => fc.array(arbitrary, { maxLength: 1 });
const worlds = fc.record({
  format: pick(1, 2),
  players: pick(['ada'], ['ada'], ['ada', 'bo']),
  scope: pick('game', 'player'),
  actions: some(rule),
  onEnter: some(rule),
  gifts: some(rule),
  triggers: some(fc.tuple(rule, fc.record({ recurring: fc.boolean(), scope: pick('game', 'player') }))),
});

function loadedOf({ format, scope, actions, onEnter, gifts, triggers }) {
  return load({
    game: {
      format,
      title: 'T',
      flags: [{ id: 'own', scope: 'player' }],
      counters: [
        { id: 'score', min: 0, max: TOP, scope },
        { id: 'fuel', initial: 1, min: 0, max: 1 },
      ],
    },
    rooms: [
      { id: 'hall', items: ['fig'], npcs: ['cook'], exits: { north: 'yard' } },
      {
        id: 'yard',
        onEnter: onEnter.map(({ when = [], effects }) => ({ if: when, then: effects })),
        exits: { south: 'hall' },
      },
    ],
    items: [{ id: 'fig' }],
    npcs: [{ id: 'cook', accepts: gifts.map((each) => ({ item: 'fig', ...each })) }],
    actions: actions.map((each) => ({ id: 'sing', phrases: ['sing'], ...each })),
    triggers: triggers.map(([each, kind]) => ({ id: 'bell', ...each, ...kind })),
    // They never hold, but make the relaxed world ask about each score.
    endings: Array.from({ length: TOP }, (_, i) => ({
      id: `e${i}`,
      when: [{ counter: 'score', atLeast: i + 1 }, { flag: 'never' }],
    })),
  });
}

test(
  'a score never gets past the top that counting gives it',
  () => {
    let tops = 0;
    fc.assert(
      fc.property(worlds, (data) => {
        const { world } = loadedOf(data);
        fc.pre(unlessItLoops(() => new TranscribedGame(world, { players: data.players })) !== undefined);
        const subject = new Subject(world, data.players);
        const space = new Space(subject, wholeWorld(subject));
        const { machine } = space;
        const search = new BreadthFirst(space, new Memory(1e8), true);
        search.run(5000);
        fc.pre(search.complete);
        const { store, edges, edgeStarts } = search;
        const relaxed = new RelaxedWorld(space.world, space.slice);
        const scoreAt = (id) => {
          space.load(store.at(id));
          return Math.max(...data.players.map((_, seat) => machine.get(machine.layout.counter('score'), seat)));
        };
        for (let id = 0; id < store.count; id += Math.ceil(store.count / 8)) {
          space.load(store.at(id));
          relaxed.evaluate(machine);
          const later = new Set([id]);
          for (const each of later)
            for (const edge of edges.items.subarray(edgeStarts.items[each], edgeStarts.items[each + 1]))
              later.add(edge >> 1);
          expect(Math.max(...[...later].map(scoreAt))).toBeLessThanOrEqual(
            Math.min(...relaxed.counting.shortfalls.values()),
          );
          tops += Math.sign(relaxed.counting.shortfalls.size);
        }
      }),
      { seed: Number(process.env.SOLVER_SEED ?? 1), numRuns: 150 * SCALE },
    );
    expect(tops).toBeGreaterThan(50 * SCALE);
  },
  60_000 * SCALE,
);
