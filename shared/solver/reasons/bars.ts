// What the relaxed world lets happen though it never does. It is asked for only once a search has the verdict, to say why.

import type { Machine } from '../../engine/machine/machine.ts';
import type { Address } from '../../format/kinds.ts';
import { addressUnder } from '../../format/kinds.ts';
import { nounKey } from '../../format/words.ts';
import { ALWAYS } from '../../program/build.ts';
import { command, isAction } from '../../program/command.ts';
import { boundOf } from '../../program/footprint.ts';
import type { Condition, Finish, Statement } from '../../program/nodes.ts';
import type { Operator } from '../../program/program.ts';
import { pruned } from '../../program/prune.ts';
import { operatorOf } from '../../rules/operators.ts';
import { take } from '../../rules/verbs/handling.ts';
import { phrasesMatching } from '../model/ambiguities.ts';
import type { RelaxedWorld } from '../relaxation/relaxed-world.ts';
import { type Cause, Causes, type Detour } from './causes.ts';
import type { Words } from './words.ts';
import { writersOf } from './writers.ts';

export interface GameEnder extends Cause {
  /** The position among the endings of the one that it is, or -1 for an effect, which comes before them all. */
  rank: number;
}

/** The steps that never run, or are the game's last. */
export class Bars {
  readonly all = new Map<number, Cause | Detour | GameEnder>();
  private readonly causes: Causes;

  /** @param relaxed The whole world's, as evaluated with nothing forbidden. */
  constructor(
    private readonly words: Words,
    private readonly relaxed: RelaxedWorld,
    private readonly machine: Machine,
  ) {
    this.causes = new Causes(words, relaxed, machine);
    for (const [node, operator] of relaxed.operators) {
      const cause = this.causes.shadows.of(operator) ?? this.takenInFormat1(operator);
      if (cause) this.all.set(node, cause);
    }
    this.addFixedLights();
    this.addGameEnders();
  }

  private takenInFormat1(operator: Operator): Cause | undefined {
    const { world } = this.relaxed;
    const { verb, subject, target, words } = operator.command;
    if (world.layout.format > 1 || isAction(operator.command) || target >= 0) return undefined;
    const noun = subject < 0 ? words : nounKey(world.things[subject]!.id);
    const taker = phrasesMatching(world, [verb, ...noun.split(' ')]).find(({ action }) => {
      const { when, blockedText } = world.program.actions[action]!;
      return when === ALWAYS || blockedText !== undefined;
    });
    return taker && this.causes.shadows.taking(taker.action, operator);
  }

  /** In the relaxed world a light anywhere lights every room. */
  private addFixedLights(): void {
    const { words, machine } = this;
    const { graph, rules, world } = this.relaxed;
    const { program, layout } = world;
    for (const node of graph.inputs[graph.find('light') ?? graph.never]!) {
      const thing = layout.thing(graph.notes.get(node)!.address!.id);
      const where = layout.describePlace(machine.placeOf(thing));
      const held = rules.of(thing, 'held');
      const isMoved = writersOf(words.playable, program, { is: 'near', thing }).length > 0;
      if (where?.in !== 'room' || program.rooms[where.index]!.dark || layout.spread.has(thing) || isMoved) continue;
      if (!graph.isReached(held))
        this.all.set(node, { node: held, operator: operatorOf(program, command(take.name, thing), -1) });
    }
  }

  private addGameEnders(): void {
    const { words } = this;
    const { rules, world } = this.relaxed;
    const { program, layout } = world;
    const isLast = ({ endsGame }: Finish): boolean => endsGame || layout.seats === 1;
    const finishes = (body: Statement[]): boolean =>
      pruned(body).some((each) => each.op === 'finish' && isLast(each.finish));
    const bar = (steps: number[], ender: GameEnder): void => {
      for (const step of steps)
        if (step !== this.relaxed.graph.always && !this.all.has(step)) this.all.set(step, ender);
    };
    const barWhen = (when: Condition | undefined, rule: Address, rank: number): void => {
      const { variable, bound = 0 } =
        (when?.op === 'written' && when.of.op === 'compare' && when.of.relation === '=' && boundOf(when.of)) || {};
      if (when?.op !== 'written' || !variable || !['room', 'visited', 'entered', 'flag'].includes(variable.kind))
        return;
      bar(rules.changesTo(variable, bound), {
        words: `${words.rule(rule)} ends the game as soon as ${words.condition(when)}`,
        address: when.address,
        rank,
      });
    };
    for (const [room, { onEnter }] of program.rooms.entries()) {
      const address = addressUnder(onEnter.address, 'onEnter');
      if (finishes(onEnter.body))
        bar(rules.changesTo(layout.room, room), {
          words: `entering ${words.room(room)} ends the game`,
          address,
          rank: -1,
        });
    }
    for (const { address, when, body } of program.triggers)
      if (address.kind === 'trigger' && finishes(body)) barWhen(when, address, -1);
    for (const [rank, { when, finish }] of program.endings.entries())
      if (isLast(finish)) barWhen(when, finish.address, rank);
  }
}
