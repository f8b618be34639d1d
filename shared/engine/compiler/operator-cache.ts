import { type Command, isAction } from '../../program/command.ts';
import type { Program } from '../../program/program.ts';
import { operatorOf } from '../../rules/operators.ts';
import { verbNamed } from '../../rules/verbs/table.ts';
import type { CompiledOperator } from '../machine/compiled.ts';
import type { Closures } from './closures.ts';

/** A verb's operators, by their first number and then by all else that tells them apart. */
type OfVerb = { byRoom: boolean; known: (Map<number | string, CompiledOperator> | undefined)[] };

/** Lowers and compiles an operator when it is first typed. A large world has far more than any game uses. */
export class OperatorCache {
  private readonly ofVerb = new Map<string, OfVerb>();

  constructor(
    private readonly program: Program,
    private readonly closures: Closures,
  ) {}

  of(command: Command, room: number): CompiledOperator {
    const { verb, subject, target, receiver, words } = command;
    let ofVerb = this.ofVerb.get(verb);
    if (!ofVerb) {
      ofVerb = { byRoom: !isAction(command) && verbNamed(verb)!.noun === 'exit', known: [] };
      this.ofVerb.set(verb, ofVerb);
    }
    const first = ofVerb.byRoom ? room : subject + 1;
    // What names no exit is all one, or a player could fill the memory with nonsense.
    const key = ofVerb.byRoom && !this.program.rooms[room]!.exits.has(words) ? '' : words || target - receiver - 1;
    ofVerb.known[first] ??= new Map();
    let compiled = ofVerb.known[first].get(key);
    if (!compiled) {
      const operator = operatorOf(this.program, command, room);
      compiled = { operator, run: this.closures.routine(operator) };
      ofVerb.known[first].set(key, compiled);
    }
    return compiled;
  }
}
