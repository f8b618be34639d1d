// The one list of an entry's texts. The sheet, the Script view, translations and search all go by it.

import type { Rule } from '../format/fields.ts';
import type { EntryKind, Path } from '../format/kinds.ts';
import { entryShape, type ListShape, mappingShapeOf, type Shape } from './shape.ts';

export type TextSort =
  /** Sentences, with marks. */
  | 'prose'
  /** A name, a title or a prompt, with marks. */
  | 'label'
  /** A name that has no marks: a `{` in it is a `{`. */
  | 'plain'
  /** Who says a line, where that is no NPC's id. It has no marks. */
  | 'speaker'
  /** An alias, a topic's id, or a word for a detail. */
  | 'typed'
  /** An action's phrase, with its `<slots>`. */
  | 'phrase'
  /** An exit's label. It is the last step of its path, and not the value there. */
  | 'exit'
  /** What stands before a name, or `none`. */
  | 'article'
  /** For authors or the narrator. */
  | 'backstage';

/** What players read. */
export const READ_SORTS: readonly TextSort[] = ['prose', 'label', 'plain', 'speaker'];
/** What players type. */
export const TYPED_SORTS: readonly TextSort[] = ['typed', 'phrase', 'exit'];

export interface EntryText {
  /** Such as `room:jetty/description`. No two texts of a world have the same. */
  key: string;
  path: Path;
  text: string;
  sort: TextSort;
}

export interface TextsWanted {
  /** `READ_SORTS`, unless given. */
  sorts?: readonly TextSort[];
  /** A speaker that is an NPC's id is no text. Without this, every speaker is listed. */
  isNpc?(id: string): boolean;
}

/** What the keys of an entry's texts start with, before the first `/`. */
export function keyOfEntry(kind: EntryKind, id: string): string {
  return kind === 'game' ? 'game' : `${kind}:${id}`;
}

/** An id or an exit's label as one step of a key, where it can't be taken for a position or for two steps. */
export function keyStep(name: string): string {
  const step = name.replace(/[%/~#\p{Cc}]|^\s|\s$/gu, (letter) =>
    letter === '~' ? '%7E' : encodeURIComponent(letter),
  );
  return /^\d*$/.test(step) ? `#${step}` : step;
}

function sortOf(shape: Shape): TextSort | undefined {
  if (shape.type === 'text') return shape.prose ? 'prose' : shape.placeholders ? 'label' : shape.wording;
  if (shape.type === 'ref') return shape.orText ? 'speaker' : undefined;
  return shape.type === 'notes' ? 'backstage' : shape.type === 'phrase' ? 'phrase' : undefined;
}

/**
 * An entry's texts, in the order of its form.
 *
 * A key names a list's element by its id, with `~2` for the second of that id, and else by its position from 1.
 * A follow-up is named like any choice of its scene, however deep it lies. Of a text's variants, the last has the
 * text's own key if it always holds, so that giving a text variants leaves its key alone.
 */
export function textsIn(kind: EntryKind, data: unknown, { sorts = READ_SORTS, isNpc }: TextsWanted = {}): EntryText[] {
  const texts: EntryText[] = [];
  const path: (string | number)[] = [];
  const timesNamed = new Map<string, number>();
  /** The lists that the walk is inside, with their keys. */
  const around = new Map<ListShape, string>();
  let isBackstage = false;

  const add = (found: TextSort | undefined, text: string, key: string): void => {
    const sort = found && isBackstage ? 'backstage' : found;
    if (sort && sorts.includes(sort) && !(sort === 'speaker' && isNpc?.(text)))
      texts.push({ key, path: [...path], text, sort });
  };
  const enter = (step: string | number, shape: Shape, value: unknown, key: string): void => {
    path.push(step);
    walk(shape, value, key);
    path.pop();
  };
  const walkVariants = ({ of }: ListShape, variants: (Rule | undefined)[], key: string): void => {
    for (const [i, variant] of variants.entries()) {
      const isPlain = i === variants.length - 1 && !(variant?.when as unknown[] | undefined)?.length;
      path.push(i);
      enter(
        'text',
        mappingShapeOf(of, variant)!.byKey.get('text')!.shape,
        variant?.text,
        isPlain ? key : `${key}/${i + 1}`,
      );
      path.pop();
    }
  };
  const walkList = (shape: ListShape, elements: (Rule | undefined)[], key: string): void => {
    const hasIds = shape.of.type === 'mapping' && shape.of.byKey.has('id');
    const outermost = around.get(shape);
    if (outermost === undefined) around.set(shape, key);
    for (const [i, element] of elements.entries()) {
      const id = hasIds ? element?.id : undefined;
      if (typeof id !== 'string') {
        enter(i, shape.of, element, `${key}/${i + 1}`);
        continue;
      }
      const named = `${outermost ?? key}/${keyStep(id)}`;
      const times = (timesNamed.get(named) ?? 0) + 1;
      timesNamed.set(named, times);
      enter(i, shape.of, element, times > 1 ? `${named}~${times}` : named);
    }
    if (outermost === undefined) around.delete(shape);
  };
  const walk = (shape: Shape, value: unknown, key: string): void => {
    if (typeof value === 'string') add(sortOf('scalar' in shape ? shape.scalar : shape), value, key);
    else if (Array.isArray(value)) {
      if (shape.type === 'story') walkVariants(shape.list, value, key);
      else if (shape.type === 'list' && shape.of.type !== 'condition') walkList(shape, value, key);
    } else if (typeof value !== 'object' || value === null) return;
    else if (shape.type === 'record') {
      for (const [label, inner] of Object.entries(value)) {
        const innerKey = `${key}/${keyStep(label)}`;
        path.push(label);
        add('exit', label, innerKey);
        walk(shape.of, inner, innerKey);
        path.pop();
      }
    } else {
      for (const field of mappingShapeOf(shape, value)?.fields ?? []) {
        const inner = (value as Rule)[field.key];
        if (inner === undefined) continue;
        const wasBackstage = isBackstage;
        isBackstage ||= !!field.backstage;
        enter(field.key, field.shape, inner, `${key}/${field.key}`);
        isBackstage = wasBackstage;
      }
    }
  };
  walk(entryShape(kind), data, keyOfEntry(kind, String((data as Rule | undefined)?.id)));
  return texts;
}
