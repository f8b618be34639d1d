import type { Command } from '../../program/command.ts';
import { forEachStatement, readsOf, writtenBy } from '../../program/footprint.ts';
import type {} from '../../program/layout.ts';
import type { Statement } from '../../program/nodes.ts';
import type { Variable } from '../../program/variable.ts';
import { isTally } from '../../program/variable.ts';
import type { Slice } from '../model/slice.ts';

/** What changes in a world as players merely get about, and as time goes by. */
export class Drift {
  /** The counters that go on by themselves. */
  readonly clocks: ReadonlySet<Variable>;
  /** Those, and all else that changes without a deed. */
  readonly drifting: ReadonlySet<Variable>;
  /** The clocks that run while something is switched on. Switching it is a part of getting about. */
  readonly fuels: Variable[];
  readonly burners: Variable[];
  /** The commands that take a player somewhere, or switch a burner. */
  readonly transports: Command[];
  /** Some rule runs in every turn. */
  readonly isRestless: boolean;

  constructor({ program, operators, prune }: Slice) {
    const { layout, triggers, walks } = program;
    const writesOf = (statements: Statement[]): Variable[] => {
      const written: Variable[] = [];
      forEachStatement(statements, (statement) => written.push(...writtenBy(statement, program)));
      return written;
    };
    const everyTurn = [...triggers.filter(({ recurring }) => recurring), ...walks].flatMap(({ body }) =>
      writesOf(prune(body)),
    );
    const passing = [
      layout.turns,
      layout.random,
      ...everyTurn.filter(({ kind }) => ['counter', 'flag', 'npc', 'visits'].includes(kind)),
    ];
    const burning = triggers.filter(
      ({ recurring, when }) => recurring && readsOf(when, layout).some(({ kind }) => kind === 'switch'),
    );
    this.burners = burning.flatMap(({ when }) => readsOf(when, layout).filter(({ kind }) => kind === 'switch'));
    this.fuels = [...new Set(burning.flatMap(({ body }) => writesOf(body).filter(({ kind }) => kind === 'counter')))];
    const whereabouts = new Set([
      ...this.burners,
      layout.room,
      layout.nextSeat,
      ...layout.ofKind('scene'),
      ...layout.ofKind('entered'),
      layout.actor,
    ]);
    this.clocks = new Set(passing.filter((variable) => isTally(variable) || variable === layout.random));
    this.drifting = new Set([...passing, ...whereabouts]);
    this.isRestless = everyTurn.length > 0;
    this.transports = operators
      .filter(({ body }) => writesOf(body).some((variable) => whereabouts.has(variable)))
      .map(({ command }) => command);
  }
}
