import type { Address } from '../../format/kinds.ts';
import { addressKey } from '../../format/kinds.ts';
import { statementsOf } from '../../program/build.ts';
import type { Command } from '../../program/command.ts';
import { commandKey } from '../../program/command.ts';
import { forEachStatement, readsOf } from '../../program/footprint.ts';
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

/** Whether a trigger tells of something that a move has brought about, and not of the time. */
function isAnEvent({ address, recurring, when, body }: Program['triggers'][number], { layout }: Program): boolean {
  let movesSomething = false;
  forEachStatement(body, ({ op }) => {
    movesSomething ||= op === 'move' || op === 'arrive';
  });
  return address.kind === 'trigger' && (!recurring || movesSomething) && !readsOf(when, layout).includes(layout.turns);
}

/** Names turns alike for every kind of search. What has no say in any ending, as the exact slice tells, has none in a name. */
export class TrapNames {
  private readonly triggers: Set<string>;
  private readonly events: Set<string>;
  private readonly commands = new Map<string, { isIdle: boolean; address: Address }>();

  constructor(private readonly exact: Slice) {
    this.triggers = new Set(exact.program.triggers.map(({ address }) => addressKey(address)));
    const events = exact.program.triggers.filter((trigger) => isAnEvent(trigger, exact.program));
    this.events = new Set(events.map(({ address }) => addressKey(address)));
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

  /** One move may set off one such trigger now and another later, and then it is two traps. */
  isEvent(trigger: Address): boolean {
    return this.events.has(addressKey(trigger));
  }

  /** Whether a command changes nothing that matters, unless an `instead` takes its place. */
  isIdle(move: Command, room: number): boolean {
    return this.about(move, room).isIdle;
  }

  /**
   * @param rule The turn's first named answer or, for an idle one, its last trigger that matters.
   * @param event The last that it set off.
   */
  nameOf(
    move: Command,
    room: number,
    isIdle: boolean,
    rule: Address | undefined,
    event: Address | undefined,
  ): TrapName {
    if (isIdle) return { key: `time ${rule ? addressKey(rule) : ''}`, address: rule, isTimer: true };
    const { verb, subject, target, receiver } = move;
    const address = (verb !== 'choice' && rule) || this.about(move, room).address;
    const isForAnyThing = rule?.kind === 'action' && verbOf(this.exact.program, move)?.own;
    const command = isForAnyThing
      ? `${subject} ${target}`
      : rule || verb === 'choice'
        ? ''
        : `${verb} ${subject} ${target} ${receiver >= 0}`;
    return { key: `${addressKey(address)} ${command}${event ? addressKey(event) : ''}`, address, isTimer: false };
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
