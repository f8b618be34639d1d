import { isMap, isSeq } from 'yaml';
import type { Rule } from '../../format/fields.ts';
import { fileRole } from '../../format/file-names.ts';
import { LIST_NAMES, type ListKind } from '../../format/kinds.ts';
import type { Entry } from '../../load/entries/entry.ts';
import { splitEntries } from '../../load/yaml/split.ts';
import { entryShape } from '../../shapes/shape.ts';
import { Refusal } from '../refusal.ts';
import { entrySpots, homesOf, listSpot } from '../revising/entry-spots.ts';
import { appendTo } from '../revising/revise.ts';
import { isolate } from '../revising/shared-anchors.ts';
import type { WorkingFile, WorkingWorld } from '../revising/working-world.ts';
import {
  cutLines,
  insertLines,
  insertPart,
  linesOf,
  movePart,
  type Run,
  removeParts,
} from '../text/collection-parts.ts';
import { copyOf, type Form, formOf } from '../text/form.ts';
import { columnOf, hasLineEnd, indentOf, lineStart, nextLineStart, spaces } from '../text/lines.ts';
import { keepingComments, replaceValue } from '../text/replace.ts';
import { Syntax, spotsIn } from '../text/syntax.ts';
import { writeBlock, writeFlow } from '../text/write.ts';
import { missing } from './values.ts';

/** A file's list, and for each entry's position which of the list's parts it is. */
interface EntryRun extends Run {
  partOf: number[];
}

/** Undefined where the file has no list yet. A list in block style is not parsed for this. */
function entryRun(file: WorkingFile): EntryRun | undefined {
  const { text, read } = file;
  const kind = file.content as ListKind;
  const stretches = splitEntries(text, LIST_NAMES[kind]);
  if (stretches) {
    const parts = stretches.map(({ start, end }) => {
      const lines = text.slice(start, end).match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g)!;
      const column = indentOf(lines[0]!);
      const isOutside = (line: string): boolean => !line.trim() || (/^\s*#/.test(line) && indentOf(line) <= column);
      // With `|+` the blank lines after a text belong to it.
      const keepsBlanks = /[:-] +[|>]\d?\+/.test(text.slice(start, end));
      while (keepsBlanks && isOutside(lines.at(-1)!) && lines.at(-1)!.trim()) lines.pop();
      while (!keepsBlanks && isOutside(lines.at(-1)!)) lines.pop();
      return { start: start + column, end: start + lines.join('').replace(/\r?\n$|\r$/, '').length };
    });
    return { text, parts, partOf: read.stretches.flatMap(({ entries }, i) => entries.map(() => i)) };
  }
  const syntax = new Syntax(text);
  const list = listSpot(syntax, kind)?.node;
  if (!isSeq(list)) return undefined;
  const entries = new Set(entrySpots(syntax, kind).map(({ node }) => node));
  return { ...syntax.runOf(list), partOf: spotsIn(list).flatMap(({ node }, i) => (entries.has(node) ? [i] : [])) };
}

/** Writes the first entry of a file, or the second where one stands alone under the list's name. */
function startList(file: WorkingFile, form: Form, position: number): void {
  const { habits } = file;
  const kind = file.content as ListKind;
  const syntax = new Syntax(file.text);
  const list = listSpot(syntax, kind);
  const items = entrySpots(syntax, kind).map(({ node }) => copyOf(syntax.written(node!)));
  const value = { items: items.toSpliced(position, 0, form) };
  if (list?.parent) file.write(keepingComments(syntax, [replaceValue(syntax, list, value, habits)]));
  else if (isMap(syntax.root)) {
    const run = syntax.runOf(syntax.root);
    file.write(insertPart(run, run.parts.length, { key: LIST_NAMES[kind], value }, habits));
  } else if (list?.node) {
    const [start, end] = list.node.range;
    file.write(
      keepingComments(syntax, [{ start, end, text: (habits.json ? writeFlow : writeBlock)(value, habits, 0) }]),
    );
  } else appendTo(file, writeBlock(value, habits, 0));
}

function insertEntries(file: WorkingFile, forms: Form[], position: number): void {
  const run = entryRun(file);
  if (!run || run.parts.length === 0) {
    startList(file, forms[0]!, position);
    if (forms.length > 1) insertEntries(file, forms.slice(1), position + 1);
    return;
  }
  const index = run.partOf[position] ?? run.parts.length;
  const [only] = run.parts;
  const airy = run.parts.length === 1 && !run.brackets ? !/^- +\{/.test(run.text.slice(only!.start)) : undefined;
  const inserts = forms.map((value) => insertPart(run, index, { value }, file.habits, airy));
  // Where the comma depends on what stands before, one at a time.
  const together = inserts[0]!.length === 1;
  file.write(together ? inserts.flat() : inserts[0]!);
  if (!together && forms.length > 1) insertEntries(file, forms.slice(1), position + 1);
}

/** The kind's own file, unless its entries are all in its folder. */
function fileForNew(world: WorkingWorld, kind: ListKind): WorkingFile {
  const own = world.spelling(`${LIST_NAMES[kind]}.yaml`);
  const inFolder = world.paths.findLast((path) => {
    const role = fileRole(path);
    return role?.role === 'list' && role.kind === kind && role.inFolder;
  });
  return world.file(world.paths.includes(own) ? own : (inFolder ?? own));
}

/** Where the region's last room is written, so that a world split by region stays so. */
function fileOfRegion(world: WorkingWorld, region: unknown): WorkingFile | undefined {
  if (!region) return undefined;
  const neighbour = world.loaded.index.ofKind('room').findLast(({ data }) => (data as Rule).region === region);
  return neighbour && world.file(neighbour.file);
}

export function appendEntries(world: WorkingWorld, kind: ListKind, entries: { data: Rule; form?: Form }[]): void {
  // A new room must not become the first, where play starts, nor a new ending outrank the old.
  const own = fileForNew(world, kind);
  const last = world.loaded.index.ofKind(kind).at(-1);
  const usual = last && (kind === 'ending' || own.entries.length === 0) ? world.file(last.file) : own;
  const file = (kind === 'room' && fileOfRegion(world, entries[0]?.data.region)) || usual;
  const old = file.entries;
  file.attempt([...old, ...entries.map(({ data }) => data)], (trial) => {
    const forms = entries.map(
      ({ data, form }) => (!trial.habits.json && form) || formOf(data, entryShape(kind), trial.habits),
    );
    insertEntries(trial, forms, old.length);
  });
}

/** The comments inside an entry go with it. Those above and below it stay. */
function cutEntries(file: WorkingFile, positions: number[]): void {
  const run = entryRun(file);
  if (!run) {
    const syntax = new Syntax(file.text);
    file.write([replaceValue(syntax, entrySpots(syntax, file.content)[0]!, { items: [] }, file.habits)]);
    return;
  }
  const groups: [first: number, last: number][] = [];
  for (const part of positions.map((position) => run.partOf[position]!).sort((a, b) => a - b)) {
    const group = groups.at(-1);
    const joins =
      group?.[1] === part - 1 &&
      (run.brackets || !run.text.slice(run.parts[part - 1]!.end, run.parts[part]!.start).includes('#'));
    if (group && joins) group[1] = part;
    else groups.push([part, part]);
  }
  const cuts = groups
    .flatMap(([first, last]) =>
      file.habits.oneLine && !run.brackets
        ? [
            {
              start: lineStart(run.text, run.parts[first]!.start),
              end: nextLineStart(run.text, run.parts[last]!.end),
              text: '',
            },
          ]
        : removeParts(run, first, last),
    )
    .sort((a, b) => a.start - b.start);
  file.write(cuts.map((cut, i) => ({ ...cut, start: Math.max(cut.start, cuts[i - 1]?.end ?? 0) })));
}

/** @param positions Of entries in the file, as `WorkingFile.entries` has them. */
export function removeEntries(file: WorkingFile, positions: number[]): void {
  const doomed = new Set(positions);
  const shape = entryShape(file.content as ListKind);
  file.attempt(
    file.entries.filter((_, position) => !doomed.has(position)),
    (trial, isolates) => {
      // From the top down, so that an anchor is handed on until it reaches an entry that stays.
      if (isolates) for (const position of positions.toSorted((a, b) => a - b)) isolate(trial, position, shape, []);
      cutEntries(trial, positions);
    },
  );
}

export function moveToOtherFile(entry: Entry, source: WorkingFile, target: WorkingFile, to: number): void {
  const from = source.entries.indexOf(entry.data as Rule);
  const remaining = source.entries.toSpliced(from, 1);
  source.attempt(source.entries, (trial) => isolate(trial, from, entryShape(entry.kind), [], true));
  const { stretch, index } = homesOf(source.read)[from]!;
  const run = entryRun(source);
  const targetRun = entryRun(target);
  const intended = target.entries.toSpliced(to, 0, entry.data as Rule);
  if (!run || run.brackets || (target.text.trim() !== '' && (!targetRun?.parts.length || targetRun.brackets))) {
    const syntax = new Syntax(stretch.text, stretch.links?.borrowed);
    const spot = entrySpots(syntax, source.content)[index]!;
    const [start, end] = [syntax.partStart(spot), syntax.partEnd(spot)];
    target.attempt(intended, (trial) => insertEntries(trial, [copyOf(syntax.written(spot.node!))], to));
    const comments = syntax.comments.filter(
      (each) =>
        each.start >= start && each.start < end + (hasLineEnd(stretch.text.slice(end, each.start)) ? 0 : Infinity),
    );
    removeEntries(source, [from]);
    const lost = comments
      .map((each) => stretch.text.slice(each.start, each.end))
      .filter((comment) => !source.text.includes(comment));
    if (lost.length) source.attempt(remaining, (trial) => appendTo(trial, lost.join('\n')));
    return;
  }
  const part = run.partOf[from]!;
  const lines = linesOf(run, part);
  const first = targetRun?.parts[0];
  const shift = (first ? columnOf(target.text, first.start) : 0) - columnOf(source.text, run.parts[part]!.start);
  const text = source.text
    .slice(lines.start, lines.end)
    .replace(/^ *(?=[^\r\n])/gm, (indent) => spaces(indent.length + shift));
  // One entry alone can't show whether its file leaves lines between entries.
  const airy = targetRun?.parts.length === 1 ? text.trim().includes('\n') : undefined;
  target.attempt(intended, (trial) =>
    !targetRun || !first
      ? appendTo(trial, text)
      : trial.write([insertLines(targetRun, targetRun.partOf[to] ?? targetRun.parts.length, text, airy)]),
  );
  source.attempt(remaining, (trial) => trial.write([cutLines(source.text, lines)]));
}

export function reorder(world: WorkingWorld, kind: ListKind, id: string, before: string | null): void {
  const { index } = world.loaded;
  const order = index.ofKind(kind);
  const entry = index.find(kind, id);
  const anchor = before === null ? order.at(-1) : index.find(kind, before);
  if (!entry || !anchor) throw missing(kind, entry ? before! : id);
  if (anchor === entry || (before !== null && order[order.indexOf(entry) + 1] === anchor)) return;
  const file = world.file(anchor.file);
  const entries = file.entries;
  const slot = entries.indexOf(anchor.data as Rule) + (before === null ? 1 : 0);
  if (anchor.file !== entry.file) {
    moveToOtherFile(entry, world.file(entry.file), file, slot);
    return;
  }
  const from = entries.indexOf(entry.data as Rule);
  const to = slot > from ? slot - 1 : slot;
  file.attempt(entries.toSpliced(from, 1).toSpliced(to, 0, entries[from]!), (trial, isolates) => {
    if (isolates) isolate(trial, from, entryShape(kind), [], true);
    const run = entryRun(trial);
    if (!run) throw new Refusal('The file holds no list.');
    trial.write(movePart(run, run.partOf[from]!, run.partOf[to]!));
  });
}
