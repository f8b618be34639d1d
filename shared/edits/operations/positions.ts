import type { EntryKey } from '../../format/kinds.ts';
import { type Annotation, annotationKind, isAnnotation } from '../annotation.ts';
import type { Point } from '../edit.ts';
import { type LayoutFile, readLayoutFile, writeLayout } from '../layout-file.ts';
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
  for (const [key, point] of changes)
    if (point && !Number.isFinite(point.x + point.y)) throw new Refusal(`The position of ${key} is not a number.`);
  reviseLayout(world, ({ positions }) => applied(changes, positions));
}

export function annotate(world: WorkingWorld, changes: readonly [key: string, annotation: Annotation | null][]): void {
  for (const [key, annotation] of changes)
    if (!annotationKind(key) || (annotation && !isAnnotation(annotation)))
      throw new Refusal(`${key} is not a note or a frame with a place, a size and a text.`);
  reviseLayout(world, ({ annotations }) => applied(changes, annotations));
}

/** Tells whether there was anything to do. */
function applied<Value>(changes: readonly [string, Value | null][], values: Map<string, Value>): boolean {
  let changed = false;
  for (const [key, value] of changes) {
    if (value) values.set(key, value);
    changed = (value ? true : values.delete(key)) || changed;
  }
  return changed;
}

function reviseLayout(world: WorkingWorld, revise: (layout: LayoutFile) => boolean): void {
  const path = world.spelling('layout.json');
  const old = world.textOf(path);
  const layout = readLayoutFile(old);
  if (!revise(layout)) return;
  const { positions, rest, damaged, newer } = layout;
  if (newer) throw new Refusal(`${path} was written by a newer Worldwright. Update Worldwright to change it.`);
  if (damaged) {
    world.notify(
      `${path} was damaged. What could be read of it is in use, and its old text is kept in it under "damaged".`,
    );
    rest.damaged = old;
  }
  const file = world.file(path);
  file.change([{ start: 0, end: old.length, text: writeLayout(positions, layout).replaceAll('\n', file.habits.eol) }]);
}
