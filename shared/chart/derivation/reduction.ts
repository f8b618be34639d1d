import { isGoal, type Need, needKey, type Step } from '../model/chart.ts';

/** Leaves out each arrow that a longer path implies, and the steps that then lead nowhere. The steps are in order. */
export function withoutImpliedNeeds(steps: Step[]): Step[] {
  const bits = new Map<string, bigint>();
  const bitOf = (need: Need): bigint => {
    const key = needKey(need);
    if (!bits.has(key)) bits.set(key, 1n << BigInt(bits.size));
    return bits.get(key)!;
  };
  const groups = [...new Map(steps.flatMap(({ needs }) => needs.map((need) => [needKey(need), need]))).values()].filter(
    ({ ways }) => ways.length > 1,
  );
  /** The needs that are met once this one is, by the very same steps. */
  const metBy = (need: Need): bigint =>
    groups.reduce(
      (met, group) =>
        group.count <= need.count && need.ways.every((way) => group.ways.includes(way)) ? met | bitOf(group) : met,
      bitOf(need),
    );
  /** For each step, the needs that are met once it is done. */
  const after = new Map<string, bigint>();
  const impliedBy = (need: Need): bigint =>
    need.ways.map((way) => after.get(way)!).reduce((a, b) => a & b) | metBy(need);

  const single = (way: string): Need => ({ ways: [way], count: 1, carries: '' });
  /** A way that needs another of the same need is never the first to meet it. */
  const firstWays = (need: Need): Need => {
    const parts = [
      ...need.ways.map(single),
      ...groups.filter(({ ways }) => ways.every((way) => need.ways.includes(way))),
    ];
    const comesLater = (way: string): boolean =>
      parts.some((part) => !part.ways.includes(way) && after.get(way)! & bitOf(part));
    return need.count > 1 || need.ways.length < 2
      ? need
      : { ...need, ways: need.ways.filter((way) => !comesLater(way)) };
  };

  for (const step of steps) {
    step.needs = step.needs.map(firstWays);
    const implied = new Map(step.needs.map((need) => [need, impliedBy(need)]));
    for (const need of step.needs.toReversed())
      if (step.needs.some((other) => other !== need && implied.get(other)! & bitOf(need)))
        step.needs = step.needs.filter((other) => other !== need);
    after.set(
      step.id,
      [...implied.values()].reduce((a, b) => a | b, metBy(single(step.id))),
    );
  }
  const used = new Set<string>();
  for (const step of steps.toReversed())
    if (isGoal(step) || used.has(step.id))
      for (const id of [step.id, ...step.needs.flatMap(({ ways }) => ways)]) used.add(id);
  return steps.filter(({ id }) => used.has(id));
}

/** Gives each step its stage, and gives how many puzzles are open at each. */
export function putInStages(steps: Step[]): number[] {
  const byId = new Map(steps.map((step) => [step.id, step]));
  const depths = new Map<string, number>();
  const puzzleOf = new Map(steps.map((step) => [step, [step]]));
  for (const step of steps) {
    const waits = step.needs.map(
      ({ ways, count }) => ways.map((way) => depths.get(way)!).sort((a, b) => a - b)[count - 1]!,
    );
    depths.set(step.id, Math.max(0, ...waits) + Number(step.kind === 'deed'));
    step.stage = Math.max(1, depths.get(step.id)!);
    for (const { ways, count } of step.needs) {
      const puzzle = count > 1 ? [] : [...new Set(ways.flatMap((way) => puzzleOf.get(byId.get(way)!)!))];
      for (const each of puzzle) puzzleOf.set(each, puzzle);
    }
  }
  const puzzles = [...new Set(puzzleOf.values())].map((puzzle) => puzzle.filter(({ kind }) => kind === 'deed'));
  const open = Array.from({ length: Math.max(0, ...depths.values()) }, (_, i) =>
    puzzles.filter((puzzle) => puzzle.some(({ stage }) => stage === i + 1)),
  );
  for (const [i, some] of open.entries())
    for (const step of some.length === 1 ? some[0]! : []) step.isBottleneck ||= step.stage === i + 1;
  return open.map(({ length }) => length);
}
