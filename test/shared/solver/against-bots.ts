import { expect } from 'vitest';
import { botsFor } from '../../../shared/bots/bots.ts';
import { Simulator } from '../../../shared/bots/simulation/simulator.ts';
import { TranscribedGame } from '../../../shared/engine/transcribed-game.ts';
import { solveWorld } from '../../../shared/solver/solve.ts';

/** The endings that players get by a walkthrough, or for a finish that names none, its outcome. */
export function finishesOf(world, { walkthrough, seed }, players?) {
  const game = new TranscribedGame(world, { seed, players });
  for (const line of walkthrough) game.play(line);
  return game.report().players.map(({ ending, outcome }) => ending ?? outcome);
}

export function runsOfEveryBot({ world, parts }, players, maxTurns) {
  return botsFor(parts).flatMap((bot) => {
    const simulator = new Simulator(world, { runs: 3, players, seed: 1, maxTurns, bot });
    return [0, 1, 2].map((run) => simulator.play(run));
  });
}

/** Every walkthrough replays, and no run gets to what is ruled out. Gives the verdicts. */
export function expectVerdictsToHold(loaded, players, runs) {
  const { endings, neverReached } = solveWorld(loaded, { players, seconds: 0.04 });
  for (const ending of endings.filter(({ verdict }) => verdict === 'reachable'))
    expect(finishesOf(loaded.world, ending, players)).toContain(ending.id.includes(':') ? ending.outcome : ending.id);
  for (const { result, arrivals } of runs) {
    for (const id of result.endings)
      expect(['reachable', 'unknown']).toContain(endings.find((each) => each.id === id)?.verdict);
    for (const { kind, id } of neverReached) if (kind === 'room') expect(arrivals).not.toContain(id);
  }
  return endings.map(({ verdict }) => verdict);
}
