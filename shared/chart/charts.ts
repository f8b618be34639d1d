import { GameStartError, type Input } from '../engine/game.ts';
import { defaultRoster, rosterFault } from '../engine/roster.ts';
import type { LoadedWorld } from '../load/load-world.ts';
import { PlayableWorld } from '../playtest/recording/playable-world.ts';
import type { Goal } from '../solver/model/goals.ts';
import type { EndingVerdict, Solution, Trap, Walkthrough } from '../solver/model/solution.ts';
import { Subject } from '../solver/model/subject.ts';
import type { Draft } from './derivation/drafts.ts';
import { PuzzleRules } from './derivation/puzzle-rules.ts';
import { putInStages } from './derivation/reduction.ts';
import { stepsOf } from './derivation/steps.ts';
import { WaysToGoals } from './derivation/ways-to-goals.ts';
import { type Break, firstBreakIn } from './first-break.ts';
import { type Chart, type ChartGoal, isGoal, isMet, type Step } from './model/chart.ts';
import { type Done, type Playthrough, Progress } from './progress.ts';

/** What the solver has found. A chart is drawn without it, and then has no traps and only the plainer breaks. */
export type Findings = Pick<Solution, 'endings' | 'traps'>;

interface Derived {
  source: WaysToGoals;
  steps: Map<Step, Draft>;
  stages: number[];
}

const MOST_REPLAYS = 60;
const MOST_BREAKS_SOUGHT = 3;
const FEW_ENDINGS = 3;

const playthroughOf = ({ seed, walkthrough }: Walkthrough): Playthrough => ({ seed, inputs: walkthrough });

/** The puzzle charts of one version of a world. */
export class Charts {
  private readonly rules: PuzzleRules;
  /** By ending. */
  private readonly breaks = new Map<string, Break | undefined>();
  private readonly derived = new Map<string, Derived>();

  /** The world has no errors. Throws a `GameStartError` if the players don't suit it. */
  constructor(loaded: LoadedWorld, players: readonly string[] = defaultRoster(loaded.world)) {
    const fault = rosterFault(loaded.world, players);
    if (fault) throw new GameStartError(fault, 'roster');
    this.rules = new PuzzleRules(new PlayableWorld(loaded), new Subject(loaded.world, players));
  }

  get endings(): Goal[] {
    return [...this.rules.endings.values()];
  }

  /** The whole game where that has few endings, and else its first win. */
  get likeliestGoal(): ChartGoal {
    const { endings } = this;
    const { id } = endings.find(({ outcome }) => outcome === 'won') ?? endings[0] ?? {};
    return endings.length > FEW_ENDINGS ? { kind: 'ending', id: id! } : { kind: 'game' };
  }

  has(goal: ChartGoal): boolean {
    return goal.kind === 'game' || this.rootsOf(goal).length > 0;
  }

  chartOf(goal: ChartGoal, findings?: Findings): Chart {
    const derived = this.derive(goal);
    const steps = [...derived.steps.keys()].map((step): Step => ({ ...step, traps: [] }));
    const title =
      goal.kind === 'game' ? (this.rules.story.subject.world.game.title ?? 'The whole game') : steps.at(-1)!.text;
    const chart = { title, steps, stages: derived.stages };
    const verdicts = (findings?.endings ?? []).filter(({ id }) => steps.some((step) => step.id === `ending:${id}`));
    for (const [i, verdict] of verdicts.filter((each) => each.verdict !== 'reachable').entries())
      this.noteFault(chart, verdict, i < MOST_BREAKS_SOUGHT);
    const traps = findings?.traps.filter(({ leavesBehind, meant }) => !leavesBehind && !meant) ?? [];
    for (const trap of traps.slice(0, MOST_REPLAYS)) this.noteTrap(chart, derived, trap);
    return chart;
  }

  /** Throws a `GameStartError` if the game can't begin. */
  doneBy(goal: ChartGoal, playthrough: Playthrough): Done {
    const { source, steps } = this.derive(goal);
    return new Progress(source, steps, playthrough).done;
  }

  private rootsOf(goal: ChartGoal): number[] {
    const { endings, story } = this.rules;
    if (goal.kind === 'quest')
      return story.program.quests.flatMap(({ id }) => (id === goal.id ? story.questNode(id) : []));
    return [...endings].flatMap(([node, { id }]) => (goal.kind === 'game' || id === goal.id ? node : []));
  }

  private derive(goal: ChartGoal): Derived {
    const roots = this.rootsOf(goal);
    if (!this.derived.has(roots.join())) {
      const source = new WaysToGoals(this.rules, roots);
      const steps = stepsOf(source);
      this.derived.set(roots.join(), { source, steps, stages: putInStages([...steps.keys()]) });
    }
    return this.derived.get(roots.join())!;
  }

  /** Where the rules alone show no break, the solver seeks the first step that can't be done. */
  private noteFault(
    { steps }: Chart,
    verdict: Exclude<EndingVerdict, { verdict: 'reachable' }>,
    seeksBreak: boolean,
  ): void {
    steps.find(({ id }) => id === `ending:${verdict.id}`)!.fault = {
      reason: verdict.reason,
      isProved: verdict.verdict === 'unreachable',
    };
    if (!this.breaks.has(verdict.id) && seeksBreak) {
      const goal = { kind: 'ending', id: verdict.id } as const;
      const own = this.chartOf(goal);
      const { playable, subject } = this.rules.story;
      const stepsDoneBy = (inputs: Input[]): Iterable<string> => this.doneBy(goal, { seed: 1, inputs }).keys();
      const isShown = own.steps.some(({ kind }) => kind === 'missing');
      if (!isShown) this.breaks.set(verdict.id, firstBreakIn(own, playable.loaded, subject, stepsDoneBy));
    }
    const found = this.breaks.get(verdict.id);
    const broken = steps.find(({ id }) => id === found?.step);
    if (broken) broken.fault = found!.fault;
  }

  /** Marks the first step that can no longer be done after a trap, on the way to a goal that it closes. */
  private noteTrap({ steps }: Chart, { source, steps: drafts }: Derived, trap: Trap): void {
    const { relaxed } = this.rules.story;
    const { done, machine } = new Progress(source, drafts, playthroughOf(trap));
    this.rules.story.evaluateFrom(machine);
    const possible = new Set<string>(done.keys());
    const spoilt: Step[] = [];
    for (const [i, { vertex, kind }] of [...drafts.values()].entries()) {
      const step = steps[i]!;
      if (done.has(step.id) || !step.needs.every((need) => isMet(need, possible))) continue;
      const nodes = source.members.get(vertex)?.map(({ node }) => node) ?? [vertex];
      if (kind === 'state' || nodes.some((node) => relaxed.graph.isReached(node))) possible.add(step.id);
      else spoilt.push(step);
    }
    const lacking = new Set(steps.filter((step) => isGoal(step) && !possible.has(step.id)).map(({ id }) => id));
    for (const { id, needs } of steps.toReversed())
      for (const need of lacking.has(id) ? needs : [])
        if (!isMet(need, possible)) for (const way of need.ways) lacking.add(way);
    const found = spoilt.filter(({ id }) => lacking.has(id));
    const marked =
      found.length > 0
        ? [found.find((step) => !isGoal(step)) ?? found[0]!]
        : steps.filter(({ outcome }) => outcome === 'won');
    for (const step of marked) step.traps.push({ move: trap.move, reason: trap.reason, address: trap.address });
  }
}
