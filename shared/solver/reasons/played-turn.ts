import { compileWorld } from '../../engine/compiler/compile.ts';
import { Game, type Input } from '../../engine/game.ts';
import type { CompiledWorld } from '../../engine/machine/compiled.ts';
import { Machine } from '../../engine/machine/machine.ts';
import type { Address } from '../../format/kinds.ts';
import { dataAt } from '../../playtest/leads/source-words.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import type {} from '../../program/layout.ts';
import type { Variable } from '../../program/variable.ts';
import type { Walkthrough } from '../model/solution.ts';
import type { Subject } from '../model/subject.ts';
import { playAll } from '../state-space/route.ts';

export interface Change {
  variable: Variable;
  seat: number;
  from: number;
  to: number;
  /** The author's effect that made it. Undefined: the command itself did. */
  effect: Address | undefined;
}

export interface PlayedTurn {
  /** As the turn leaves it. */
  machine: Machine;
  /** In the order in which they were made. */
  changes: Change[];
  /** The first of the author's answers to its command. */
  answer: Address | undefined;
}

/** Plays a walkthrough on the real world, to see which of the author's effects changes what in its last turn. */
export class TurnTracer {
  private traced: CompiledWorld | undefined;

  constructor(
    private readonly playable: PlayableWorld,
    private readonly subject: Subject,
    private readonly before: readonly (Input | string)[] = [],
  ) {}

  lastTurnOf({ walkthrough, seed }: Walkthrough): PlayedTurn {
    const { world, players } = this.subject;
    this.traced ??= compileWorld(world, players.length, { traced: true });
    const machine = new Machine(this.traced, players);
    const game = new Game(world, { machine, seed });
    playAll(game, [...this.before, ...walkthrough.slice(0, -1)]);
    const { values, journal, layout } = machine;
    const earlier = values.slice();
    const effects = new Map<number, Address | undefined>();
    let effect: Address | undefined;
    let answer: Address | undefined;
    let read = journal.length;
    const catchUp = (): void => {
      for (; read < journal.length; read += 2) effects.set(journal[read]!, effect);
    };
    machine.observer = {
      turn() {},
      step: (kind, address) => {
        catchUp();
        if (kind === 'response') answer ??= address ?? undefined;
        const movesThere = kind === 'arrival' && effect && 'moveTo' in (dataAt(this.playable, effect) as object);
        if (!movesThere) effect = kind === 'effect' ? address! : undefined;
      },
    };
    game.play(walkthrough.at(-1)!);
    catchUp();
    const changes = [...effects].flatMap(([slot, by]) => {
      const variable = layout.variableAt[slot]!;
      const [from, to] = [earlier[slot]!, values[slot]!];
      return from === to ? [] : { variable, seat: slot - variable.slot, from, to, effect: by };
    });
    return { machine, changes, answer };
  }
}
