import { ALWAYS_SO, both, either, type Formula, implies, isAlways, NEVER_SO } from './formula.ts';
import type { MilestoneGraph } from './milestones.ts';
import type { Tally } from './tallies.ts';

/** By node: whether it comes about with no command but letting time go by. */
export function freeNodes(marked: MilestoneGraph, tallies: Map<number, Tally>): boolean[] {
  const { graph, story } = marked;
  const barred = [...story.relaxed.operators.keys(), ...story.breaks.keys()];
  for (let short = [...tallies.keys()]; ; ) {
    marked.evaluate([...barred, ...short]);
    const left = short.filter((node) => {
      const tally = tallies.get(node)!;
      const free = tally.shares.filter(({ steps }) => steps.some((step) => graph.isReached(step)));
      return free.reduce((sum, { gain }) => sum + gain, 0) < tally.short;
    });
    if (left.length === short.length) return graph.inputs.map((_, node) => graph.isReached(node));
    short = left;
  }
}

/** For each node, the milestones that it needs directly, with all the walking in between worked out. */
export function directNeeds(marked: MilestoneGraph, isFree: boolean[]): Formula[] {
  const { graph, milestones, story } = marked;
  marked.evaluate();
  const needs: Formula[] = graph.inputs.map((_, node) =>
    isFree[node] ? ALWAYS_SO : milestones.has(node) && graph.isReached(node) ? [[node]] : NEVER_SO,
  );
  const users: number[][] = graph.inputs.map(() => []);
  for (const [node, inputs] of graph.inputs.entries()) for (const input of inputs) users[input]!.push(node);

  const worked = (node: number): Formula => {
    const inputs = graph.inputs[node]!.map((input) => needs[input]!);
    const milestone = milestones.get(node);
    if (!milestone) return graph.needsAll[node] ? both(inputs) : either([needs[node]!, ...inputs]);
    const takesNoStep = milestone.is === 'alternatives' || milestone.is === 'light';
    return takesNoStep && !story.breaks.has(node) && inputs.some(isAlways) ? ALWAYS_SO : needs[node]!;
  };
  const open = [...graph.inputs.keys()].filter((node) => graph.isReached(node));
  const waiting = new Set(open.sort((a, b) => graph.distance[a]! - graph.distance[b]!));
  for (const node of waiting) {
    waiting.delete(node);
    const now = isAlways(needs[node]!) ? ALWAYS_SO : worked(node);
    if (implies(now, needs[node]!)) continue;
    needs[node] = either([needs[node]!, now]);
    for (const user of users[node]!) waiting.add(user);
  }
  return needs;
}
