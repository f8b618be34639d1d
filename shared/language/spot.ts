import type { Rule } from '../format/fields.ts';
import { fileRole } from '../format/file-names.ts';
import { type EntryKind, LIST_NAMES, looseKey, type Path } from '../format/kinds.ts';
import type { Range } from '../format/problems.ts';
import { playtestSchema } from '../format/schemas/playtest.ts';
import type { LoadedWorld } from '../load/load-world.ts';
import { entryShape, type Field, type Shape, shapeOf, valueAt } from '../shapes/shape.ts';
import { type Sketch, type SketchMap, type SketchPair, type SketchScalar, sketch } from './sketch.ts';
import { mappingOf, sketchData, valueUnder } from './sketch-data.ts';

export type FileKind = EntryKind | 'playtest';

/** A value around the cursor. */
export interface Level {
  node: Sketch;
  shape: Shape;
  path: Path;
  /** The key that it, or the list it is in, is written under. */
  field?: Field;
}

/** The word at the cursor, and what the format expects there. */
export interface Spot {
  kind: FileKind;
  /** Its range is in the file. */
  word: SketchScalar;
  /** From the entry inwards. The last is the mapping whose key the word is, or else the word itself. */
  levels: Level[];
  /** Set when the word is a key. */
  pair?: SketchPair;
  /** The word stands outside every entry. */
  betweenEntries?: boolean;
}

/** Stands at the cursor while sketching, so that there is a word even where nothing is typed yet. No file holds one. */
const CARET = '\0';

export function kindOfFile(file: string): FileKind | undefined {
  const role = fileRole(file);
  if (role?.role === 'list') return role.kind;
  return role?.role === 'game' || role?.role === 'playtest' ? role.role : undefined;
}

/** The entry's own text, where the file is cut into entries. */
function stretchAround(loaded: LoadedWorld, file: string, offset: number): Range | undefined {
  const read = loaded.readFiles.get(file) ?? loaded.playtests.find(({ path }) => path === file)?.read;
  if (!read || read.refusal) return undefined;
  const stretch = read.stretches.findLast((each) => read.offsets.get(each)! <= offset);
  if (!stretch) return undefined;
  const start = read.offsets.get(stretch)!;
  return { start, end: start + stretch.text.length };
}

/** The entries in a sketch of a file, or of a stretch of it. */
export function entriesIn(root: Sketch, kind: FileKind): Sketch[] {
  if (kind === 'game' || kind === 'playtest') return [root];
  const list = root.type === 'map' ? valueUnder(root, LIST_NAMES[kind as keyof typeof LIST_NAMES]) : root;
  return list?.type === 'list' ? list.items.filter((item) => item !== undefined) : [];
}

function holds(node: Sketch | undefined, offset: number): boolean {
  if (node?.type === 'scalar') return node.start <= offset && offset <= node.end;
  if (node?.type === 'list') return node.items.some((item) => holds(item, offset));
  return node?.pairs.some(({ key, value }) => holds(key, offset) || holds(value, offset)) ?? false;
}

function innerLevel({ shape, path, field }: Level, map: SketchMap, { key, value }: SketchPair): Level | undefined {
  if (!value) return undefined;
  // What a merge brings in is more of the same mapping.
  if (key.text === '<<') return { node: value, shape, path, field };
  if (shape.type === 'record') return { node: value, shape: shape.of, path: [...path, key.text] };
  const inner = mappingOf(map, shape)?.byKey.get(looseKey(key.text));
  return inner && { node: value, shape: inner.shape, path: [...path, inner.key], field: inner };
}

function descend(entry: Level, offset: number): Pick<Spot, 'word' | 'levels' | 'pair'> | undefined {
  const levels: Level[] = [];
  let level: Level | undefined = entry;
  while (level) {
    const { node, shape, path, field }: Level = level;
    levels.push(level);
    if ('list' in shape) {
      level = { node, shape: node.type === 'scalar' ? shape.scalar : shape.list, path, field };
    } else if (shape.type === 'list') {
      const items: (Sketch | undefined)[] = node.type === 'list' ? node.items : [node];
      const index = items.findIndex((item) => holds(item, offset));
      level = { node: items[index]!, shape: shape.of, path: [...path, index], field };
    } else if (node.type === 'scalar') {
      return { word: node, levels };
    } else if (node.type === 'map') {
      const pair = node.pairs.find(({ key }) => holds(key, offset));
      if (pair) return { word: pair.key, levels, pair };
      level = innerLevel(level, node, node.pairs.find(({ value }) => holds(value, offset))!);
    } else return undefined;
  }
  return undefined;
}

function findSpot(loaded: LoadedWorld, file: string, offset: number, caret: string): Spot | undefined {
  const kind = kindOfFile(file);
  const stretch = stretchAround(loaded, file, offset);
  if (!kind || !stretch) return undefined;
  const { text } = loaded.files.get(file)!;
  const at = offset - stretch.start;
  const root = sketch(text.slice(stretch.start, offset) + caret + text.slice(offset, stretch.end)).find((each) =>
    holds(each, at),
  );
  if (!root) return undefined;
  const entry = entriesIn(root, kind).find((each) => holds(each, at));
  const found = entry
    ? descend({ node: entry, shape: kind === 'playtest' ? shapeOf(playtestSchema) : entryShape(kind), path: [] }, at)
    : root.type === 'scalar' && { word: root, levels: [], betweenEntries: true };
  if (!found) return undefined;
  const { word } = found;
  word.text = word.text.replace(caret, '');
  const inFile = { ...word, start: stretch.start + word.start, end: stretch.start + word.end - caret.length };
  return { ...found, kind, word: inFile };
}

/** The word that is written at an offset. */
export function spotAt(loaded: LoadedWorld, file: string, offset: number): Spot | undefined {
  return findSpot(loaded, file, offset, '');
}

/** The word that typing at an offset would add to, or start. */
export function spotForTyping(loaded: LoadedWorld, file: string, offset: number): Spot | undefined {
  return findSpot(loaded, file, offset, CARET);
}

/** A level's data: the loader's where it could read the entry, as that follows aliases. */
export function dataAt(loaded: LoadedWorld, file: string, spot: Spot, level: Level): Rule {
  const { node } = spot.levels[0]!;
  const id = spot.kind === 'game' ? 'game' : node.type === 'map' && sketchData(valueUnder(node, 'id'), { type: 'id' });
  const entry = typeof id === 'string' && spot.kind !== 'playtest' ? loaded.index.find(spot.kind, id) : undefined;
  const isThis = entry?.file === file && entry.range.start <= spot.word.start && spot.word.start <= entry.stretch.end;
  const read = isThis ? valueAt(entry.data, level.path) : undefined;
  const isRead = typeof read === 'object' && read !== null && Object.keys(read).length > 0;
  return (isRead ? read : (sketchData(level.node, level.shape) ?? {})) as Rule;
}

/** The shape of the word as a value. Where a word alone stands for a mapping, that of the key it stands for. */
export function valueShapeOf({ levels, pair }: Spot): Shape | undefined {
  const last = levels.at(-1);
  if (!last || pair) return undefined;
  const mapping = mappingOf(last.node, last.shape);
  return mapping?.shorthand ? mapping.byKey.get(looseKey(mapping.shorthand))!.shape : last.shape;
}

/** The mapping that the word is a value of. */
export function ownerOf({ levels }: Spot): Level | undefined {
  return levels.findLast(({ node, shape }) => mappingOf(node, shape) !== undefined);
}
