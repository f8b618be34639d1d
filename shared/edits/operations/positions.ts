import type { EntryKey } from '../../format/kinds.ts';
import type { Point } from '../edit.ts';
import { readLayoutFile, writeLayout } from '../layout-file.ts';
import { Refusal } from '../refusal.ts';
import type { WorkingWorld } from '../revising/working-world.ts';

/** Gives entries' positions to other keys, or with null forgets them. A view with positions of its own has `view/kind:id`. */
export function movePositions(world: WorkingWorld, newKeys: ReadonlyMap<string, EntryKey | null>): void {
  const { positions } = readLayoutFile(world.textOf(world.spelling('layout.json')));
  const changes = [...positions].flatMap(([name, point]): [string, Point | null][] => {
    const view = name.slice(0, name.lastIndexOf('/') + 1);
    const to = newKeys.get(name.slice(view.length));
    if (to === undefined) return [];
    return to === null
      ? [[name, null]]
      : [
          [name, null],
          [view + to, point],
        ];
  });
  place(world, changes);
}

export function place(world: WorkingWorld, changes: readonly [key: string, position: Point | null][]): void {
  const path = world.spelling('layout.json');
  const old = world.textOf(path);
  const { positions, rest, damaged, newer } = readLayoutFile(old);
  let changed = false;
  for (const [key, point] of changes) {
    if (point && !Number.isFinite(point.x + point.y)) throw new Refusal(`The position of ${key} is not a number.`);
    if (point) positions.set(key, point);
    changed = (point ? true : positions.delete(key)) || changed;
  }
  if (!changed) return;
  if (newer) throw new Refusal(`${path} was written by a newer Worldwright. Update Worldwright to change it.`);
  if (damaged) {
    world.notify(
      `${path} was damaged. What could be read of it is in use, and its old text is kept in it under "damaged".`,
    );
    rest.damaged = old;
  }
  const file = world.file(path);
  file.change([{ start: 0, end: old.length, text: writeLayout(positions, rest).replaceAll('\n', file.habits.eol) }]);
}
