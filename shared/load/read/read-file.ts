import { isMap, isSeq, type ParsedNode } from 'yaml';
import type { Rule } from '../../format/fields.ts';
import { type EntryKey, LIST_NAMES, type ListKind, looseKey } from '../../format/kinds.ts';
import { LIMITS } from '../../format/limits.ts';
import { type Fault, quoted, type Range } from '../../format/problems.ts';
import { entryShape, type MappingShape } from '../../shapes/shape.ts';
import { type Anchor, type Links, linkAliases, type Stretch, TOO_LARGE } from '../yaml/anchors.ts';
import { DASH_NEEDS_SPACE } from '../yaml/diagnose.ts';
import { child, isNothing, itemsOf, pairsOf, type Span, spanOf, type Written } from '../yaml/nodes.ts';
import { parseYaml, type Syntax, TOO_MANY } from '../yaml/parse.ts';
import { quickParse } from '../yaml/quick-parse.ts';
import { splitEntries } from '../yaml/split.ts';
import { whatIsWritten } from './read-scalar.ts';
import { readMapping } from './read-value.ts';
import { type Mark, nearestMark, Reading } from './reading.ts';

/** One mapping as read. It keeps its identity for as long as its text is unchanged. */
export interface ReadEntry extends Pick<Reading, 'refs' | 'ids' | 'faults' | 'partUses' | 'expressions' | 'nounUses'> {
  data: Rule;
  span: Span;
  /** Kept from load to load, as a string that is made anew must be hashed anew. */
  key?: EntryKey;
  /** Where each value is written. Worked out on request. */
  marks(): Mark[];
}

interface ReadStretch extends Stretch {
  entries: ReadEntry[];
  faults: (Fault & Range)[];
  /** Its YAML could not be read at all. */
  broken: boolean;
  links?: Links;
}

export interface ReadFile {
  text: string;
  stretches: ReadStretch[];
  offsets: Map<Stretch, number>;
  /** A limit that it passed; nothing after that place was read. */
  refusal?: Fault & Range;
}

/** A list of one kind's entries, or a file that is one mapping. */
export type FileContent = ListKind | MappingShape;

function syntaxOf(text: string): Syntax {
  const root = quickParse(text);
  return root ? { root, faults: [], hasAnchors: false } : parseYaml(text);
}

function marksOf(at: Written, shape: MappingShape): Mark[] {
  const marks: Mark[] = [{ path: [], shape, value: spanOf(at), alias: at.alias }];
  readMapping(new Reading(marks), at, shape, 'An entry');
  return marks;
}

function readEntry(at: Written, shape: MappingShape, again: () => Written): ReadEntry {
  const reading = new Reading();
  const data = readMapping(reading, at, shape, 'An entry') ?? {};
  const { refs, ids, faults, partUses, expressions, nounUses, complaints, losses } = reading;
  faults.push(...losses);
  const marks = complaints.length ? marksOf(at, shape) : [];
  for (const { path, ...fault } of complaints) {
    const mark = nearestMark(marks, path)!;
    const span = mark.key ?? mark.value;
    const lineLength = span.stretch.text.slice(span.start, span.end).search(/[\r\n]|$/);
    const removal = fault.code === 'ignored-key' && {
      fix: `Remove "${path.at(-1)}"`,
      mend: { do: 'remove', path } as const,
    };
    faults.push({ ...removal, ...fault, wasRead: true, span: { ...span, end: span.start + lineLength } });
  }
  // Syntax trees are large, so none is kept: the entry is parsed again when its marks are asked for.
  return {
    data,
    refs,
    ids,
    faults,
    partUses,
    expressions,
    nounUses,
    span: at.alias ?? spanOf(at),
    marks: () => marksOf(again(), shape),
  };
}

/** The entries of a list file, whether it is the bare list or the list wrapped in its own name. */
function listItems(root: Written, kind: ListKind, onFault: (at: Written, fault: Fault) => void): Written[] {
  if (isSeq(root.node)) return itemsOf(root);
  const name = LIST_NAMES[kind];
  const pairs = pairsOf(root, () => {}).filter(({ key }) => !key.startsWith('x-') && key !== 'notes');
  const wrapper = pairs.find(({ key }) => looseKey(key) === name);
  if (!wrapper) {
    if (isMap(root.node) && pairs.length === 0) return [];
    const dashed = pairs.find(({ key }) => /^-\p{L}/u.test(key));
    if (dashed) {
      onFault(dashed.keyAt, { code: 'wrong-type', message: DASH_NEEDS_SPACE, replacement: `- ${dashed.key.slice(1)}` });
      return [];
    }
    const message = `This file must be a list of ${name}, each starting with "- id:", but here is ${whatIsWritten(root)}.`;
    onFault(pairs[0]?.keyAt ?? root, { code: 'wrong-type', message });
    return [];
  }
  for (const { key, keyAt } of pairs.filter((pair) => pair !== wrapper)) {
    const code = looseKey(key) === name ? 'duplicate-key' : 'unknown-key';
    onFault(keyAt, { code, message: `This file holds one list of ${name}, so ${quoted(key)} can't stand beside it.` });
  }
  if (wrapper.key !== name) {
    onFault(wrapper.keyAt, {
      code: 'key-spelling',
      message: `${quoted(wrapper.key)} is read as "${name}".`,
      replacement: name,
    });
  }
  return wrapper.value ? itemsOf(wrapper.value) : [];
}

function itemsIn(
  root: ParsedNode,
  stretch: Stretch,
  content: FileContent,
  onFault: (at: Written, fault: Fault) => void,
): Written[] {
  const at = child({ stretch }, root);
  return typeof content === 'string' ? listItems(at, content, onFault).filter(({ node }) => !isNothing(node)) : [at];
}

// The entry under the cursor is asked for again and again, and in a JSON file each would cost a parse of the whole.
let lastReparsed: { stretch: Stretch; items: Written[] } | undefined;

function itemAgain(stretch: ReadStretch, content: FileContent, index: number): () => Written {
  return () => {
    if (lastReparsed?.stretch !== stretch) {
      const root = syntaxOf(stretch.text).root!;
      if (stretch.links) linkAliases(root, stretch, stretch.links.borrowed);
      lastReparsed = { stretch, items: itemsIn(root, stretch, content, () => {}) };
    }
    return lastReparsed.items[index]!;
  };
}

function readStretch(text: string, content: FileContent, anchors: ReadonlyMap<string, Anchor>): ReadStretch {
  const { root, faults, hasAnchors } = syntaxOf(text);
  const stretch: ReadStretch = { text, entries: [], faults, broken: faults.length > 0 };
  if (!root) return stretch;
  if (hasAnchors) {
    stretch.links = linkAliases(root, stretch, anchors);
    if (stretch.links.faults.length) return Object.assign(stretch, { faults: stretch.links.faults, broken: true });
  }
  const items = itemsIn(root, stretch, content, (at, fault) => {
    faults.push({ ...fault, start: at.node.range[0], end: at.node.range[1] });
    stretch.broken ||= fault.code === 'wrong-type';
  });
  const shape = typeof content === 'string' ? entryShape(content) : content;
  stretch.entries = items.map((at, i) => readEntry(at, shape, itemAgain(stretch, content, i)));
  return stretch;
}

function borrowsTheSame({ links }: ReadStretch, anchors: ReadonlyMap<string, Anchor>): boolean {
  return !links || [...links.borrowed].every(([name, anchor]) => anchors.get(name) === anchor);
}

/** For each range, the earlier stretch that has its text. Those before and after an edit are found by position, without hashing. */
function sameStretches(text: string, ranges: Range[], earlier: ReadStretch[]): (ReadStretch | undefined)[] {
  const isAt = (stretch: ReadStretch, { start, end }: Range): boolean => stretch.text === text.slice(start, end);
  const most = Math.min(ranges.length, earlier.length);
  let head = 0;
  while (head < most && isAt(earlier[head]!, ranges[head]!)) head++;
  let tail = 0;
  while (head + tail < most && isAt(earlier.at(-1 - tail)!, ranges.at(-1 - tail)!)) tail++;
  const moved = new Map(earlier.slice(head, earlier.length - tail).map((stretch) => [stretch.text, stretch]));
  return ranges.map(({ start, end }, i) => {
    if (i < head || i >= ranges.length - tail) return i < head ? earlier[i] : earlier.at(i - ranges.length);
    const stretch = moved.size > 0 ? moved.get(text.slice(start, end)) : undefined;
    // Each serves once: two entries with the same text are still two.
    if (stretch) moved.delete(stretch.text);
    return stretch;
  });
}

/** Reads a file, taking over from its previous reading every entry whose text and anchors are unchanged. */
export function readFile(text: string, content: FileContent, previous?: ReadFile): ReadFile {
  if (previous?.text === text) return previous;
  const file: ReadFile = { text, stretches: [], offsets: new Map() };
  const ranges = (typeof content === 'string' && splitEntries(text, LIST_NAMES[content])) || [
    { start: 0, end: text.length },
  ];
  const beyond = ranges[LIMITS.entries];
  if (beyond) return { ...file, refusal: { ...TOO_MANY, start: beyond.start, end: beyond.start + 1 } };

  const reusable = sameStretches(text, ranges, previous?.stretches ?? []);
  const anchors = new Map<string, Anchor>();
  let aliasNodes = 0;
  // A slice keeps its whole file's text alive; a copy doesn't.
  const copyOf = (start: number, end: number): string =>
    ranges.length > 1 ? structuredClone(text.slice(start, end)) : text.slice(start, end);
  for (let i = 0; i < ranges.length; i++) {
    const { start, end } = ranges[i]!;
    const known = reusable[i];
    const stretch = known && borrowsTheSame(known, anchors) ? known : readStretch(copyOf(start, end), content, anchors);
    aliasNodes += stretch.links?.aliasNodes ?? 0;
    if (aliasNodes > LIMITS.aliasNodes) {
      const place = stretch.faults.find(({ code }) => code === TOO_LARGE.code) ?? { start: 0, end: 1 };
      return { ...file, refusal: { ...TOO_LARGE, start: start + place.start, end: start + place.end } };
    }
    for (const [name, anchor] of stretch.links?.defined ?? []) if (anchor.size !== undefined) anchors.set(name, anchor);
    file.stretches.push(stretch);
    file.offsets.set(stretch, start);
  }
  return file;
}
