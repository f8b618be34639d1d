import { ExpressionFault } from '../../format/expression.ts';
import type { Format } from '../../format/formats.ts';
import type { EntryKind, Path } from '../../format/kinds.ts';
import { NUMBER_WORD, wordsGivenBy } from '../../format/nouns.ts';
import type { Fault, Range } from '../../format/problems.ts';
import type { On } from '../../format/schemas/on.ts';
import type { Span } from '../yaml/nodes.ts';
import { type Declarations, ExpressionCheck } from './check-expression.ts';
import type { ReadEntry } from './read-file.ts';
import { type Reading, spanWithin } from './reading.ts';

/** What an entry names and what is wrong with it, in a world of one format and with some declarations. */
export interface Findings extends Pick<Reading, 'refs' | 'faults' | 'partUses'> {
  /** The names of counters' values that its expressions use. */
  valueUses?: { name: string; span: Span }[];
}

const known = new WeakMap<ReadEntry, Findings & { identity: string }>();

function isFor(format: Format, { onlyIn = format }: { onlyIn?: Format }): boolean {
  return onlyIn === format;
}

function notGiven(word: string, kind: EntryKind | undefined): Fault {
  const slot =
    word === NUMBER_WORD
      ? '<any number>'
      : word === '$noun'
        ? '<any thing> or <any person>'
        : 'two of <any thing> and <any person>';
  const message =
    kind === 'action'
      ? `No phrase of this action gives ${word}. For that, one needs ${slot}.`
      : `There is no ${word} here. It is known only under "on", and in an action with a phrase that has ${slot}.`;
  return { code: 'no-such-noun', message };
}

function inFormat2(read: ReadEntry, kind: EntryKind | undefined, declared: Declarations, found: Findings): void {
  const given = kind === 'action' ? wordsGivenBy((read.data.phrases ?? []) as string[]) : [];
  const checkGiven = (word: string, path: Path, span: Span): void => {
    if (path[0] === 'on' && word === '$second' && kind !== 'room' && !(read.data.on as On[])[path[1] as number]!.with) {
      const message = 'This entry has no "with", so its line has no second noun. For any, add "with: $any".';
      found.faults.push({ code: 'no-such-noun', message, span, wasRead: true });
    }
    // What is hidden is asked of no line.
    if (path[0] !== 'on' && (!given.includes(word) || path[0] === 'hidden'))
      found.faults.push({ ...notGiven(word, kind), span, wasRead: true });
  };
  for (const { word, path, span } of read.nounUses ?? []) checkGiven(word, path, span);
  for (const { typed, range, mark, isTest, isInEffect, path, via, owner, span } of read.expressions ?? []) {
    const inValue = ({ start, end }: Range): Range => ({ start: range.start + start, end: range.start + end });
    const spanFor = (part: Range): Span => spanWithin(span, typed, inValue(part));
    const check = new ExpressionCheck(typed.slice(range.start, range.end), declared, isInEffect);
    const values = declared.counters.get(owner.setCounter as string);
    try {
      check.whole(isTest ? 'truth' : mark ? undefined : (values ?? 'number'));
    } catch (error) {
      if (!(error instanceof ExpressionFault)) throw error;
      const { start: _start, end: _end, replacement, ...fault } = error.fault;
      const own = spanFor(error.fault);
      found.faults.push({ ...fault, ...(own !== span && { replacement }), span: own, wasRead: true });
    }
    for (const { range: id, whole, call, use, ...ref } of check.namings) {
      const form = mark ? 'placeholder' : 'expression';
      const isTruth = ref.kind !== 'counter' && call !== 'visits';
      const inner =
        mark && isTest
          ? { id: inValue(id), whole: isTruth ? inValue(whole) : range, standIn: 'false' }
          : { id: inValue(id), whole: mark ?? inValue(whole) };
      found.refs.push({
        ...ref,
        use: mark ? 'names' : use,
        form,
        path,
        via: call ?? via,
        owner,
        span: spanFor(id),
        inner,
      });
    }
    for (const word of check.words) {
      if (word.name[0] === '$') checkGiven(word.name, path, spanFor(word));
      else found.valueUses = [...(found.valueUses ?? []), { name: word.name, span: spanFor(word) }];
    }
    for (const { part, key, ...place } of check.parts)
      found.partUses = [...(found.partUses ?? []), { part, key, span: spanFor(place) }];
  }
}

/**
 * An entry is read without knowing its world, so that it need not be read again when another changes. This does the rest.
 * @param kind Undefined for rules that stand in no entry.
 */
export function findingsOf(read: ReadEntry, kind: EntryKind | undefined, declared: Declarations): Findings {
  if (!read.expressions && !read.nounUses && read.faults.length === 0 && read.refs.every(({ onlyIn }) => !onlyIn))
    return read;
  const { format, identity } = declared;
  const earlier = known.get(read);
  if (earlier?.identity === identity) return earlier;
  const found = {
    identity,
    refs: read.refs.filter((ref) => isFor(format, ref)),
    faults: read.faults.filter((fault) => isFor(format, fault)),
    partUses: read.partUses,
  };
  if (format > 1) inFormat2(read, kind, declared, found);
  known.set(read, found);
  return found;
}
