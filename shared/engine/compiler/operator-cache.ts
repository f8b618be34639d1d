import { type Command, isAction, NOT_HERE } from '../../program/command.ts';
import type { Program } from '../../program/program.ts';
import { operatorOf } from '../../rules/operators.ts';
import { verbNamed } from '../../rules/verbs/table.ts';
import type { Run } from '../machine/compiled.ts';
import type { Closures } from './closures.ts';

/** One verb's operators, by their room or their thing, and then by all else that tells them apart. */
interface OfVerb {
  verb: string;
  noun: 'exit' | 'thing' | 'none';
  known: ({ words: string; target: number; receiver: number; run: Run }[] | undefined)[];
}

/**
 * Lowers and compiles an operator when it is first typed. A large world has far more than any game uses.
 * The lists here are short, and going through them is quicker than hashing, which a search does millions of times.
 */
export class OperatorCache {
  private readonly verbs: OfVerb[] = [];

  constructor(
    private readonly program: Program,
    private readonly closures: Closures,
  ) {}

  runOf(command: Command, room: number): Run | undefined {
    const { subject, target, receiver, words } = command;
    const { noun, known } = this.ofVerb(command);
    if (noun === 'thing' && subject === NOT_HERE) return undefined;
    const first = noun === 'exit' ? room : subject + 1;
    known[first] ??= [];
    for (const each of known[first])
      if (each.words === words && each.target === target && each.receiver === receiver) return each.run;
    const run = this.closures.routine(operatorOf(this.program, command, room));
    // What names no exit isn't kept, or a player could fill the memory with nonsense.
    if (noun !== 'exit' || !words || this.program.rooms[room]!.exits.has(words))
      known[first].push({ words, target, receiver, run });
    return run;
  }

  private ofVerb(command: Command): OfVerb {
    const { verb } = command;
    for (const each of this.verbs) if (each.verb === verb) return each;
    const noun = isAction(command) ? undefined : verbNamed(verb)!.noun;
    this.verbs.push({ verb, noun: noun === 'exit' ? noun : noun ? 'thing' : 'none', known: [] });
    return this.verbs.at(-1)!;
  }
}
