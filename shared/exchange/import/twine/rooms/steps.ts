import type { Condition, Draft, Noted } from '../../draft/draft.ts';
import type { Remark } from '../../draft/report.ts';
import { brokenLink } from '../passages.ts';
import type { Code } from '../read/code.ts';
import { stringOf } from '../read/code.ts';
import type { Piece, PieceOf, Target, Written } from '../read/pieces.ts';
import { isPiece, lostMacro } from '../read/pieces.ts';
import { HARD_BREAK } from '../read/prose.ts';
import type { Passage } from '../story.ts';
import { flagsIn, renamed, type Test, testOf } from './tests.ts';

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
  const understood = (code: Code | undefined): Test | undefined => {
    const test = testOf(code);
    if (test === undefined || typeof test === 'boolean') return test;
    return flagsIn(test).every((name) => flags.has(name)) ? renamed(test, flags) : undefined;
  };
  const nameIn = ({ name, code }: Target): string | undefined => name ?? stringOf(code);
  const lose = (piece: Written, shown: Piece[], depth: number): Step[] => one(lostMacro(piece, shown), depth);

  function exitTo(target: string, label: string, sets: Step[], written: Written): Step[] {
    const to = context.roomIdOf(target);
    if (to !== undefined) return [{ type: 'exit', label, to, sets, at: passage.placeOf(written.at) }];
    remark(written, ...brokenLink(target));
    return [];
  }

  function link(piece: PieceOf<'link'>, depth: number): Step[] {
    const jump = piece.body.find((each) => isPiece(each, 'goto') || isPiece(each, 'back'));
    const target = isPiece(jump, 'goto') ? nameIn(jump.target) : undefined;
    if (target === undefined && !isPiece(jump, 'back')) return lose(piece, [...piece.label, ' ', ...piece.body], depth);
    const label = all(piece.label, 0)
      .filter((step) => typeof step === 'string')
      .join('');
    if (target === undefined) {
      remark(piece, 'macro', 'This way back is now an exit to each room that leads here.');
      return [label, { type: 'back', label, at: passage.placeOf(piece.at) }];
    }
    const sets = all(
      piece.body.filter((each) => each !== jump),
      depth,
    );
    const inner = exitsAmong(sets);
    if (inner.length || sets.some((step) => typeof step === 'string' && step.trim()))
      remark(piece, 'macro', 'Of what this link does, only its sets and its target are carried over.');
    return [label, ...exitTo(target, label, sets, piece), ...inner];
  }

  function one(piece: Piece, depth: number): Step[] {
    if (typeof piece === 'string') return [piece.replaceAll(HARD_BREAK, '\n')];
    switch (piece.type) {
      case 'link':
        return link(piece, depth);
      case 'goto': {
        const target = nameIn(piece.target);
        if (target === undefined) return lose(piece, [], depth);
        const exit = exitTo(target, target, [], piece);
        if (exit.length) remark(piece, 'macro', 'This jump is now an exit that the player takes.');
        return exit;
      }
      case 'back':
      case 'widget':
        return lose(piece, [], depth);
      case 'timed':
      case 'call':
        return lose(piece, piece.body, depth);
      case 'style':
        styled.push(piece);
        return [];
      case 'print':
        if (!/^[$_]/.test(piece.source)) return lose(piece, [], depth);
        remark(piece, 'variable', "A variable's value can't be shown, so its name stands in the text.");
        return [piece.source];
      case 'include': {
        const target = nameIn(piece.target);
        if (target === undefined) return lose(piece, [], depth);
        const steps = context.include(target);
        if (steps && depth + depthOf(steps) <= DEEPEST) return steps;
        remark(piece, 'macro', `"${target}" can't be shown here: it is missing, holds this passage, or is too large.`);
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
        else remark(piece, piece.code === 'comment' ? 'detail' : piece.code, piece.message);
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
