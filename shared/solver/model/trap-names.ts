import type { Address } from '../../format/kinds.ts';
import { addressKey } from '../../format/kinds.ts';
import { NEVER, statementsOf } from '../../program/build.ts';
import type { Command } from '../../program/command.ts';
import { commandKey } from '../../program/command.ts';
import { readsOf } from '../../program/footprint.ts';
import type { Statement } from '../../program/nodes.ts';
import type { Program } from '../../program/program.ts';
import { operatorOf } from '../../rules/operators.ts';
import { verbOf } from '../../rules/verbs/table.ts';
import type { Slice } from './slice.ts';

/** Which rule and thing a fatal turn is put down to. */
export interface TrapName {
  /** Turns with the same key are the same trap. */
  key: string;
  address: Address | undefined;
  /** Its command does nothing: the harm is done by the turn going by. */
  isTimer: boolean;
}

/** The first rule that asks for the turns. A turn may be one too many long before it runs. */
export function deadlineOf({ triggers, endings, layout }: Program): Address | undefined {
  const rules = [...triggers, ...endings.map(({ when = NEVER, finish }) => ({ when, address: finish.address }))];
  return rules.find(({ when }) => readsOf(when, layout).includes(layout.turns))?.address;
}

/** Names turns alike for every kind of search. What has no say in any ending, as the exact slice tells, has none in a name. */
export class TrapNames {
  private readonly triggers: Set<string>;
  private readonly deadline: Address | undefined;
  private readonly commands = new Map<string, { isIdle: boolean; address: Address }>();

  constructor(private readonly exact: Slice) {
    this.triggers = new Set(exact.program.triggers.map(({ address }) => addressKey(address)));
    this.deadline = deadlineOf(exact.program);
  }

  /** Whether a block is an answer of the author's that matters. An NPC's walk answers no command. */
  readonly isNamed = ({ framing, body }: Extract<Statement, { op: 'block' }>): boolean =>
    framing.as === 'response' &&
    !!framing.address &&
    framing.address.path[0] !== 'moves' &&
    this.exact.prune(body).length > 0;

  /** Of the commands for one trap, one that says what is done with what is clearest. */
  readonly clearestFirst = (a: Command, b: Command): number => this.clarityOf(b) - this.clarityOf(a);

  private clarityOf({ subject, target }: Command): number {
    const thing = this.exact.program.things[subject];
    return target < 0 ? 1 : thing?.kind === 'item' && thing.portable ? 2 : 0;
  }

  matters(trigger: Address): boolean {
    return this.triggers.has(addressKey(trigger));
  }

  /** Whether a command changes nothing that matters, unless an `instead` takes its place. */
  isIdle(move: Command, room: number): boolean {
    return this.about(move, room).isIdle;
  }

  /** @param rule The turn's first named answer or, for an idle one, its last trigger that matters. */
  nameOf(move: Command, room: number, isIdle: boolean, rule: Address | undefined): TrapName {
    if (isIdle) return { key: `time ${rule ? addressKey(rule) : ''}`, address: rule ?? this.deadline, isTimer: true };
    const { verb, subject, target, receiver } = move;
    const address = rule ?? this.about(move, room).address;
    const isForAnyThing = rule?.kind === 'action' && verbOf(this.exact.program, move)?.own;
    const command = isForAnyThing
      ? `${subject} ${target}`
      : rule
        ? ''
        : `${verb} ${subject} ${target} ${receiver >= 0}`;
    return { key: `${addressKey(address)} ${command}`, address, isTimer: false };
  }

  private about(move: Command, room: number): { isIdle: boolean; address: Address } {
    const { verb } = move;
    const key = `${verb === 'go' ? room : ''} ${commandKey(move)}`;
    if (!this.commands.has(key)) {
      const operator = operatorOf(this.exact.program, move, room);
      this.commands.set(key, {
        isIdle: verb !== 'choice' && this.exact.prune(statementsOf(operator)).length === 0,
        address: operator.address,
      });
    }
    return this.commands.get(key)!;
  }
}
