import type { CompiledWorld } from '../../engine/machine/compiled.ts';
import { kindWord } from '../../format/kinds.ts';
import { displayName, type World } from '../../format/world/world.ts';
import type { Finish } from '../../program/nodes.ts';
import type { Program } from '../../program/program.ts';
import { TERMINAL_OUTCOMES } from '../../rules/kinds/effects/endings.ts';
import type { EndingVerdict } from './solution.ts';

/** Something that `solve` gives a verdict on. */
export type Goal = Pick<EndingVerdict, 'id' | 'title' | 'outcome' | 'entry'>;

/** The id of an ending that is only watched for: reaching it ends nothing. No real id has a space. */
export const DESTINATION = 'the destination';

export function goalOfFinish({ endings }: World, { ending, address, outcome }: Finish): string {
  return endings[ending]?.id ?? `${address.kind}:${address.id}:${outcome}`;
}

/** Whether somebody wins as a finish takes effect for some of the seats that are playing. */
export function givesAWin({ outcome, endsGame, othersOutcome }: Finish, seats: number, playing: number): boolean {
  return outcome === 'won' || (endsGame && othersOutcome === 'won' && seats !== playing);
}

/** The parts' own ways to finish, where they name no ending. */
export function partGoalsOf({ parts, source }: CompiledWorld): Goal[] {
  return parts
    .flatMap(({ finishes = [] }) => finishes.filter(({ finish }) => finish.ending < 0))
    .map(({ finish, title }) => {
      const { kind, id } = finish.address;
      return { id: goalOfFinish(source, finish), title, outcome: finish.outcome, entry: { kind, id } };
    });
}

/** The endings in order of priority, then the terminal effects that name none. */
export function goalsOf({ layout: { world }, endings, finishes }: Program): Goal[] {
  const unnamed = new Map<string, Goal>();
  for (const finish of finishes.filter(({ ending }) => ending < 0)) {
    const {
      address: { kind, id },
      outcome,
    } = finish;
    const type = Object.entries(TERMINAL_OUTCOMES).find(([, each]) => each === outcome)![0];
    const where = kind === 'game' ? 'game.yaml' : `${kindWord(kind)} ${id}`;
    const goal = goalOfFinish(world, finish);
    unnamed.set(goal, { id: goal, title: `${type} in ${where}`, outcome, entry: { kind, id } });
  }
  const named = endings.map(({ id, when, finish }, i): Goal => {
    const given = when ? undefined : finishes.find(({ ending }) => ending === i);
    return {
      id,
      title: displayName(world.endings[i]!),
      outcome: (given ?? finish).outcome,
      entry: { kind: 'ending', id },
    };
  });
  return [...named, ...unnamed.values()];
}
