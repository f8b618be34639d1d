import { atomsOf } from '../../program/footprint.ts';
import type { Written } from '../../program/nodes.ts';
import { go } from '../../rules/verbs/going.ts';
import type { Fact } from '../../solver/reasons/facts.ts';
import { RelaxedGraph } from '../../solver/relaxation/relaxed-graph.ts';
import { requireCarrying } from './carrying.ts';
import type { RelaxedStory } from './relaxed-story.ts';

/** Something that play brings about, and that an arrow can carry. All else in the graph is getting about. */
export type Milestone =
  | Fact
  /** A rule has put a thing somewhere, or brought the player to a room. */
  | { is: 'appearance'; thing: number }
  | { is: 'passage'; room: number }
  /** `choice`: one that there is no way round has been made, or an effect has started a scene. */
  | { is: 'choice' | 'goal' | 'alternatives' }
  /** An optional part's, which has no steps inside it. */
  | { is: 'condition'; written: Written };

const OF_GETTING_ABOUT = new Set(['room', 'entered', 'scene']);
/** Each costs a pass over the whole world. */
const MOST_PROBES = 150;

function isMilestone(fact: Fact): boolean {
  if ('variable' in fact) return !OF_GETTING_ABOUT.has(fact.variable.kind);
  return ['held', 'placed', 'moved', 'gone', 'completion', 'light'].includes(fact.is);
}

/** A copy of the relaxed graph that has only what can be reached, with its milestones picked out. */
export class MilestoneGraph {
  readonly graph = new RelaxedGraph();
  readonly milestones = new Map<number, Milestone>();
  /** What is true at the start, and the breaks. */
  readonly given: number[] = [];
  /** By node: whether it is reached with no break assumed. */
  readonly isReal: boolean[];

  constructor(
    readonly story: RelaxedStory,
    readonly goals: readonly number[],
  ) {
    const { relaxed, start } = story;
    const source = relaxed.graph;
    relaxed.evaluate(start);
    this.isReal = source.inputs.map((_, node) => source.isReached(node));
    story.assumeBreaks(goals);
    const choices = this.unavoidableChoices();
    const returns = new Set([...this.returnsToRooms(), ...this.returnsToScenes()]);
    relaxed.evaluate(start);
    this.copy(returns);
    requireCarrying(story, this.graph);
    this.pickMilestones();
    this.wrapSteps(choices);
    this.evaluate();
  }

  /** @param given In place of what is true at first. */
  evaluate(barred: readonly number[] = [], given: Iterable<number> = this.given): void {
    this.graph.reset();
    for (const node of given) this.graph.give(node);
    this.graph.evaluate(-1, barred);
  }

  isWalking(node: number): boolean {
    return this.story.operatorAt(node)?.command.verb === go.name;
  }

  private unavoidableChoices(): Set<number> {
    const { relaxed, start, program } = this.story;
    const { graph, operators } = relaxed;
    const reached = this.goals.filter((goal) => graph.isReached(goal));
    const candidates: number[] = [];
    graph.followPlan(program.scenes ? reached : [], (node) => {
      const { verb, words } = operators.get(node)?.command ?? {};
      const list = verb === 'choice' && program.scenes!.lists[program.scenes!.choices[Number(words)]!.list - 1];
      if (list && list.choices.length > 1) candidates.push(node);
    });
    return new Set(
      candidates.slice(0, MOST_PROBES).filter((choice) => {
        relaxed.evaluate(start, -1, [choice]);
        return reached.some((goal) => !graph.isReached(goal));
      }),
    );
  }

  /** The steps that bring a player to a room only after they have been there, each with that room's arrival. */
  private returnsToRooms(): Set<string> {
    const { relaxed, start, program } = this.story;
    const { graph, rules } = relaxed;
    const returns = new Set<string>();
    let probes = 0;
    for (const room of program.rooms.keys()) {
      const arrival = rules.arrival(room);
      const steps = graph.inputs[arrival]!.filter((from) => !this.isWalking(from));
      if (steps.length === 0 || probes++ >= MOST_PROBES) continue;
      relaxed.evaluate(start, -1, graph.inputs[rules.inRoom(room)]);
      for (const step of steps) if (!graph.isReached(step)) returns.add(`${step} ${arrival}`);
    }
    return returns;
  }

  /** Going back to the previous scene leads to none that is new. */
  private returnsToScenes(): string[] {
    const { relaxed, start, program } = this.story;
    const { scenes: slots, world } = program.layout;
    const changes = (slots && relaxed.rules.changes.get(slots.pending)) ?? [];
    const onward = new Set(changes.map(({ from, to }) => `${from} ${to}`));
    const backs = changes.filter(({ to }) => to === undefined);
    return (backs.length ? world.scenes : []).flatMap(({ id }) => {
      const number = slots!.numberOf(id);
      const isSeen = start.players.some((_, seat) => start.get(slots!.starts(id), seat) > 0);
      return backs.flatMap(({ from }) =>
        isSeen || onward.has(`${from} ${number}`)
          ? []
          : `${from} ${relaxed.rules.values.get(slots!.pending)?.get(number)}`,
      );
    });
  }

  private copy(returns: Set<string>): void {
    const { graph, isReal } = this;
    const source = this.story.relaxed.graph;
    for (let node = graph.inputs.length; node < source.inputs.length; node++) {
      const isKept = source.isReached(node);
      const isBreak = this.story.breaks.has(node);
      const needsAll = isKept && !isBreak && source.needsAll[node]!;
      // A way that is broken is no alternative to one that works.
      const counts = (input: number): boolean =>
        source.isReached(input) &&
        (isReal[input] || !isReal[node]) &&
        !(returns.size > 0 && returns.has(`${input} ${node}`));
      const inputs = isKept && !isBreak ? source.inputsNow(node) : [];
      graph.inputs.push(needsAll ? inputs : [...new Set(inputs)].filter(counts));
      graph.needsAll.push(needsAll);
      graph.costs.push(source.costs[node]!);
      if (!needsAll && source.isGiven(node)) this.given.push(node);
    }
  }

  private pickMilestones(): void {
    const { graph, milestones, story } = this;
    const source = story.relaxed.graph;
    for (const [node, inputs] of graph.inputs.entries()) {
      const fact = story.facts.get(node);
      const { written, holds } = source.notes.get(node)?.condition ?? {};
      if (fact && (isMilestone(fact) || story.breaks.has(node))) milestones.set(node, fact);
      else if (story.breaks.has(node)) milestones.set(node, { is: 'alternatives' });
      else if (written && holds && inputs[0] !== graph.always && atomsOf(written).some(({ op }) => op === 'native'))
        milestones.set(node, { is: 'condition', written });
      // Which of two things is carried to the other is no choice that the author wrote, so it gets no card.
      else if (!graph.needsAll[node] && !source.facts.has(node) && inputs.length > 1 && node < source.inputs.length)
        milestones.set(node, { is: 'alternatives' });
    }
    for (const goal of this.goals) if (!milestones.has(goal)) milestones.set(goal, { is: 'goal' });
  }

  private wrapped(step: number, milestone: Milestone): number {
    const node = this.graph.fact(`${step} ${JSON.stringify(milestone)}`);
    if (!this.milestones.has(node)) this.graph.feed(step, node);
    this.milestones.set(node, milestone);
    return node;
  }

  /** For each step, the flags that it sets and that some exit asks for. */
  private passesSetBy(): Map<number, number[]> {
    const { graph, story } = this;
    const source = story.relaxed.graph;
    const asked = new Set([...source.notes.keys()].filter((node) => this.isWalking(node)));
    const passes = new Map<number, number[]>();
    for (const node of asked) {
      if (!source.facts.has(node)) for (const input of graph.inputs[node]!) asked.add(input);
      const fact = story.facts.get(node);
      for (const from of fact?.is === 'value' && fact.variable.kind === 'flag' ? graph.inputs[node]! : [])
        if (!passes.get(from)?.push(node)) passes.set(from, [node]);
    }
    return passes;
  }

  /** A step that moves a thing or the player feeds facts that are no milestones, and would be lost among them. */
  private wrapSteps(choices: Set<number>): void {
    const { graph, story } = this;
    const passes = this.passesSetBy();
    for (const [node, fact] of story.facts) {
      const through = (input: number): number | number[] => {
        const routine = story.branchesOut(input).at(-1);
        if (routine === undefined) return input;
        if (fact.is === 'arrival') {
          if (!this.isWalking(input)) return this.wrapped(input, { is: 'passage', room: fact.room });
          // Else the key that opens a door on the way would hide the command that opens it.
          return graph.all([input, ...(passes.get(input) ?? [])]);
        }
        if ('variable' in fact) {
          const startsAScene = fact.variable.kind === 'scene' && (story.effectAt(input)?.kind ?? 'scene') !== 'scene';
          return choices.has(routine) || startsAScene
            ? this.wrapped(startsAScene ? input : routine, { is: 'choice' })
            : input;
        }
        if (!('thing' in fact)) return input;
        if (story.operatorAt(input) && !story.effectAt(input)) return [];
        const appearance: Milestone = { is: 'appearance', thing: fact.thing };
        if (story.relaxed.graph.notes.has(input) || story.relaxed.rules.effects.has(input))
          return this.wrapped(input, appearance);
        const [mover, ...where] = graph.inputs[input]!;
        return graph.all([this.wrapped(mover!, appearance), ...where]);
      };
      if (!this.milestones.has(node)) graph.inputs[node] = graph.inputs[node]!.flatMap(through);
    }
  }
}
