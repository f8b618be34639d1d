import { botsFor } from '../../../shared/bots/bots.ts';
import { DEFAULT_PLAN } from '../../../shared/bots/plan.ts';
import { Simulator } from '../../../shared/bots/simulation/simulator.ts';
import { endingLabels, Tally } from '../../../shared/bots/simulation/tally.ts';
import { defaultRoster } from '../../../shared/engine/roster.ts';
import { partsOf } from '../../../shared/format/world/world.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { playable, sampleTexts, sources } from '../../support/worlds.ts';

export const sample = (name) => loadWorld(sources(sampleTexts(name)));

export function simulatorFor(loaded, plan = {}) {
  const world = playable(loaded);
  return new Simulator(world, {
    ...DEFAULT_PLAN,
    bot: botsFor(partsOf(world))[0],
    runs: 1,
    players: defaultRoster(world),
    ...plan,
  });
}

export function simulated(loaded, { runs = 50, ...plan } = {}) {
  const tally = new Tally(endingLabels(loaded.world));
  tally.add(simulatorFor(loaded, plan).playBatch(0, runs));
  return tally;
}

export const sharesOf = (tally) => Object.fromEntries(tally.shares().map(({ id, runs }) => [id, runs]));
