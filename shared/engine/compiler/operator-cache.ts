import { ALWAYS, NEVER, not } from '../../program/build.ts';
import { type Command, choiceMadeBy, NOT_HERE } from '../../program/command.ts';
import type { Program } from '../../program/program.ts';
import { operatorOf, takersOf } from '../../rules/operators.ts';
import { verbOf } from '../../rules/verbs/table.ts';
import type { CompiledOperator } from '../machine/compiled.ts';
import type { Closures } from './closures.ts';

const MOST_KEPT = 64;

/** One verb's operators, by their room or their thing, and then by all else that tells them apart. */
interface OfVerb {
  verb: string;
  /** `thing`: there is no operator without one. */
  noun: 'exit' | 'thing' | 'none';
  known: ({ words: string; target: number; receiver: number; operator: CompiledOperator }[] | undefined)[];
}

/**
 * Lowers and compiles an operator when it is first typed. A large world has far more than any game uses.
 * The lists here are short, and going through them is quicker than hashing, which a search does millions of times.
 */
export class OperatorCache {
  private readonly verbs: OfVerb[] = [];
  private choices: (CompiledOperator | undefined)[] | undefined;

  constructor(
    private readonly program: Program,
    private readonly closures: Closures,
  ) {}

  of(command: Command, room: number): CompiledOperator | undefined {
    const { subject, target, receiver, words } = command;
    if (command.verb === 'choice') {
      const position = choiceMadeBy(command);
      this.choices ??= this.program.scenes!.choices.map(() => undefined);
      this.choices[position] ??= this.compile(command, room);
      return this.choices[position];
    }
    const { noun, known } = this.ofVerb(command);
    if (noun === 'thing' && subject === NOT_HERE) return undefined;
    const first = noun === 'exit' ? room : subject + 1;
    known[first] ??= [];
    for (const each of known[first])
      if (each.words === words && each.target === target && each.receiver === receiver) return each.operator;
    const operator = this.compile(command, room);
    // Numbers and what names no exit aren't kept for ever, or a player could fill the memory with nonsense.
    const isEndless =
      noun === 'exit' ? words !== '' && !this.program.rooms[room]!.exits.has(words) : /^-?\d/.test(words);
    if (!isEndless || known[first].length < MOST_KEPT) known[first].push({ words, target, receiver, operator });
    return operator;
  }

  private compile(command: Command, room: number): CompiledOperator {
    const { program, closures } = this;
    const operator = operatorOf(program, command, room);
    const { given, free } = operator;
    return {
      run: closures.routine(operator),
      given: given === ALWAYS ? undefined : closures.test(given),
      costsTurn: free === NEVER ? undefined : closures.test(not(free)),
      takers: takersOf(program, command).map((taker) => ({
        command: taker.command,
        holds: closures.test(taker.holds),
      })),
      line: undefined,
    };
  }

  private ofVerb(command: Command): OfVerb {
    const { verb } = command;
    for (const each of this.verbs) if (each.verb === verb) return each;
    const noun = verbOf(this.program, command)?.noun;
    this.verbs.push({
      verb,
      noun: noun === 'exit' ? noun : noun && this.program.layout.format === 1 ? 'thing' : 'none',
      known: [],
    });
    return this.verbs.at(-1)!;
  }
}
