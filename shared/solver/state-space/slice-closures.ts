import { Closures } from '../../engine/compiler/closures.ts';
import type { Run, Test } from '../../engine/machine/compiled.ts';
import { ALWAYS, NEVER, statementsOf } from '../../program/build.ts';
import { atomsOf, readBy } from '../../program/footprint.ts';
import type {} from '../../program/layout.ts';
import type { Atom, Condition } from '../../program/nodes.ts';
import type { Routine } from '../../program/program.ts';
import type { KeepsBlock } from '../../program/prune.ts';
import type { Variable } from '../../program/variable.ts';
import type { Slice } from '../model/slice.ts';
import type { SearchMachine } from './search-machine.ts';

/** Compiles a slice. A condition that depends on untracked variables forks, unless those that are tracked decide it. */
export class SliceClosures extends Closures {
  constructor(
    private readonly slice: Slice,
    private readonly reports?: KeepsBlock,
  ) {
    super(slice.program.layout, reports !== undefined);
  }

  override routine(routine: Routine): Run {
    return this.run(this.slice.prune(statementsOf(routine), this.reports));
  }

  override test(condition: Condition): Test {
    const unknowns = new Set(this.unknownsIn(condition));
    if (unknowns.size === 0) return super.test(condition);
    const [may, must] = [super.test(this.assuming(condition, true)), super.test(this.assuming(condition, false))];
    return (anyMachine, seat) => {
      const machine = anyMachine as SearchMachine;
      if (!may(machine, seat)) return false;
      if (must(machine, seat)) return true;
      if (machine.guessed) for (const variable of unknowns) machine.guessed.add(variable);
      return machine.hopeful || machine.choose();
    };
  }

  override factsOf(condition: Condition): number[] {
    return this.unknownsIn(condition).length ? [this.layout.passFact] : super.factsOf(condition);
  }

  private unknownsIn(condition: Condition): Variable[] {
    return this.slice.tracked ? atomsOf(condition).flatMap((atom) => this.unknownsOf(atom)) : [];
  }

  private unknownsOf(atom: Atom): Variable[] {
    const { tracked, missingForReach } = this.slice;
    const own = readBy(atom, this.layout).filter((variable) => !tracked!.has(variable));
    return atom.op === 'inReach' ? [...own, ...missingForReach] : own;
  }

  /** The condition as it is if every unknown falls for it, or against it. */
  private assuming(condition: Condition, holds: boolean): Condition {
    switch (condition.op) {
      case 'written':
        return this.assuming(condition.of, holds);
      case 'all':
      case 'any':
        return { op: condition.op, of: condition.of.map((inner) => this.assuming(inner, holds)) };
      case 'not':
      case 'everyone':
      case 'anyone':
        return { op: condition.op, of: this.assuming(condition.of, condition.op === 'not' ? !holds : holds) };
      case 'compare':
      case 'at':
      case 'within':
      case 'inReach':
      case 'native':
        return this.unknownsOf(condition).length === 0 ? condition : holds ? ALWAYS : NEVER;
    }
  }
}
