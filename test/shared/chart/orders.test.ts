import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Charts } from '../../../shared/chart/charts.ts';
import { stepsOpen } from '../../../shared/chart/model/chart.ts';
import { TranscribedGame } from '../../../shared/engine/transcribed-game.ts';
import { wholeWorld } from '../../../shared/solver/model/slice.ts';
import { Subject } from '../../../shared/solver/model/subject.ts';
import { Replayer } from '../../../shared/solver/state-space/route.ts';
import { Space } from '../../../shared/solver/state-space/space.ts';
import { puzzleWorlds } from '../../support/puzzle-worlds.ts';
import { unlessItLoops } from '../../support/random-worlds.ts';
import { loadData, solverCases } from '../../support/solver-worlds.ts';
import { expectInOrder } from './in-order.ts';

// CHART_SCALE=20 CHART_SEED=n makes a longer search for faults.
const SCALE = Number(process.env.CHART_SCALE ?? 1);
const SEED = Number(process.env.CHART_SEED ?? 1);
const [GAMES, LONGEST] = [12, 40];

/** Games of random moves, each to an ending. They take orders that no solver would. */
function* randomWins(subject, dice) {
  const replayer = new Replayer(subject);
  const space = new Space(subject, wholeWorld(subject), { seed: 1 });
  for (let game = 0; game < GAMES; game++) {
    const [states, turns] = [[], []];
    space.begin(() => void states.push(space.copyOfChild()));
    while (turns.length < LONGEST) {
      const options = [];
      space.load(states.at(-1));
      const rooms = subject.players.map((_, seat) => space.machine.roomOf(seat));
      space.expand((seat, move) => {
        options.push({ turn: { seat, move, room: rooms[seat] }, state: space.copyOfChild(), goals: space.reached() });
      });
      if (options.length === 0) break;
      const { turn, state, goals } = options[dice.next().value % options.length];
      turns.push(turn);
      for (const goal of goals) {
        const way = replayer.walk({ space, states, goal }, turns, 1);
        if (way) yield { goal, inputs: way.walkthrough };
      }
      states.push(state);
    }
  }
}

test.each([
  ['puzzles of format 1', 40, puzzleWorlds(1).map((data) => ({ data, players: ['ada'] }))],
  ['puzzles of format 2', 15, puzzleWorlds(2).map((data) => ({ data, players: ['ada'] }))],
  ['every rule of format 1', 40, solverCases(1)],
  ['every rule of format 2', 15, solverCases(2)],
])(
  'every game that gets to an ending does the steps of its chart, in an order that the chart allows: %s',
  (_, count, cases) => {
    const seen = { games: 0, steps: 0, alternatives: 0 };
    fc.assert(
      fc.property(cases, fc.infiniteStream(fc.noBias(fc.nat())), ({ data, players }, dice) => {
        const loaded = loadData(data);
        expect(loaded.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
        fc.pre(unlessItLoops(() => new TranscribedGame(loaded.world, { players })) !== undefined);
        const charts = new Charts(loaded, players);
        for (const { goal: id, inputs } of randomWins(new Subject(loaded.world, players), dice)) {
          for (const goal of [{ kind: 'ending', id }, { kind: 'game' }]) {
            const chart = charts.chartOf(goal);
            expectInOrder(
              chart,
              charts.doneBy(goal, { seed: 1, inputs }),
              id,
              `${inputs.join(' / ')}\n${JSON.stringify(data)}`,
            );
            seen.steps += chart.steps.length - 1;
            seen.alternatives += Number(chart.steps.some(({ needs }) => needs.some(({ ways }) => ways.length > 1)));
            expect(stepsOpen(chart, new Set()).size).toBeGreaterThan(0);
          }
          seen.games++;
        }
      }),
      { seed: SEED, numRuns: count * SCALE, endOnFailure: true },
    );
    expect(seen.games).toBeGreaterThan(count / 2);
    expect(seen.steps).toBeGreaterThan(seen.games);
    if (process.env.CHART_SCALE) console.log(seen);
  },
  60_000 * SCALE,
);
