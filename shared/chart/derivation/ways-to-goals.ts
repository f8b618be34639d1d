import { NOT_HERE } from '../../program/command.ts';
import type { Dependencies } from './dependencies.ts';
import type { PuzzleRules } from './puzzle-rules.ts';
import { combinationsOf, type Share, splitTally } from './tallies.ts';
import { effectKeyOf, type Way } from './ways.ts';

/** Each takes two passes over the whole world. */
const MOST_WAYS_TRIED = 400;

/** All that some goals need, with no way that spoils them all, and with the ways that are one step to an author made one. */
export class WaysToGoals {
  dependencies: Dependencies;
  /** For each way that is left, all those that it stands for. */
  readonly members = new Map<number, Way[]>();
  /** For each way, the milestones that it is a way to. */
  readonly gives = new Map<number, number[]>();
  /** For each vertex that splits a tally, that tally's. */
  readonly tallyOf = new Map<number, number>();
  private readonly tried = new Set<number>();

  constructor(
    readonly rules: PuzzleRules,
    readonly roots: readonly number[],
  ) {
    const whole = rules.dependenciesOf(roots);
    this.dependencies = this.withoutSpoilers(whole) ?? whole;
    rules.marked.evaluate();
    this.mergeWays();
    this.splitTallies();
    this.dependencies.simplify();
    this.dependencies.breakCircles();
  }

  /** For a chart of several goals, where a way is left that some of them can't take. */
  spoils(head: number, goal: number): boolean {
    return this.members
      .get(head)!
      .every(
        ({ node }) =>
          this.tried.has(node) && this.gives.get(node)!.every((milestone) => this.rules.spoils(node, milestone, goal)),
      );
  }

  private waysInUse(dependencies: Dependencies): Map<number, number[]> {
    const gives = new Map<number, number[]>();
    for (const vertex of dependencies.inUse())
      for (const [way] of dependencies.needs.get(vertex)!)
        if (way !== undefined && this.rules.isWay(way) && !gives.get(way)?.push(vertex)) gives.set(way, [vertex]);
    return gives;
  }

  /** Undefined if that leaves a goal with no way at all: the chart then shows what the rules say. */
  private withoutSpoilers(whole: Dependencies): Dependencies | undefined {
    const { rules, tried } = this;
    const goals = this.roots.filter((root) => whole.canComeAbout(root));
    const optional = [...this.waysInUse(whole)].filter(([way]) => !whole.isUnavoidable(way)).slice(0, MOST_WAYS_TRIED);
    for (const [way] of optional) tried.add(way);
    const spoilers = optional.flatMap(([way, milestones]) =>
      milestones
        .filter((milestone) => goals.every((goal) => rules.spoils(way, milestone, goal)))
        .map((milestone) => ({ way, milestone })),
    );
    if (spoilers.length === 0) return undefined;
    const left = rules.dependenciesOf(this.roots);
    for (const { way, milestone } of spoilers)
      left.needs.set(
        milestone,
        left.needs.get(milestone)!.filter(([each]) => each !== way),
      );
    left.simplify();
    return goals.every((goal) => left.canComeAbout(goal)) ? left : undefined;
  }

  private mergeWays(): void {
    const { rules, dependencies } = this;
    for (const [way, milestones] of this.waysInUse(dependencies)) this.gives.set(way, milestones);
    let groups = [...this.gives.keys()].map((node) => [rules.ways.at(node)]);
    // What stands for a move or a scene's start has a node for each way, so it goes by what it means.
    const resultAt = (node: number): string =>
      node < rules.story.relaxed.graph.inputs.length ? String(node) : JSON.stringify(rules.marked.milestones.get(node));
    const givenBy = (group: Way[]): string =>
      [...new Set(group.flatMap(({ node }) => this.gives.get(node)!.map(resultAt)))].sort().join();
    const nameOf = (group: Way[]): string => {
      const { text, address, operator, node } = rules.ways.plainest(group);
      return operator ? `${text} ${address.kind} ${address.id}` : String(node);
    };
    const regroup = (keyOf: (group: Way[]) => string): void => {
      const joined = new Map<string, Way[]>();
      for (const group of groups) joined.set(keyOf(group), [...(joined.get(keyOf(group)) ?? []), ...group]);
      groups = [...joined.values()];
    };
    // One rule under several commands; the game's own verbs for one result; one command under several rules.
    regroup(([way]) => {
      const isVerb = way!.operator && way!.operator.command.verb !== 'choice';
      return `${effectKeyOf(way!) ?? (isVerb ? 'verb' : way!.node)} ${givenBy([way!])}`;
    });
    regroup((group) => `${nameOf(group)} ${givenBy(group)}`);
    regroup((group) => `${nameOf(group)} ${JSON.stringify(group.map(({ node }) => dependencies.needs.get(node)))}`);
    // Reading a thing and examining it, where both do the same.
    regroup((group) => {
      const { address, operator, node } = rules.ways.plainest(group);
      const isOfAnItem = address.kind === 'item' && address.path[0] !== 'on' && operator?.command.target === NOT_HERE;
      return isOfAnItem
        ? `${address.id} ${givenBy(group)} ${JSON.stringify(dependencies.needs.get(node))}`
        : String(node);
    });
    for (const group of groups) this.members.set(group[0]!.node, group);
    dependencies.merge(groups.map((group) => group.map(({ node }) => node)));
    dependencies.simplify();
  }

  private splitTallies(): void {
    const { rules, dependencies } = this;
    const heads = new Map([...this.members].flatMap(([head, ways]) => ways.map(({ node }) => [node, head] as const)));
    const add = (tally: number, shares: Share[], count: number): number => {
      const vertex = rules.spareVertex + this.tallyOf.size;
      this.tallyOf.set(vertex, tally);
      dependencies.needs.set(
        vertex,
        shares.flatMap(({ steps }) => steps.map((step) => [step])),
      );
      dependencies.counts.set(vertex, count);
      if (count > 1) dependencies.tallied.add(vertex);
      return vertex;
    };
    for (const vertex of dependencies.inUse()) {
      const tally = rules.tallies.get(vertex);
      if (!tally || rules.crowdAt(vertex)) continue;
      const valid = new Set(dependencies.needs.get(vertex)!.flat());
      let [short, shares] = [tally.short, [] as Share[]];
      for (const { steps: nodes, gain } of tally.shares) {
        const steps = nodes.flatMap((node) => heads.get(node) ?? []).filter((head) => valid.has(head));
        if (nodes.some((node) => rules.isFree[node])) short -= gain;
        else if (steps.length > 0) {
          const joined = [
            { steps, gain },
            ...shares.filter((share) => share.steps.some((step) => steps.includes(step))),
          ];
          shares = [
            ...shares.filter((share) => !joined.includes(share)),
            {
              steps: [...new Set(joined.flatMap((share) => share.steps))],
              gain: joined.reduce((sum, share) => sum + share.gain, 0),
            },
          ];
        }
      }
      if (shares.length === 0) continue;
      const combinations = combinationsOf(shares, short);
      if (combinations) {
        const vertices = new Map(shares.map((share) => [share, add(vertex, [share], 1)]));
        dependencies.needs.set(
          vertex,
          combinations.map((some) => some.map((share) => vertices.get(share)!)),
        );
        continue;
      }
      const { needed, others, count } = splitTally({ short, shares });
      const parts = [
        ...needed.map((share) => add(vertex, [share], 1)),
        ...(count > 0 ? [add(vertex, others, count)] : []),
      ];
      dependencies.needs.set(vertex, [parts]);
    }
  }
}
