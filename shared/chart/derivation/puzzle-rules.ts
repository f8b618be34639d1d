import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import { type Goal, goalsOf, partGoalsOf } from '../../solver/model/goals.ts';
import type { Subject } from '../../solver/model/subject.ts';
import { type Aftermath, aftermathOf, type Sequel } from './aftermath.ts';
import { Dependencies } from './dependencies.ts';
import { directNeeds, freeNodes } from './direct-needs.ts';
import { ALWAYS_SO, both, either, type Formula, inCommon } from './formula.ts';
import { MilestoneGraph } from './milestones.ts';
import { RelaxedStory } from './relaxed-story.ts';
import { Spoilers } from './spoilers.ts';
import { type Tally, talliesOf } from './tallies.ts';
import { effectKeyOf, Ways } from './ways.ts';

/** With more ways than this, a milestone is drawn as one step. A score may have more, where each counts only once. */
const MOST_WAYS = { alike: 12, counted: 120 };

/** What all the charts of one world share. */
export class PuzzleRules {
  readonly story: RelaxedStory;
  readonly marked: MilestoneGraph;
  readonly ways: Ways;
  /** By their nodes. */
  readonly endings: Map<number, Goal>;
  readonly tallies: Map<number, Tally>;
  readonly isFree: boolean[];
  private readonly direct: Formula[];
  private readonly spoilers: Spoilers;
  private aftermath: Aftermath | undefined;

  constructor(playable: PlayableWorld, subject: Subject) {
    const story = new RelaxedStory(playable, subject);
    const { program, compiled } = subject;
    const goals = [...goalsOf(program), ...partGoalsOf(compiled)];
    this.story = story;
    this.endings = new Map(goals.map((goal) => [story.endingNode(goal.id), goal]));
    this.marked = new MilestoneGraph(story, [
      ...this.endings.keys(),
      ...program.quests.map(({ id }) => story.questNode(id)),
    ]);
    this.spoilers = new Spoilers(this.marked);
    this.tallies = talliesOf(this.marked);
    this.isFree = freeNodes(this.marked, this.tallies);
    this.direct = directNeeds(this.marked, this.isFree);
    this.ways = new Ways(this.marked);
  }

  /** Whether a vertex is something that happens, and not a milestone. */
  isWay(vertex: number): boolean {
    return vertex < this.direct.length && !this.marked.milestones.has(vertex);
  }

  /** How many ways a milestone has, where they are too many to draw. Else 0. */
  crowdAt(vertex: number): number {
    const { graph, milestones, goals } = this.marked;
    const milestone = milestones.get(vertex);
    if (
      !milestone ||
      graph.inputs[vertex]!.length <= MOST_WAYS.alike ||
      !('variable' in milestone || milestone.is === 'held') ||
      goals.includes(vertex)
    )
      return 0;
    const { size } = new Set(
      graph.inputs[vertex]!.flatMap((way) => effectKeyOf({ effect: this.story.effectAt(way) }) ?? []),
    );
    const isCounted = this.tallies.get(vertex)?.shares.every(({ gain }) => gain < Infinity);
    return size > MOST_WAYS[isCounted ? 'counted' : 'alike'] ? size : 0;
  }

  /** The first vertex that stands for no node. */
  get spareVertex(): number {
    return this.direct.length;
  }

  dependenciesOf(roots: readonly number[]): Dependencies {
    const dependencies = new Dependencies(roots, (vertex) => this.needsOf(vertex));
    for (const vertex of dependencies.needs.keys())
      if (this.tallies.has(vertex) && !this.crowdAt(vertex)) dependencies.tallied.add(vertex);
    dependencies.simplify();
    return dependencies;
  }

  /** Whether it is proved that no game gets to a goal, once it has come to a milestone by this way. */
  spoils(way: number, milestone: number, goal: number): boolean {
    return this.spoilers.spoils(way, milestone, goal) || (this.isLast(way, goal) && !this.reachesAtOnce(way, goal));
  }

  /** Whether it is proved that no game gets to an ending in a turn after this way's. */
  isLast(way: number, goal: number): boolean {
    const ending = this.endings.get(goal);
    return !!ending && this.sequelOf(way)?.later.has(ending.id) === false;
  }

  reachesAtOnce(way: number, goal: number): boolean {
    return !!this.sequelOf(way)?.atOnce.has(this.endings.get(goal)!.id);
  }

  private sequelOf(way: number): Sequel | undefined {
    const effect = effectKeyOf({ effect: this.story.effectAt(way) });
    if (!effect) return undefined;
    this.aftermath ??= this.searchAftermath();
    return this.aftermath.get(effect);
  }

  private searchAftermath(): Aftermath {
    const { story } = this;
    const all = new Dependencies([...this.endings.keys()], (vertex) => this.needsOf(vertex)).needs;
    const effects = [...all.keys()].flatMap(
      (each) => (this.isWay(each) && effectKeyOf({ effect: story.effectAt(each) })) || [],
    );
    const hasRivals = (from: number): boolean =>
      [...all.values()].some((ways) => ways.length > 1 && ways.some(([way]) => way === from));
    const changed = [...story.relaxed.rules.changes].flatMap(([variable, changes]) =>
      variable.kind === 'flag' && changes.some(({ from }) => all.has(from) && hasRivals(from)) ? variable : [],
    );
    return aftermathOf(story.subject, new Set(effects), new Set(changed));
  }

  private needsOf(vertex: number): Formula {
    const { direct, isFree } = this;
    const { graph, milestones } = this.marked;
    const milestone = milestones.get(vertex);
    const inputs = graph.inputs[vertex]!;
    if (!milestone) return direct[vertex]!;
    if (this.story.breaks.has(vertex)) return ALWAYS_SO;
    if (milestone.is === 'condition') return both(inputs.map((input) => direct[input]!));
    if (this.crowdAt(vertex)) return [inCommon(inputs.flatMap((input) => direct[input]!))];
    const hasWays = milestone.is !== 'alternatives' && milestone.is !== 'light';
    const counting = this.tallies.has(vertex) ? inputs.filter((input) => !isFree[input]) : inputs;
    return either(
      counting.map((input) => (hasWays && !milestones.has(input) ? [[input]] : direct[input]!)),
      Infinity,
    );
  }
}
