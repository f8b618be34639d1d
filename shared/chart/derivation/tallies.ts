import type { MilestoneGraph } from './milestones.ts';

/** Steps that move a counter toward a bound, and between them by no more than `gain`. */
export interface Share {
  steps: number[];
  gain: number;
}

/** What it takes to bring a counter to a bound. */
export interface Tally {
  short: number;
  shares: Share[];
}

const DEEPEST = 6;

/** How often a step can happen, and what it uses up. Steps that use up the same share those times. */
function timesOf(marked: MilestoneGraph, step: number, depth = 0): { times: number; of: string } {
  const { graph, story } = marked;
  const { values, things } = story.relaxed.counting.usedUpBy(step);
  if (things.length > 0) return { times: 1, of: `thing ${things[0]}` };
  let least = { times: Infinity, of: `step ${step}` };
  for (const fact of depth < DEEPEST ? values : []) {
    const supplies = story.relaxed.graph.inputs[fact]!.map((from) => timesOf(marked, from, depth + 1));
    const shared = new Map(supplies.map(({ of, times }) => [of, times]));
    const times = [...shared.values()].reduce((sum, each) => sum + each, Number(graph.isGiven(fact)));
    if (times < least.times) least = { times, of: `fact ${fact}` };
  }
  return least;
}

/** For each bound on a counter that takes more than any one step, by its node. The graph must be evaluated from the start. */
export function talliesOf(marked: MilestoneGraph): Map<number, Tally> {
  const { graph, story } = marked;
  const { rules } = story.relaxed;
  const tallies = new Map<number, Tally>();
  if (!rules.seesAllMoves || story.program.layout.seats > 1) return tallies;
  for (const [variable, thresholds] of rules.thresholds) {
    const changes = (rules.changes.get(variable) ?? []).filter(({ from }) => graph.isReached(from));
    for (const { node, side, bound } of variable.kind === 'counter' ? thresholds : []) {
      if (!graph.isReached(node) || graph.isGiven(node) || changes.some(({ by, to }) => (by ?? to) === undefined))
        continue;
      const first = Math.max(
        story.start.get(variable) * side,
        ...changes.map(({ to }) => (to === undefined ? -Infinity : to * side)),
      );
      const gains = new Map<number, number>();
      for (const { from, by = 0 } of changes) if (by * side > 0) gains.set(from, (gains.get(from) ?? 0) + by * side);
      const shares = new Map<string, Share>();
      for (const [step, gain] of gains) {
        const { times, of } = timesOf(marked, step);
        const { steps = [], gain: most = 0 } = shares.get(of) ?? {};
        // Two branches of one command may both run before what they use up is gone.
        const isBeside = steps.some((other) => story.branchesOut(other).at(-1) === story.branchesOut(step).at(-1));
        shares.set(of, {
          steps: [...steps, step],
          gain: isBeside ? most + gain * times : Math.max(most, gain * times),
        });
      }
      if (first < bound * side) tallies.set(node, { short: bound * side - first, shares: [...shares.values()] });
    }
  }
  return tallies;
}

/** The shares that a tally can't do without, and how many of the others it takes besides. */
export function splitTally({ short, shares }: Tally): { needed: Share[]; others: Share[]; count: number } {
  const sum = (some: Share[]): number => some.reduce((all, { gain }) => all + gain, 0);
  const needed =
    sum(shares) < short ? [] : shares.filter((share) => sum(shares.filter((other) => other !== share)) < short);
  const others = shares.filter((share) => !needed.includes(share)).sort((a, b) => Math.sign(b.gain - a.gain) || 0);
  let count = 0;
  while (count < others.length && sum([...needed, ...others.slice(0, count)]) < short) count++;
  return { needed, others, count };
}

const MOST_SHARES_COMBINED = 8;
const MOST_COMBINATIONS = 5;

/** The least sets of shares that make up what is short, where some are larger than others and they are few enough to draw. */
export function combinationsOf(shares: Share[], short: number): Share[][] | undefined {
  if (shares.length > MOST_SHARES_COMBINED) return undefined;
  const subsets = Array.from({ length: 2 ** shares.length }, (_, bits) =>
    shares.filter((_share, i) => (bits >> i) & 1),
  );
  const isEnough = (some: Share[]): boolean => some.reduce((sum, { gain }) => sum + gain, 0) >= short;
  const least = subsets.filter(
    (some) => isEnough(some) && !some.some((share) => isEnough(some.filter((other) => other !== share))),
  );
  const isEven = least.every(({ length }) => length === least[0]!.length);
  return isEven || least.length > MOST_COMBINATIONS ? undefined : least;
}
