import { PART_NAMES, type PartName } from '../../format/parts.ts';
import type { LoadedWorld } from '../../load/load-world.ts';
import type { ValueEdit } from '../revising/revision.ts';
import type { WorkingWorld } from '../revising/working-world.ts';
import { editValues } from './values.ts';

export function turnOn(part: PartName): { title: string; edits: ValueEdit[] } {
  return {
    title: `Turn on ${part}`,
    edits: [{ do: 'set', at: { kind: 'game', id: 'game', path: [part] }, value: {} }],
  };
}

/** Turns on the parts whose keys or rules an edit has left stranded, as by deleting the last monster or pasting a weapon. */
export function keepPartsOn(world: WorkingWorld, before: LoadedWorld): void {
  const lacks = ({ problems }: LoadedWorld, part: PartName): boolean =>
    problems.some((problem) => problem.part === part);
  for (const part of PART_NAMES) {
    if (lacks(before, part) || !lacks(world.loaded, part)) continue;
    editValues(world, turnOn(part).edits);
    world.notify(`The world uses ${part}, so "${part}: {}" was added to game.yaml.`);
  }
}
