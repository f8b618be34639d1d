import type { Rule, Story } from '../../format/fields.ts';
import { addressUnder } from '../../format/kinds.ts';
import type { Program } from '../../program/program.ts';
import { ruleKinds } from '../../rules/kinds/catalogue.ts';
import { type Holding, Lowering } from '../../rules/lowering/lowering.ts';
import type { Run, Test, Text } from '../machine/compiled.ts';
import type { Closures } from './closures.ts';

/** For the rules that are written in an optional part's entries: lowers them into the program, and gives their closures. */
export class RuleCompiler extends Lowering {
  constructor(
    private readonly program: Program,
    private readonly closures: Closures,
  ) {
    super(ruleKinds, program.layout, program.finishes);
  }

  test<Key extends string>(owner: Holding<Key, readonly Rule[]>, key: Key): Test {
    return this.closures.test(this.when(owner, key));
  }

  run<Key extends string>(owner: Holding<Key, readonly Rule[]>, key: Key): Run {
    const body = this.effects(owner, key);
    if (body.length) this.program.partRoutines.push({ address: addressUnder(this.address, key), guards: [], body });
    return this.closures.run(body);
  }

  text<Key extends string>(owner: Holding<Key, Story>, key: Key): Text {
    return this.closures.text(this.prose(owner, key));
  }
}
