import { go } from '../../rules/verbs/going.ts';
import type { StepKind } from '../model/chart.ts';
import { inCommon } from './formula.ts';
import type { Way } from './ways.ts';
import type { WaysToGoals } from './ways-to-goals.ts';

export interface DraftNeed {
  ways: Draft[];
  count: number;
  carries: string;
}

/** A step before it has its id and its words. */
export interface Draft {
  kind: StepKind;
  /** -1 for one that only joins its needs. */
  vertex: number;
  /** The plainest of those that it stands for. An ending's is its own rule. */
  way: Way | undefined;
  needs: DraftNeed[];
  /** The game ends with it, so all else comes first. */
  isLast?: boolean;
}

/** Turns milestones into arrows, and leaves out the rules that only pass something on. */
export class Drafts {
  /** Each after all that it needs. */
  readonly all: Draft[] = [];
  private readonly drafted = new Map<number | string, Draft>();
  private readonly resolved = new Map<number, DraftNeed[]>();

  constructor(private readonly source: WaysToGoals) {
    const { rules, roots, dependencies } = source;
    // From the ground up, so that a long chain is no deep recursion.
    for (const vertex of dependencies.inUse()) if (!roots.includes(vertex)) this.needsOf(vertex);
    for (const root of roots) {
      const own = dependencies.needs
        .get(root)!
        .flat()
        .map((vertex) => this.wayOf(vertex))
        .find((way) => way && this.isTheGoalItself(way));
      const needs = this.needsOf(root).map((need) => (roots.length > 1 ? this.unspoilt(need, root) : need));
      this.all.push({ kind: rules.endings.has(root) ? 'ending' : 'quest', vertex: root, way: own, needs });
    }
    if (roots.length === 1) this.putLastStepsLast(this.all.at(-1)!);
  }

  /** A step that ends the game, by this ending or by a lesser one, waits for all else that this ending needs. */
  private putLastStepsLast(goal: Draft): void {
    const { rules, members } = this.source;
    const endsIt = ({ vertex, kind }: Draft): boolean =>
      kind === 'deed' &&
      !!members.get(vertex)?.every(({ node }) => rules.isLast(node, goal.vertex)) &&
      members.get(vertex)!.some(({ node }) => rules.reachesAtOnce(node, goal.vertex));
    const last = goal.needs.length > 1 && goal.needs.find(({ ways, count }) => count === 1 && ways.every(endsIt));
    if (!last) return;
    const after = new Set(last.ways);
    for (const draft of this.all)
      if (draft.needs.some(({ ways }) => ways.some((way) => after.has(way)))) after.add(draft);
    const earlier = goal.needs.filter(({ ways }) => !ways.some((way) => after.has(way)));
    for (const way of earlier.length ? last.ways : [])
      Object.assign(way, { needs: [...way.needs, ...earlier], isLast: true });
    this.all.sort((a, b) => Number(after.has(a)) - Number(after.has(b)));
  }

  private wayOf(vertex: number): Way | undefined {
    const members = this.source.members.get(vertex);
    return members && this.source.rules.ways.plainest(members);
  }

  private isTheGoalItself({ routine }: Way): boolean {
    if (routine?.kind !== 'quest') return routine?.kind === 'ending';
    return routine.path.length === 0 && this.isOfTheQuest(routine.id);
  }

  private isOfTheQuest(id: string): boolean {
    return this.source.roots.includes(this.source.rules.story.questNode(id));
  }

  private unspoilt(need: DraftNeed, goal: number): DraftNeed {
    const ways = need.ways.filter(
      ({ vertex }) => !this.source.members.has(vertex) || !this.source.spoils(vertex, goal),
    );
    return ways.length >= need.count ? { ...need, ways } : need;
  }

  private add(key: number | string, make: () => Draft): Draft {
    if (!this.drafted.has(key)) {
      const draft = make();
      this.drafted.set(key, draft);
      this.all.push(draft);
    }
    return this.drafted.get(key)!;
  }

  private draftOf(vertex: number): Draft {
    const { milestones } = this.source.rules.marked;
    // Each place that asks for an optional part's condition has a node of its own.
    const key =
      milestones.get(vertex)?.is === 'condition'
        ? `${this.carriedBy(vertex)} ${this.keyOf(this.needsOf(vertex))}`
        : vertex;
    return this.add(key, () => {
      const way = this.wayOf(vertex);
      const isDeed = way && (way.operator || way.isBound || (way.routine?.kind ?? 'scene') === 'scene');
      const kind = this.source.rules.story.breaks.has(vertex) ? 'missing' : isDeed || !way ? 'deed' : 'event';
      return { kind, vertex, way, needs: this.needsOf(vertex) };
    });
  }

  /** Whether a way is left out, and its needs go to whatever needs it. */
  private passesOn(vertex: number, way: Way): boolean {
    const { rules, members, dependencies } = this.source;
    const { operator, routine, effect, isBound } = way;
    const isAPartsEnding = !routine && this.source.gives.get(way.node)!.every((each) => rules.endings.has(each));
    if (this.isTheGoalItself(way) || isAPartsEnding) return true;
    const needs = this.needsOf(vertex);
    if (operator) {
      const isInPassing = !effect && members.get(vertex)!.some((each) => each.operator!.command.verb === go.name);
      const isHeld = (member: number): boolean => rules.marked.milestones.get(member)?.is === 'held';
      return isInPassing && !dependencies.needs.get(vertex)!.flat().some(isHeld);
    }
    if (isBound || needs.length === 0) return false;
    if (routine?.kind === 'scene')
      return needs.length === 1 && needs[0]!.ways.every(({ way: starter }) => this.startsAScene(starter));
    if (routine?.kind !== 'quest') return needs.length === 1 && routine !== undefined;
    return routine.path.length > 0 && !(routine.path[0] === 'stages' && this.isOfTheQuest(routine.id));
  }

  private startsAScene(way: Way | undefined): boolean {
    const { rules, gives } = this.source;
    return (
      !!way &&
      way.address.kind !== 'scene' &&
      gives.get(way.node)!.some((each) => rules.marked.milestones.get(each)!.is === 'choice')
    );
  }

  private carriedBy(vertex: number): string {
    const { rules, tallyOf } = this.source;
    const milestone = rules.marked.milestones.get(tallyOf.get(vertex) ?? vertex);
    const isOfAQuest =
      milestone?.is === 'completion' || (milestone?.is === 'value' && milestone.variable.kind === 'stage');
    return milestone && !isOfAQuest ? rules.ways.wording.milestone(milestone) : '';
  }

  /** What it is to need a vertex. */
  private resolve(vertex: number, carries: string): DraftNeed[] {
    const { rules } = this.source;
    const [way, milestone] = [this.wayOf(vertex), rules.marked.milestones.get(vertex)];
    const isStep = way
      ? !this.passesOn(vertex, way)
      : rules.story.breaks.has(vertex) || milestone?.is === 'condition' || rules.crowdAt(vertex) > 0;
    if (isStep) return [{ ways: [this.draftOf(vertex)], count: 1, carries: way ? carries : '' }];
    const needs = this.needsOf(vertex);
    return needs.map((need) => ({
      ...need,
      carries: milestone?.is === 'light' ? 'light' : need.carries || (way ? carries : ''),
    }));
  }

  private needsOf(vertex: number): DraftNeed[] {
    if (!this.resolved.has(vertex)) this.resolved.set(vertex, this.findNeeds(vertex));
    return this.resolved.get(vertex)!;
  }

  private findNeeds(vertex: number): DraftNeed[] {
    const { needs: formulas, counts } = this.source.dependencies;
    const [formula, carries, count] = [formulas.get(vertex)!, this.carriedBy(vertex), counts.get(vertex) ?? 1];
    if (count > 1) return [{ ways: formula.map(([way]) => this.draftOf(way!)), count, carries }];
    const common = new Set(inCommon(formula));
    const needs = [...common].flatMap((member) => this.resolve(member, carries));
    const others = formula.map((list) =>
      list.flatMap((member) => (common.has(member) ? [] : this.resolve(member, carries))),
    );
    if (others.length < 2 || others.some((each) => each.length === 0)) return needs;
    const ways = others.flatMap((each) =>
      each.length === 1 && each[0]!.count === 1 ? each[0]!.ways : this.joining(each),
    );
    const names = [...new Set(others.flatMap((each) => (each.length === 1 && each[0]!.carries) || []))];
    return [
      ...needs,
      { ways: [...new Set(ways)], count: 1, carries: carries || (names.length > 2 ? '' : names.join(' or ')) },
    ];
  }

  private keyOf(needs: DraftNeed[]): string {
    return needs
      .map(({ ways, count }) => `${count} of ${ways.map((way) => this.all.indexOf(way))}`)
      .sort()
      .join();
  }

  private joining(needs: DraftNeed[]): Draft {
    return this.add(this.keyOf(needs), () => ({ kind: 'state', vertex: -1, way: undefined, needs }));
  }
}
