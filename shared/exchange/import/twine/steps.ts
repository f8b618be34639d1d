import type { Condition, Draft, Noted } from '../draft/draft.ts';
import type { Remark } from '../draft/report.ts';
import { type Piece, proseOf, type Written } from './pieces.ts';
import type { Passage } from './story.ts';
import { flagsIn, renamed, type Test } from './tests.ts';

/** A passage in our own terms. Each `at` is an offset in the file. */
export type Step =
  | string
  | { type: 'exit'; label: string; to: string; sets: Step[]; at: number }
  | { type: 'back'; label: string; at: number }
  | { type: 'set'; flag: string; value: Test }
  | { type: 'if'; test: Condition; yes: Step[]; no: Step[] };

export interface StoryContext {
  draft: Draft;
  /** Flags' ids by their variables' names. */
  flags: ReadonlyMap<string, string>;
  roomIdOf(passage: string): string | undefined;
  /** Undefined where there is no such passage, or it would hold itself. */
  include(passage: string): Step[] | undefined;
}

/** Each `if` takes two of the 64 levels that a world's YAML may nest. */
const DEEPEST = 20;

export function exitsAmong(steps: Step[]): Step[] {
  return steps.flatMap((step) => {
    if (typeof step === 'string' || step.type === 'set') return [];
    return step.type === 'if' ? exitsAmong([...step.yes, ...step.no]) : [step];
  });
}

export function depthOf(steps: Step[]): number {
  let depth = 0;
  for (const step of steps)
    if (typeof step !== 'string' && step.type === 'if')
      depth = Math.max(depth, 1 + depthOf(step.yes), 1 + depthOf(step.no));
  return depth;
}

/** Keeps what a world can say, and remarks on the rest. */
export function stepsOf(pieces: Piece[], passage: Passage, entry: Noted, context: StoryContext): Step[] {
  const { draft, flags } = context;
  const styled: Written[] = [];
  const said = new Set<string>();
  const remark = ({ at, source }: Written, code: Remark['code'], message: string): void => {
    if (said.size < said.add(`${at} ${message}`).size) draft.remark(entry, passage.placeOf(at), code, message, source);
  };
  const understood = (test: Test | undefined): Test | undefined => {
    if (test === undefined || typeof test === 'boolean') return test;
    return flagsIn(test).every((name) => flags.has(name)) ? renamed(test, flags) : undefined;
  };
  const plainLabel = (label: string, at: number): string =>
    all(proseOf(label, at, false), 0)
      .filter((step) => typeof step === 'string')
      .join('');

  function exitTo(target: string, label: string, sets: Step[], written: Written): Step[] {
    const to = context.roomIdOf(target);
    if (to !== undefined) return [{ type: 'exit', label, to, sets, at: passage.placeOf(written.at) }];
    if (/^\s*([a-z]+:\/\/|mailto:)/i.test(target)) remark(written, 'web-link', 'A link to the web is no exit.');
    else remark(written, 'broken-link', `No passage of the story is called "${target}", so this is no exit.`);
    return [];
  }

  function one(piece: Piece, depth: number): Step[] {
    if (typeof piece === 'string') return [piece];
    switch (piece.type) {
      case 'link': {
        const label = plainLabel(piece.label, piece.at);
        const sets = all(piece.sets, depth);
        const inner = exitsAmong(sets);
        if (inner.length || sets.some((step) => typeof step === 'string' && step.trim()))
          remark(piece, 'macro', 'Of what this link does, only its sets and its target are carried over.');
        return [label, ...exitTo(piece.target, label, sets, piece), ...inner];
      }
      case 'goto': {
        const exit = exitTo(piece.target, piece.target, [], piece);
        if (exit.length) remark(piece, 'macro', 'This jump is now an exit that the player takes.');
        return exit;
      }
      case 'back':
        remark(piece, 'macro', 'This way back is now an exit to each room that leads here.');
        return [piece.label, { type: 'back', label: piece.label, at: passage.placeOf(piece.at) }];
      case 'include': {
        const steps = context.include(piece.target);
        if (steps && depth + depthOf(steps) <= DEEPEST) return steps;
        remark(
          piece,
          'macro',
          `"${piece.target}" can't be shown here: it is missing, holds this passage, or is too large.`,
        );
        return [];
      }
      case 'set': {
        const [flag, value] = [flags.get(piece.name), understood(piece.value)];
        if (flag !== undefined && value !== undefined) return [{ type: 'set', flag, value }];
        remark(piece, 'variable', `The variable "${piece.name}" is not just true or false, so it is no flag.`);
        return [];
      }
      case 'if': {
        const test = depth < DEEPEST ? understood(piece.test) : undefined;
        const [yes, no] = [all(piece.yes, depth + 1), all(piece.no, depth + 1)];
        if (typeof test === 'object') return [{ type: 'if', test, yes, no }];
        if (test === undefined) {
          remark(
            piece,
            'condition',
            "This test is not carried over: its first branch is always shown, and every branch's links are open.",
          );
          return [...yes, ...exitsAmong(no)];
        }
        if ((test ? no : yes).length) remark(piece, 'condition', 'A branch that is never shown is left out.');
        return test ? yes : no;
      }
      case 'lost':
        if (piece.code === 'styling') styled.push(piece);
        else remark(piece, piece.code, piece.message);
        return all(piece.shown, depth);
    }
  }

  function all(some: Piece[], depth: number): Step[] {
    return some.flatMap((piece) => one(piece, depth));
  }

  const steps = all(pieces, 0);
  if (styled.length) {
    const { text } = passage;
    const starts = new Set(styled.map(({ at }) => (at ? text.lastIndexOf('\n', at - 1) + 1 : 0)));
    const source = [...starts].map((start) => /.*/.exec(text.slice(start))![0]).join('\n');
    remark({ at: styled[0]!.at, source }, 'styling', 'Styling is left out: text here is plain.');
  }
  return steps;
}
