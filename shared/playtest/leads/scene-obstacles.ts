import type { Machine } from '../../engine/machine/machine.ts';
import type { Address } from '../../format/kinds.ts';
import { quotedProse } from '../../format/problems.ts';
import { choiceAround, promptOf } from '../../format/schemas/choices.ts';
import type { Choice } from '../../program/program.ts';
import { holds } from './rivals.ts';

export function choiceAt({ world }: Machine, { kind, id, path }: Address): Choice | undefined {
  if (kind !== 'scene' || path.at(-2) !== 'choices') return undefined;
  return world.program.scenes!.choices.find(
    ({ address }) => address.id === id && String(address.path) === String(path),
  );
}

/** What keeps a choice from being offered, besides its `when`. */
export function choiceObstacles(
  machine: Machine,
  { address, list, isFresh }: Choice,
  seat: number,
): { words: string; final: boolean }[] {
  const { layout } = machine;
  if (!holds(machine, isFresh, seat))
    return [{ words: 'it has been made, and is made only once', final: layout.seats === 1 }];
  if (machine.get(layout.scenes!.list, seat) === list) return [];
  const above = choiceAround(layout.world.scenes[layout.indexOf('scene', address.id)]!, address.path.slice(0, -2));
  const words = above
    ? `only straight after ${quotedProse(promptOf(above.choice))}`
    : 'the player is not in that scene';
  return [{ words, final: false }];
}
