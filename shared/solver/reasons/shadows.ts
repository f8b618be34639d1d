import type { Machine } from '../../engine/machine/machine.ts';
import type { Address } from '../../format/kinds.ts';
import { addressUnder } from '../../format/kinds.ts';
import { ALWAYS } from '../../program/build.ts';
import { isAction } from '../../program/command.ts';
import type { Operator, Phrase, Program, VerbAnswer } from '../../program/program.ts';
import { pruned } from '../../program/prune.ts';
import { nounsAnswers } from '../../rules/answering.ts';
import { grammarOf } from '../../rules/grammar/grammar.ts';
import { covers, takersOf } from '../../rules/operators.ts';
import { take } from '../../rules/verbs/handling.ts';
import { verbOf } from '../../rules/verbs/table.ts';
import type { Cause } from './causes.ts';
import type { Words } from './words.ts';
import { writersOf } from './writers.ts';

/** Finds what always takes a command's line: an action, or an answer of its room. */
export class Shadows {
  private byPattern: Map<string, Phrase[]> | undefined;

  constructor(
    private readonly program: Program,
    private readonly words: Words,
    private readonly machine: Machine,
  ) {}

  of(operator: Operator): Cause | undefined {
    return this.byAction(operator) ?? this.byRoom(operator);
  }

  private byAction(operator: Operator): Cause | undefined {
    const { program } = this;
    const { command } = operator;
    if (command.verb === 'choice' || command.verb === 'blockedAction') return undefined;
    const own = command.verb === 'action' ? command.subject : verbOf(program, command)?.own?.action;
    if (own === undefined) {
      const taker = takersOf(program, command).find((each) => each.holds === ALWAYS && isAction(each.command));
      return taker && this.taking(taker.command.subject, operator);
    }
    const { id, phrases } = program.actions[own]!;
    const rivals = phrases.map((phrase) =>
      this.twinsOf(phrase).find(({ action }) => action < own && this.holdsWhenever(action, own)),
    );
    if (!rivals.every(Boolean)) return undefined;
    const rival = program.actions[rivals[0]!.action]!;
    return {
      words: `action \`${rival.id}\` comes before \`${id}\` with the same phrase, and always takes the line`,
      address: addressUnder(rival.address, 'phrases', rival.phrases.indexOf(rivals[0]!)),
    };
  }

  private byRoom(operator: Operator): Cause | undefined {
    const { program } = this;
    const { command } = operator;
    const room = program.rooms[this.onlyRoomFor(operator)];
    const isFinal = ({ verbs, when, continues, effects }: VerbAnswer): boolean =>
      verbs.includes(command.verb) && when === ALWAYS && !continues && pruned(effects).length === 0;
    const answer =
      room?.instead.find((rule) => rule.when === ALWAYS && covers(rule, program, command)) ??
      (room?.on.length && nounsAnswers(program, command).length === 0 ? room.on.find(isFinal) : undefined);
    return answer && this.answering(answer.address, operator);
  }

  /** The one room in which a command can be given, or -1. */
  private onlyRoomFor({ command, room }: Operator): number {
    const { program, machine } = this;
    const { layout, rooms, things } = program;
    if (room >= 0 || rooms.length === 1) return Math.max(room, 0);
    const thing = isAction(command) || command.verb === 'choice' ? undefined : things[command.subject];
    if (!thing || layout.spread.has(command.subject) || layout.copiesOf(command.subject)) return -1;
    const where = layout.describePlace(machine.placeOf(command.subject));
    if (where?.in !== 'room' || rooms[where.index]!.instead.length + rooms[where.index]!.on.length === 0) return -1;
    const stays =
      thing.kind === 'npc'
        ? !program.walks.some(({ address }) => address.id === thing.id)
        : command.verb === take.name || !thing.portable;
    return stays && writersOf(this.words.playable, program, { is: 'near', thing: command.subject }).length === 0
      ? where.index
      : -1;
  }

  /** For one of a list of answers that leaves nothing to those after it. */
  answering(address: Address, operator: Operator): Cause {
    const { words } = this;
    return {
      words: `${words.listed(address)} has no \`when\`, and always answers ${words.command(operator)} first`,
      address,
    };
  }

  /** For an action whose phrase is a verb's own line. */
  taking(action: number, operator: Operator): Cause {
    const { id, address } = this.program.actions[action]!;
    return {
      words: `action \`${id}\` always takes the line ${this.words.command(operator)}`,
      address: addressUnder(address, 'phrases'),
    };
  }

  private twinsOf(phrase: Phrase): Phrase[] {
    const { program } = this;
    if (program.layout.format > 1) return grammarOf(program).twinsOf(phrase);
    const keyOf = ({ pattern }: Phrase): string => JSON.stringify(pattern);
    if (!this.byPattern) {
      this.byPattern = new Map();
      for (const each of program.actions.flatMap(({ phrases }) => phrases))
        if (!this.byPattern.get(keyOf(each))?.push(each)) this.byPattern.set(keyOf(each), [each]);
    }
    return this.byPattern.get(keyOf(phrase))!;
  }

  /** Each condition of one action is among the other's. */
  private holdsWhenever(action: number, other: number): boolean {
    const [own, others] = [action, other].map((each) =>
      (this.program.layout.world.actions[each]!.when ?? []).map((rule) => JSON.stringify(rule)),
    );
    return own!.every((rule) => others!.includes(rule));
  }
}
