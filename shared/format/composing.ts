// The last steps in making a text: closing up what its branches leave, and finding its emphasis.

import type { ValueMark } from './marks.ts';
import { JOINT, parseText, STAR, type TextBranch, type TextNode } from './marks.ts';
import type { Range } from './problems.ts';

/** A stretch of a text that is set in italics, or with `strong` in bold. Two are either apart, or one within the other. */
export interface Emphasis extends Range {
  strong?: true;
}

export interface Styled {
  text: string;
  /** Absent where there is none. The outer comes first. */
  emphasis?: Emphasis[];
}

const EMPTY_EMPHASIS = /(?<!\uFDD0)(\uFDD0{1,3})(\uFDD1{2,})\1(?!\uFDD0)/g;
const MOST_KEPT = 2000;

const isSpace = (code: number): boolean => code === 32 || code === 9 || code === 10;

function lineBreaksIn(spaces: string): number {
  return spaces.split('\n').length - 1;
}

/** Of the spaces on both sides of a mark, only the widest stays, and none where an empty branch stood by a stop. */
export function closedUp(joined: string): string {
  const text = joined.includes(STAR) ? joined.replace(EMPTY_EMPHASIS, '$2') : joined;
  let [closed, from] = ['', 0];
  for (let joint = text.indexOf(JOINT); joint >= 0; joint = text.indexOf(JOINT, from)) {
    let [start, end] = [joint, joint + 1];
    while (start > from && isSpace(text.charCodeAt(start - 1))) start--;
    while (isSpace(text.charCodeAt(end)) || text[end] === JOINT) end++;
    closed += text.slice(from, start) + leftOfGap(text, start, end);
    from = end;
  }
  return closed + text.slice(from);
}

function leftOfGap(text: string, start: number, end: number): string {
  if (start === 0 || end === text.length || end - start === 1) return '';
  if (end - start === 2)
    return text[start] !== JOINT ? text[start]! : text[start + 1] !== JOINT ? text[start + 1]! : '';
  const [gap, before, after] = [text.slice(start, end), text.slice(Math.max(0, start - 2), start), text[end]!];
  const spaces = gap.split(JOINT);
  const widest = spaces.reduce((one, other) => (lineBreaksIn(other) > lineBreaksIn(one) || !one ? other : one));
  if (widest.includes('\n') || spaces.length === 2) return widest;
  const precedesStop = spaces.at(-1) === '' && /[.,;:!?)”]/.test(after);
  const followsOpening = spaces[0] === '' && /[(“‘]$|^\s?["']$/.test(before);
  return precedesStop || followsOpening ? '' : widest;
}

/** Some stars in a row. */
interface Run {
  index: number;
  length: number;
  /** How many of them mark nothing so far. */
  unused: number;
  opens: boolean;
  closes: boolean;
}

function runAt(marked: string, index: number, length: number): Run {
  const before = [...marked.slice(Math.max(0, index - 2), index)].at(-1) ?? ' ';
  const after = [...marked.slice(index + length, index + length + 2)][0] ?? ' ';
  const flanks = (inner: string, outer: string): boolean =>
    !/\s/.test(inner) && (!/[\p{P}\p{S}]/u.test(inner) || /[\s\p{P}\p{S}]/u.test(outer));
  return { index, length, unused: length, opens: flanks(after, before), closes: flanks(before, after) };
}

/** CommonMark's "rule of three". */
function mayPair(opener: Run, closer: Run): boolean {
  return !(opener.closes || closer.opens) || (opener.length + closer.length) % 3 !== 0 || opener.length % 3 === 0;
}

function withEmphasis(marked: string): Styled {
  const runs: Run[] = [];
  const pairs: { opener: Run; closer: Run; strong: boolean }[] = [];
  const openers: Run[] = [];
  for (const { 0: found, index } of marked.matchAll(/\uFDD0+|\n[ \t]*\n/g)) {
    if (found[0] !== STAR) {
      openers.length = 0;
      continue;
    }
    const run = runAt(marked, index, found.length);
    runs.push(run);
    while (run.closes && run.unused > 0) {
      const at = openers.findLastIndex((each) => mayPair(each, run));
      const opener = openers[at];
      if (!opener) break;
      const used = Math.min(2, opener.unused, run.unused);
      [opener.unused, run.unused] = [opener.unused - used, run.unused - used];
      pairs.push({ opener, closer: run, strong: used === 2 });
      openers.length = opener.unused > 0 ? at + 1 : at;
    }
    if (run.opens && run.unused > 0) openers.push(run);
  }
  let [text, from] = ['', 0];
  for (const run of runs) {
    text += marked.slice(from, run.index);
    [from, run.index] = [run.index + run.length, text.length];
    text += '*'.repeat(run.unused);
  }
  text += marked.slice(from);
  const emphasis = pairs
    .reverse()
    .map(({ opener, closer, strong }) => ({
      start: opener.index + opener.unused,
      end: closer.index,
      ...(strong && { strong }),
    }))
    .sort((a, b) => a.start - b.start || b.end - a.end);
  return emphasis.length ? { text, emphasis } : { text };
}

const known = new Map<string, Styled>();

/** Reads a text's `STAR`s as CommonMark reads emphasis. Those that mark nothing are plain stars. */
export function styled(marked: string): Styled {
  if (!marked.includes(STAR)) return { text: marked };
  if (known.size === MOST_KEPT) known.clear();
  if (!known.has(marked)) known.set(marked, withEmphasis(marked));
  return known.get(marked)!;
}

/**
 * A text as it reads where no game is running.
 * @param pick By default an `{else}`, or failing that the first branch.
 * @param shows Without it, a value's mark stays as it is written.
 */
export function sampleOf(
  text: string,
  pick = (branches: TextBranch[]): TextBranch | undefined =>
    branches.find(({ mark }) => mark.is === 'else') ?? branches[0],
  shows?: (mark: ValueMark) => string | undefined,
): Styled {
  const joined = (nodes: TextNode[]): string =>
    nodes
      .map((node) => {
        if (typeof node === 'string') return node;
        return 'branches' in node
          ? JOINT + joined(pick(node.branches)?.of ?? []) + JOINT
          : (shows?.(node) ?? text.slice(node.start, node.end));
      })
      .join('');
  return /[{*\\]/.test(text) ? styled(closedUp(joined(parseText(text).nodes))) : { text };
}

/** A text cut wherever its emphasis changes. */
export function stretchesOf({ text, emphasis = [] }: Styled): { text: string; italic: boolean; bold: boolean }[] {
  const cuts = [...new Set([0, text.length, ...emphasis.flatMap(({ start, end }) => [start, end])])].sort(
    (a, b) => a - b,
  );
  return cuts.slice(1).map((end, i) => {
    const around = emphasis.filter((each) => each.start <= cuts[i]! && end <= each.end);
    return {
      text: text.slice(cuts[i], end),
      italic: around.some(({ strong }) => !strong),
      bold: around.some(({ strong }) => strong),
    };
  });
}
