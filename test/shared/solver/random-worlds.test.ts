import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isAtLiberty } from '../../../shared/engine/machine/choices.ts';
import { NoTurn } from '../../../shared/engine/machine/nouns.ts';
import { choiceIn } from '../../../shared/engine/parser/format-2/choosing.ts';
import { parseLine } from '../../../shared/engine/parser/parser.ts';
import { TranscribedGame } from '../../../shared/engine/transcribed-game.ts';
import { finishTurn, openTurn } from '../../../shared/engine/turn/turn.ts';
import { wordsOf } from '../../../shared/format/words.ts';
import { PlayableWorld } from '../../../shared/playtest/recording/playable-world.ts';
import { withMainVerb } from '../../../shared/rules/verbs/main-verbs.ts';
import { endsByTheClock } from '../../../shared/solver/dead-ends/turn-limit.ts';
import { solveByDiagram } from '../../../shared/solver/methods/by-diagram.ts';
import { huntAlong, planWay } from '../../../shared/solver/methods/by-planning.ts';
import { searchEveryState } from '../../../shared/solver/methods/every-state.ts';
import { Solving } from '../../../shared/solver/methods/solving.ts';
import { goalsOf } from '../../../shared/solver/model/goals.ts';
import { exactSliceOf, wholeWorld } from '../../../shared/solver/model/slice.ts';
import { Subject } from '../../../shared/solver/model/subject.ts';
import { RelaxedWorld } from '../../../shared/solver/relaxation/relaxed-world.ts';
import { refine } from '../../../shared/solver/search/abstraction-refinement.ts';
import { bestFirstSearch } from '../../../shared/solver/search/best-first.ts';
import { BreadthFirst } from '../../../shared/solver/search/breadth-first.ts';
import { solveWorld } from '../../../shared/solver/solve.ts';
import { lengthOf } from '../../../shared/solver/state-space/route.ts';
import { Space } from '../../../shared/solver/state-space/space.ts';
import { Memory } from '../../../shared/solver/state-space/state-store.ts';
import { Findings } from '../../../shared/solver/verdicts/findings.ts';
import { ruleOutByRelaxing } from '../../../shared/solver/verdicts/never-reached.ts';
import { unlessItLoops } from '../../support/random-worlds.ts';
import { loadData, solverCases } from '../../support/solver-worlds.ts';
import { linesOfEveryVerb } from '../../support/typed-lines.ts';

// SOLVER_SCALE=10 SOLVER_SEED=n makes a longer search for faults.
const SCALE = Number(process.env.SOLVER_SCALE ?? 0.5);
const SEED = Number(process.env.SOLVER_SEED ?? 1);
const MOST_TURNS = 3000;
const TIMEOUT = 600_000 * SCALE;
/** A world of format 2 has many more moves to try. */
const SHARES = { 1: 1, 2: 0.25 };

/** Runs on worlds that can start and are small, each with its every state searched. */
function forSmallWorlds(format, seed, count, check) {
  fc.assert(
    fc.property(solverCases(format), ({ data, players }) => {
      const loaded = loadData(data);
      fc.pre(unlessItLoops(() => new TranscribedGame(loaded.world, { players })) !== undefined);
      const subject = new Subject(loaded.world, players);
      const memory = new Memory(1e9);
      const whole = new BreadthFirst(new Space(subject, wholeWorld(subject)), memory, true);
      whole.run(MOST_TURNS);
      fc.pre(whole.complete);
      check({ loaded, players, subject, whole, memory });
    }),
    {
      seed: seed + 100 * SEED,
      numRuns: Math.ceil(count * SHARES[format] * SCALE),
      endOnFailure: !process.env.SOLVER_SHRINK,
    },
  );
}

function finished(search, mostSteps = Infinity) {
  for (let [step, count] = [search.next(), 0]; count < mostSteps; step = search.next(), count++)
    if (step.done) return step.value;
}

function replay(loaded, players, { walkthrough, seed }) {
  const game = new TranscribedGame(loaded.world, { players, seed });
  for (const line of walkthrough) game.play(line);
  expect(game.machine.turns).toBe(walkthrough.length);
  return game;
}

/** Whether a win, or any end, can follow the state that a real game is in. */
function futureOf({ subject, memory }, machine) {
  const search = new BreadthFirst(
    new Space(subject, wholeWorld(subject), { game: machine, forks: true }),
    memory,
    true,
  );
  search.run(Infinity);
  return {
    won: search.marks.items.some((mark) => mark & 1),
    over: search.goals.size > 0 && search.marks.items.some((mark) => mark & 2),
  };
}

function expectATrap(world, loaded, players, { walkthrough, seed }) {
  const [before, after] = [walkthrough.slice(0, -1), walkthrough].map((lines) =>
    replay(loaded, players, { walkthrough: lines, seed }),
  );
  expect([futureOf(world, before.machine).won, after.isOver, futureOf(world, after.machine).won]).toEqual([
    true,
    false,
    false,
  ]);
}

const verdictsOf = ({ endings, unwinnable, stuck }) => [...endings, unwinnable, stuck].map(({ verdict }) => verdict);

test.each([1, 2])(
  'in format %i reductions give the same verdicts as --exhaustive, and every walkthrough replays',
  (format) => {
    const seen = { reachable: 0, unreachable: 0, found: 0, none: 0, unknown: 0 };
    let round = 0;
    forSmallWorlds(format, 1, 300, (world) => {
      const { loaded, players } = world;
      const yardstick = solveWorld(loaded, { players, exhaustive: true, seconds: 20 });
      // With no head start, the other searches get to their verdicts first.
      const reduced = solveWorld(loaded, { players, seconds: 20 }, round++ % 2 ? 0 : undefined);
      expect(verdictsOf(reduced)).toEqual(verdictsOf(yardstick));
      for (const verdict of verdictsOf(reduced)) seen[verdict]++;
      expect(reduced.winnable).toBe(yardstick.winnable);
      const rulesOf = ({ traps }) => traps.map(({ address, byTimer }) => JSON.stringify(byTimer || address)).sort();
      if (reduced.trapsComplete && yardstick.trapsComplete) expect(rulesOf(reduced)).toEqual(rulesOf(yardstick));
      for (const trap of reduced.traps) expectATrap(world, loaded, players, trap);
      const never = new Set(yardstick.neverReached.map(({ kind, id }) => `${kind}:${id}`));
      expect(reduced.neverReached.filter(({ kind, id }) => !never.has(`${kind}:${id}`))).toEqual([]);

      for (const [i, ending] of reduced.endings.entries()) {
        if (ending.verdict !== 'reachable') continue;
        const results = replay(loaded, players, ending).report().players;
        expect(results).toContainEqual(
          expect.objectContaining(
            ending.entry.kind === 'ending' ? { ending: ending.id } : { ending: null, outcome: ending.outcome },
          ),
        );
        if (ending.shortest)
          expect(ending.walkthrough.length).toBeLessThanOrEqual(yardstick.endings[i].walkthrough.length);
      }
      for (const [kind, future] of [
        ['unwinnable', 'won'],
        ['stuck', 'over'],
      ]) {
        if (reduced[kind].verdict !== 'found') continue;
        const game = replay(loaded, players, reduced[kind]);
        expect([game.isOver, futureOf(world, game.machine)[future]]).toEqual([false, false]);
      }
    });
    expect(Math.min(seen.reachable, seen.unreachable, seen.found, seen.none)).toBeGreaterThan(
      70 * SHARES[format] * SCALE,
    );
    expect(seen.unknown).toBeLessThan(Math.max(3, 4 * SCALE));
  },
  TIMEOUT,
);

test.each([1, 2])(
  'in format %i each reduction is right by itself',
  (format) => {
    const seen = { relaxed: 0, proofs: 0, refinedWays: 0 };
    forSmallWorlds(format, 2, format === 1 ? 200 : 120, (world) => {
      const { loaded, subject, whole, memory } = world;
      const findings = new Findings(goalsOf(subject.program));
      ruleOutByRelaxing(new PlayableWorld(loaded), subject, findings);
      if (whole.canBeWon) expect(findings.canBeWon).toBeUndefined();
      if (endsByTheClock(subject)) expect(whole.goals.size).toBeGreaterThan(0);
      const space = new Space(subject, exactSliceOf(subject));
      const relaxed = new RelaxedWorld(space.world, space.slice);
      for (const { id } of findings.goals) {
        const reachable = whole.goals.has(id);
        expect(findings.isRuledOut(id) && reachable).toBe(false);
        seen.relaxed += Number(findings.isRuledOut(id));
        const route = finished(bestFirstSearch(space, relaxed, id, memory));
        if (route || !reachable) expect(route !== null).toBe(reachable);
        // A loose slice of a small world may be huge.
        const refined = finished(refine(space, id, [], memory), 60);
        if (!refined) continue;
        seen['route' in refined ? 'refinedWays' : 'proofs']++;
        expect('route' in refined && lengthOf(refined.route)).toBe(reachable && lengthOf(whole.routeTo(id)));
      }
    });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(30 * SHARES[format] * SCALE);
  },
  TIMEOUT,
);

function solvingOf({ loaded, subject }, options = {}) {
  return new Solving(new PlayableWorld(loaded), subject, { seconds: 20, ...options });
}

function proved(findings) {
  const { goals, canBeWon, deadEnds, everyTrap } = findings;
  return {
    unreachable: goals.filter(({ id }) => findings.isRuledOut(id)).map(({ id }) => id),
    canBeWon,
    stuck: !deadEnds.stuck.none,
    unwinnable: canBeWon && !deadEnds.unwinnable.none,
    onlyByDropping: deadEnds.unwinnable.onlyByDropping,
    traps: everyTrap?.toSorted() ?? [],
  };
}

function truthOf(world) {
  const solving = solvingOf(world, { exhaustive: true });
  finished(searchEveryState(solving));
  return solving.findings;
}

test.each([1, 2])(
  'in format %i the diagram alone has the same states, verdicts and traps as the search of every state',
  (format) => {
    const seen = { worlds: 0, traps: 0, stuck: 0, unreachable: 0 };
    forSmallWorlds(format, 4, format === 1 ? 150 : 80, (world) => {
      fc.pre(world.subject.isModelled && (format === 1 || world.players.length === 1));
      const solving = solvingOf(world);
      const { findings, space } = solving;
      // A few worlds of two players would take seconds each.
      let breaths = 0;
      const diagram = solveByDiagram(solving, () => fc.pre(++breaths < 12));
      fc.pre(diagram !== undefined);
      const exact = new BreadthFirst(space, world.memory, false);
      exact.run(Infinity);
      const states = new Set();
      for (let id = 0; id < exact.store.count; id++) {
        space.load(exact.store.at(id));
        expect(diagram.has(diagram.reachable, space.machine)).toBe(true);
        states.add(
          diagram.digits.all.map(({ level }) => diagram.digits.positionIn(space.machine.values, level)).join(),
        );
      }
      expect(diagram.sets.count(diagram.reachable)).toBe(states.size);
      const expected = proved(truthOf(world));
      expect(proved(findings)).toEqual(expected);
      seen.worlds++;
      seen.traps += expected.traps.length;
      seen.stuck += Number(expected.stuck);
      seen.unreachable += expected.unreachable.length;
    });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(format === 1 ? 6 * SCALE : 0);
  },
  TIMEOUT,
);

test.each([1, 2])(
  'in format %i planning alone finds nearly every way, and each trap that it finds is one',
  (format) => {
    const seen = { ways: 0, found: 0 };
    forSmallWorlds(format, 5, 120, (world) => {
      const { loaded, players, subject, whole } = world;
      fc.pre(subject.isModelled);
      const solving = solvingOf(world);
      for (const goal of whole.goals.keys()) {
        const planning = planWay(solving, goal);
        let step = planning.next();
        for (let left = 300; left > 0 && !step.done; left--) step = planning.next();
        if (step.value?.trail.won) finished(huntAlong(solving, step.value, 'unwinnable', new Map()));
      }
      const { endings, traps } = solving.findings.solution(0, null);
      seen.ways += whole.goals.size;
      seen.found += endings.filter(({ verdict }) => verdict === 'reachable').length;
      for (const trap of traps) expectATrap(world, loaded, players, trap);
    });
    expect(seen.found).toBeGreaterThan(0.9 * seen.ways);
  },
  TIMEOUT,
);

const THINGS = ['gem', 'jewel', 'lamp', 'coin', 'box', 'monk', 'ada', 'bo', 'tide', 'unicorn'];
const MORE_THINGS = ['chest', 'gate', 'moon', 'dust', 'me'];
const linesOf = (format) =>
  [
    ...linesOfEveryVerb({
      format,
      things: format === 1 ? THINGS : [...THINGS, ...MORE_THINGS],
      exits: ['north', 'south', 'up', 'down', 'fish'],
      seconds: [
        'box',
        'monk',
        'ada',
        'bo',
        'tide',
        'sea',
        ...(format === 1 ? [] : ['gem', 'coin', 'lamp', 'chest', 'gate']),
      ],
    }),
    // The worlds' own phrases, and looser wordings.
    ...[
      'look around',
      'sing',
      'take nap',
      'n',
      'up',
      'dial 3',
      'dial 4',
      'hint',
      'jump',
      'enter',
      'exit',
      'climb',
      'listen',
    ],
    ...[...THINGS, ...MORE_THINGS].flatMap((thing) =>
      ['polish %', 'polish % for monk', 'rub %', 'look %', 'take % from box', 'put % into box'].map((line) =>
        line.replace('%', thing),
      ),
    ),
  ].map((line) => [line, withMainVerb(wordsOf(line))]);

test.each([1, 2])(
  'in format %i the moves of a state lead just where typed lines do',
  (format) => {
    const lines = linesOf(format);
    forSmallWorlds(format, 3, format === 1 ? 250 : 100, ({ whole: { space, store } }) => {
      const { machine, packing } = space;
      for (let id = 0; id < store.count; id += Math.ceil(store.count / 6)) {
        const state = store.at(id);
        const [listed, typed] = [new Set([state.join()]), new Set([state.join()])];
        space.load(state);
        space.expand(() => void listed.add(space.child.join()));
        for (const seat of machine.players.keys()) {
          if (!machine.isPlaying(seat) || (machine.world.rotates && machine.get(machine.layout.nextSeat) !== seat))
            continue;
          for (const [line, words] of [...lines, ['1'], ['2']]) {
            do {
              const choice = words ? undefined : choiceIn(machine, seat, line);
              const mark = openTurn(machine, seat);
              const parsed = words
                ? isAtLiberty(machine, seat) && parseLine(machine, seat, line, words)
                : choice?.command;
              try {
                if (parsed && !(parsed instanceof NoTurn)) {
                  finishTurn(machine, mark, seat, parsed);
                  packing.packChanges(machine, state, space.child);
                  typed.add(space.child.join());
                }
              } catch (error) {
                expect(error.message).toMatch(/arrivals|scenes started/);
              }
              machine.rollBack(0);
            } while (machine.nextWay());
          }
        }
        expect(listed).toEqual(typed);
      }
    });
  },
  TIMEOUT,
);
