import type { Rule } from '../../format/fields.ts';
import { DECLARATION_KEYS, type EntryKind, kindWord } from '../../format/kinds.ts';
import { quoted } from '../../format/problems.ts';
import { Refusal } from '../refusal.ts';
import { Revisions } from '../revising/revise.ts';
import { makeEdit, setValue, type ValueEdit } from '../revising/revision.ts';
import type { WorkingWorld } from '../revising/working-world.ts';

export function missing(kind: EntryKind, id: string): Refusal {
  return new Refusal(`There is no ${kindWord(kind)} ${quoted(id)}. If its YAML is broken, mend that first.`);
}

export function editValues(world: WorkingWorld, edits: readonly ValueEdit[]): void {
  const { index } = world.loaded;
  const revisions = new Revisions(world);
  for (const edit of edits) {
    const { kind, id, path } = edit.at;
    if (kind === 'game') makeEdit(revisions.of(), path, edit);
    else if (kind in DECLARATION_KEYS) {
      const game = revisions.of();
      const key = DECLARATION_KEYS[kind as keyof typeof DECLARATION_KEYS];
      const declared = (game.data[key] ?? []) as Rule[];
      const position = declared.findIndex((each) => each.id === id);
      if (position < 0 && kind !== 'flag') throw missing(kind, id);
      if (position < 0 && edit.do === 'remove') continue;
      // A flag that is only used is declared by giving it a setting.
      if (position < 0) setValue(game, [key, declared.length], { id });
      makeEdit(game, [key, position < 0 ? declared.length : position, ...path], edit);
    } else {
      const entry = index.find(kind, id);
      if (!entry) throw missing(kind, id);
      makeEdit(revisions.of(entry), path, edit);
    }
  }
  revisions.write();
}
