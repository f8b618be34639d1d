// The marks in braces that a text of format 2 may have.

import { LIMITS } from './limits.ts';
import type { Fault, Range } from './problems.ts';

export const ROTATIONS = ['sequence', 'cycle', 'once', 'shuffle'] as const;
export type Rotation = (typeof ROTATIONS)[number];

/** An expression inside a mark. `from` is where it begins in the text. */
export interface InnerExpression {
  expression: string;
  from: number;
}

/** A mark that shows something in its own place. */
export type ValueMark = Range &
  (
    | { is: 'player' | 'noun' | 'second' }
    /** It is padded with zeros to `width`. */
    | ({ is: 'counter'; width: number } & InnerExpression)
    | { is: 'unknown'; written: string }
  );
/** A mark that begins a branch. */
export type BranchMark = Range & (({ is: 'if' | 'else if' } & InnerExpression) | { is: Rotation | 'else' | 'or' });
export type TextMark = ValueMark | BranchMark | (Range & { is: 'end' });

export interface TextBranch {
  mark: BranchMark;
  /** Where its words end. */
  end: number;
  of: TextNode[];
}
/** From an `{if}` or one of the rotations to its `{end}`. */
export interface Branching extends Range {
  is: 'if' | Rotation;
  branches: TextBranch[];
}
/** In words, the escapes are undone, and each `*` that may be emphasis is a `STAR`. */
export type TextNode = string | ValueMark | Branching;

// Unicode keeps these two for a program's own use, so no text has a meaning for them.
export const STAR = '\uFDD0';
/** Where a branch begins or ends. */
export const JOINT = '\uFDD1';

/** Words as they are written for a text to show them unchanged. */
export function escaped(words: string): string {
  return words.replace(/[{*\\]/g, (sign) => (sign === '{' ? '{{' : `\\${sign}`));
}

/** Text that will never be read for emphasis. */
export function asPlain(text: string): string {
  return text.replace(/[\uFDD0\uFDD1]/g, '\uFFFD');
}

const BARE_MARKS = new Map<string, TextMark['is']>([
  ['{player}', 'player'],
  ['{$noun}', 'noun'],
  ['{$second}', 'second'],
  ...([...ROTATIONS, 'else', 'or', 'end'] as const).map((name) => [`{${name}}`, name] as const),
]);
const ESCAPE_OR_MARK = /\{\{|\\[*\\]|\{[^{}]*\}?/g;
const OPENERS = { or: '"{sequence}", "{cycle}", "{once}" or "{shuffle}"', else: '"{if …}"', 'else if': '"{if …}"' };

export const SIMPLE_MARKS = [...BARE_MARKS.keys()];

function markAt(written: string, start: number): TextMark {
  const range = { start, end: start + written.length };
  const bare = BARE_MARKS.get(written);
  if (bare) return { is: bare, ...range } as TextMark;
  const [, counter, value = '', zeros = ''] = /^(\{counter:)(.*?)(?::(0{1,10}))?\}$/s.exec(written) ?? [];
  if (counter) return { is: 'counter', expression: value, from: start + counter.length, width: zeros.length, ...range };
  const [, head, test = ''] = /^(\{(?:else\s+)?if(?:\s+|(?=[(}])))(.*)\}$/s.exec(written) ?? [];
  if (head) return { is: head[1] === 'i' ? 'if' : 'else if', expression: test, from: start + head.length, ...range };
  return { is: 'unknown', written, ...range };
}

/** In the order of the text. */
export function marksIn(text: string): TextMark[] {
  return [...text.matchAll(ESCAPE_OR_MARK)].flatMap(({ 0: found, index }) =>
    found === '{{' || found[0] === '\\' ? [] : markAt(found, index),
  );
}

function wordsIn(stretch: string): string {
  return asPlain(stretch).replace(/\{\{|\\[*\\]|\*/g, (found) => found[1] ?? STAR);
}

/** Why a mark can't go on with the branching that is open, or end it. */
function misplaced(is: keyof typeof OPENERS | 'end', open: Branching | undefined): Fault | undefined {
  const code = 'misplaced-mark';
  const written = is === 'else if' ? '"{else if …}"' : `"{${is}}"`;
  if (!open) return { code, message: `This ${written} has no ${is === 'end' ? '"{if …}"' : OPENERS[is]} before it.` };
  if (is === 'end') return undefined;
  if (is === 'or' && open.is === 'if')
    return { code, message: 'The branches of an "{if …}" are parted by "{else}", not "{or}".', replacement: '{else}' };
  if (is !== 'or' && open.is !== 'if')
    return { code, message: `The pieces of "{${open.is}}" are parted by "{or}", not ${written}.`, replacement: '{or}' };
  return open.branches.at(-1)!.mark.is === 'else'
    ? { code, message: `This ${written} comes after "{else}", which must be the last branch.` }
    : undefined;
}

/** A text as a tree, with the faults in how its marks nest. What is never closed runs to the end of the text. */
export function parseText(text: string): { nodes: TextNode[]; faults: (Fault & Range)[] } {
  const nodes: TextNode[] = [];
  const faults: (Fault & Range)[] = [];
  const open: Branching[] = [];
  const add = (node: TextNode): void => void (node && (open.at(-1)?.branches.at(-1)?.of ?? nodes).push(node));
  let from = 0;
  for (const mark of marksIn(text)) {
    const { is, start, end } = mark;
    add(wordsIn(text.slice(from, start)));
    from = end;
    if (is === 'or' || is === 'else' || is === 'else if' || is === 'end') {
      const fault = misplaced(is, open.at(-1));
      if (fault) faults.push({ ...fault, start, end });
      if (open.length > 0) open.at(-1)!.branches.at(-1)!.end = start;
      if (is === 'end' && !fault) open.pop()!.end = end;
      else open.at(-1)?.branches.push({ mark: mark as BranchMark, end: text.length, of: [] });
    } else if (is === 'if' || ROTATIONS.includes(is as Rotation)) {
      if (open.length === LIMITS.markDepth) {
        const message = `Marks may be ${LIMITS.markDepth} levels deep at most.`;
        return { nodes, faults: [...faults, { code: 'nesting-too-deep', message, start, end }] };
      }
      const branches = [{ mark: mark as BranchMark, end: text.length, of: [] }];
      const branching: Branching = { is: is as Branching['is'], branches, start, end: text.length };
      add(branching);
      open.push(branching);
    } else add(mark as ValueMark);
  }
  add(wordsIn(text.slice(from)));
  for (const { is, branches } of open) {
    const { start, end } = branches[0]!.mark;
    const message = `This "{${is === 'if' ? 'if …' : is}}" is never closed. Put "{end}" where it should stop.`;
    faults.push({ code: 'unclosed-mark', message, start, end });
  }
  return { nodes, faults };
}

/** The words of all of a text's branches, without any mark: those by which a player may call what it names. */
export function wordsWithoutMarks(text: string): string {
  return text.replace(ESCAPE_OR_MARK, (found) => (found === '{{' || found[0] === '\\' ? found[1]! : ' '));
}
