// A way to a milestone is no way to a goal if it destroys, for good, what that goal still needs.

import { NOWHERE } from '../../program/variable.ts';
import type { MilestoneGraph } from './milestones.ts';

const OF_A_THING = ['held', 'had', 'reach', 'near', 'inside'] as const;
/** Milestones that last, once they have come about. */
const LASTING = new Set(['value', 'bound', 'held', 'placed', 'moved', 'gone', 'appearance', 'condition']);

/** Tells from the relaxed world alone, so it finds only the plainer losses. What it finds is proved. */
export class Spoilers {
  private readonly known = new Map<string, ReadonlySet<number>>();
  private readonly stepsOfRoutine = new Map<number, number[]>();

  constructor(private readonly marked: MilestoneGraph) {
    const { story, isReal } = marked;
    for (const node of isReal.keys()) {
      const routine = story.relaxed.graph.facts.has(node) ? undefined : story.branchesOut(node).at(-1);
      if (routine !== undefined && marked.graph.isReached(node) && !this.stepsOfRoutine.get(routine)?.push(node))
        this.stepsOfRoutine.set(routine, [node]);
    }
  }

  /** Whether a goal is out of reach in every game in which a step comes before a milestone, or brings it about. */
  spoils(step: number, milestone: number, goal: number): boolean {
    const key = `${step} ${milestone}`;
    if (!this.known.has(key)) this.known.set(key, this.goalsLost(step, milestone));
    return this.known.get(key)!.has(goal);
  }

  private goalsLost(step: number, milestone: number): ReadonlySet<number> {
    const { marked } = this;
    const { graph, story, goals } = marked;
    const { rules } = story.relaxed;
    const branches = story.branchesOut(step);
    if (branches.length === 0 || story.program.layout.seats > 1 || !rules.seesAllMoves) return new Set();
    const own = this.stepsOfRoutine.get(branches.at(-1)!) ?? [];
    const isFinishedBy = (goal: number, steps: number[]): boolean =>
      story.relaxed.graph.inputs[goal]!.some((from) => steps.includes(from));
    const endings = goals.filter((goal) => marked.milestones.get(goal)!.is === 'goal');
    const isAtOnce = endings.some((goal) => isFinishedBy(goal, branches));
    // Of one turn's terminal effects the first counts, and any of them before an ending's own conditions.
    if (isAtOnce && branches.some((node) => story.relaxed.operators.has(node)) && !this.mayCallOthers(own))
      return new Set(endings.filter((goal) => !isFinishedBy(goal, own)));

    const lost = this.valuesLost(branches);
    let removals = rules.moves.filter(
      ({ from, to, isFirstHand }) => to === NOWHERE && isFirstHand && branches.includes(from),
    );
    if (lost.size === 0 && removals.length === 0) return new Set();
    marked.evaluate([milestone]);
    const lasts = (node: number): boolean =>
      LASTING.has((marked.milestones.get(node) ?? story.facts.get(node))?.is ?? '');
    const kept = [...graph.inputs.keys()].filter(
      (node) =>
        graph.isReached(node) &&
        !lost.has(node) &&
        (graph.isGiven(node) ? !graph.needsAll[node] && story.facts.get(node)?.is !== 'arrival' : lasts(node)),
    );
    for (let count = Infinity; removals.length < count; ) {
      count = removals.length;
      const barred = removals.flatMap(({ thing }) => OF_A_THING.map((fact) => rules.of(thing, fact)));
      marked.evaluate(barred, [...kept, ...own, milestone]);
      removals = removals.filter((removal) => {
        const later = rules.moves.slice(rules.moves.indexOf(removal));
        const comesBack = (move: typeof removal): boolean =>
          (own.includes(move.from) && later.includes(move)) || this.canRunAgain(move.from);
        return !rules.moves.some((move) => move.thing === removal.thing && move.to !== NOWHERE && comesBack(move));
      });
    }
    return new Set(goals.filter((goal) => !graph.isReached(goal)));
  }

  private mayCallOthers(steps: number[]): boolean {
    const { story } = this.marked;
    return [...story.facts].some(
      ([node, { is }]) =>
        (is === 'arrival' || is === 'completion') &&
        story.relaxed.graph.inputs[node]!.some((from) => steps.includes(from)),
    );
  }

  /** In the last evaluation. A step that was given doesn't count for that. */
  private canRunAgain(step: number): boolean {
    const { graph, story } = this.marked;
    return story.branchesOut(step).every((node) => graph.inputs[node]!.every((input) => graph.isReached(input)));
  }

  /** The facts that are false once these steps have run. After an arrival, that is being in any other room. */
  private valuesLost(steps: number[]): Set<number> {
    const { relaxed, program } = this.marked.story;
    const { rules, graph } = relaxed;
    const lost = new Set<number>();
    for (const [variable, changes] of rules.changes)
      for (const { from, to, isFirstHand } of changes) {
        if (to === undefined || !isFirstHand || !steps.includes(from)) continue;
        const now = Math.max(variable.min, Math.min(variable.max, to));
        for (const [value, node] of rules.values.get(variable) ?? []) if (value !== now) lost.add(node);
        for (const { node, side, bound } of rules.thresholds.get(variable) ?? [])
          if ((now - bound) * side < 0) lost.add(node);
      }
    const rooms = [...program.rooms.keys()];
    if (rooms.some((room) => graph.inputs[rules.arrival(room)]!.some((from) => steps.includes(from))))
      for (const room of rooms) lost.add(rules.inRoom(room));
    return lost;
  }
}
