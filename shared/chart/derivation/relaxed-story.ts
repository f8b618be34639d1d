import { Game, ifItStarts } from '../../engine/game.ts';
import { Machine } from '../../engine/machine/machine.ts';
import { seedState } from '../../engine/machine/random.ts';
import type { Address } from '../../format/kinds.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import { statementsOf } from '../../program/build.ts';
import type { Operator, Program } from '../../program/program.ts';
import { type KeepsBlock, pruned } from '../../program/prune.ts';
import { QuestState } from '../../program/variable.ts';
import { operatorOf } from '../../rules/operators.ts';
import { wholeWorld } from '../../solver/model/slice.ts';
import type { Subject } from '../../solver/model/subject.ts';
import { Causes } from '../../solver/reasons/causes.ts';
import { type Fact, factsOf } from '../../solver/reasons/facts.ts';
import { Reasons } from '../../solver/reasons/reasons.ts';
import { Roots } from '../../solver/reasons/roots.ts';
import { Words } from '../../solver/reasons/words.ts';
import { RelaxedWorld } from '../../solver/relaxation/relaxed-world.ts';

export interface Break {
  /** The condition that can't be met, in words. */
  wanted: string;
  reason: string;
  address: Address | undefined;
}

const MOST_BREAKS = 60;
const IN_A_CIRCLE = 'it needs something that needs it first';

const isEffect: KeepsBlock = ({ framing, body }) => framing.as === 'effect' && pruned(body).length > 0;

/** The solver's relaxed world from the start of a game, with the author's effect at each step. */
export class RelaxedStory {
  readonly relaxed: RelaxedWorld;
  readonly program: Program;
  readonly facts: ReadonlyMap<number, Fact>;
  /** The state that every game begins in: after turn 0, unless chance or an ending has a say in that. */
  readonly start: Machine;
  readonly isPastTurnZero: boolean;
  /** What some ending or quest waits on, and can never be. These are assumed, so that what lies behind them can be drawn. */
  readonly breaks = new Map<number, Break>();

  constructor(
    readonly playable: PlayableWorld,
    readonly subject: Subject,
  ) {
    const { program, compiled, players } = subject;
    this.program = program;
    const opened = new Machine(compiled, players);
    const starts = ifItStarts(() => new Game(subject.world, { machine: opened, seed: 1 })) !== undefined;
    this.isPastTurnZero =
      starts &&
      !subject.needsPlay &&
      opened.get(program.layout.random) === seedState(1) &&
      opened.playing === opened.everySeat;
    opened.clearJournal();
    this.start = this.isPastTurnZero ? opened : new Machine(compiled, players);
    this.relaxed = new RelaxedWorld(compiled, {
      ...wholeWorld(subject),
      prune: (statements) => pruned(statements, undefined, isEffect),
      operators: subject.operators.map((operator) => ({
        ...operator,
        body: pruned(statementsOf(operatorOf(program, operator.command, operator.room)), undefined, isEffect),
      })),
    });
    const { graph, rules } = this.relaxed;
    if (!this.isPastTurnZero) this.relaxed.assumed.push(rules.arrival(this.start.roomOf(0)), graph.fact('begin'));
    this.facts = factsOf(this.relaxed);
  }

  endingNode(id: string): number {
    return this.relaxed.graph.find(`goal ${id}`) ?? this.relaxed.graph.never;
  }

  questNode(id: string): number {
    return this.relaxed.rules.is(this.program.layout.quest(id), QuestState.completed);
  }

  /** Leaves the relaxed world evaluated with all that it has assumed. */
  assumeBreaks(goals: readonly number[]): void {
    const { relaxed, start } = this;
    const { graph } = relaxed;
    const words = new Words(this.playable, this.program);
    relaxed.evaluate(start);
    for (const goal of goals)
      while (!graph.isReached(goal) && this.breaks.size < MOST_BREAKS) {
        const { path, cause } = new Roots(relaxed, new Causes(words, relaxed, start), {}).of(goal, () => true);
        const node = path.findLast((each) => each !== goal && (graph.facts.has(each) || graph.notes.get(each)?.beyond));
        if (node === undefined || this.breaks.has(node)) break;
        const asker = path.findLast((each) => graph.notes.get(each)?.address);
        const asked = path.map((each) => graph.notes.get(each)?.condition).findLast(Boolean);
        this.breaks.set(node, {
          wanted: asked ? words.condition(asked.written).slice(1, -1) : 'something',
          reason: cause?.words ?? new Reasons(this.playable, relaxed, start).why(goal, null)?.reason ?? IN_A_CIRCLE,
          address: cause?.address ?? graph.notes.get(asker ?? -1)?.address,
        });
        relaxed.assumed.push(node);
        relaxed.evaluate(start);
      }
  }

  /** Works out what may still follow in a game under way, which may have been compiled apart. */
  evaluateFrom(game: Machine): void {
    const { relaxed, start } = this;
    for (const variable of start.layout.variables) {
      const theirs = game.layout.find(variable.kind, variable.id);
      for (let seat = 0; theirs && seat < (variable.stride ? start.layout.seats : 1); seat++)
        start.set(variable.slot + seat, game.get(theirs, seat));
    }
    const assumed = relaxed.assumed.splice(0, Infinity, ...this.breaks.keys());
    relaxed.evaluate(start);
    relaxed.assumed.splice(0, Infinity, ...assumed);
    start.rollBack(0);
  }

  /** A step, then those that it is a branch of, out to the whole command or rule. Empty for a node that is no step. */
  branchesOut(node: number): number[] {
    const { graph, routines } = this.relaxed;
    const branches = [node];
    for (let at = node; !routines.has(at); branches.push(at)) {
      if (!graph.needsAll[at] || graph.inputs[at]!.length === 0) return [];
      at = graph.inputs[at]![0]!;
    }
    return branches;
  }

  operatorAt(node: number): Operator | undefined {
    return this.relaxed.operators.get(this.branchesOut(node).at(-1) ?? -1);
  }

  /** Of the command or rule that a step is a part of. */
  routineAddressAt(node: number): Address | undefined {
    return this.relaxed.graph.notes.get(this.branchesOut(node).at(-1) ?? -1)?.address;
  }

  /** The author's effect that runs whenever a step does. A step that only finds where a thing went has its mover's. */
  effectAt(node: number): Address | undefined {
    const { graph, rules } = this.relaxed;
    const isFinding = graph.needsAll[node] && !graph.notes.has(node);
    return rules.effects.get(node) ?? (isFinding ? rules.effects.get(graph.inputs[node]![0] ?? -1) : undefined);
  }
}
