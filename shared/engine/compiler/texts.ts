// Turns the author's texts into closures.

import { closedUp } from '../../format/composing.ts';
import { asPlain, JOINT } from '../../format/marks.ts';
import { ALWAYS } from '../../program/build.ts';
import type { Piece, Prose, ProseBranch } from '../../program/nodes.ts';
import type { Compiler, Text } from '../machine/compiled.ts';
import type { Machine } from '../machine/machine.ts';
import { nameWithArticle } from '../machine/names.ts';
import { drawOf, nextState } from '../machine/random.ts';

type Compose = Extract<Text, (...args: never) => unknown>;
type Rotating = Extract<Piece, { op: 'rotation' }>;

/** @param pick The position of the branch to show. With none there, nothing is. */
function picking(
  branches: ProseBranch[],
  c: Compiler,
  pick: (machine: Machine, seat: number, isShown?: boolean) => number,
  compile: typeof compileText,
): Compose {
  const texts = branches.map(({ text }) => compile(text, c));
  return (machine, seat, who, isShown) => {
    const taken = pick(machine, seat, isShown);
    const key = machine.observer?.branch && branches[taken]?.key;
    if (key !== undefined) machine.observer!.branch!(key);
    const text = texts[taken];
    return (typeof text === 'function' ? text(machine, seat, who, isShown) : text) ?? '';
  };
}

function firstThatHolds(branches: ProseBranch[], c: Compiler, compile: typeof compileText): Compose {
  const whens = branches.map(({ when }) => c.test(when));
  const pick = (machine: Machine, seat: number): number => {
    let taken = 0;
    while (taken < whens.length && !whens[taken]!(machine, seat)) taken++;
    return taken;
  };
  return picking(branches, c, pick, compile);
}

function shuffled(count: number, seed: number): number[] {
  const order = Array.from({ length: count }, (_, i) => i);
  for (let i = count - 1, state = seed; i > 0; i--) {
    state = nextState(state);
    const other = Math.floor(drawOf(state) * (i + 1));
    [order[i], order[other]] = [order[other]!, order[i]!];
  }
  return order;
}

/** Which branch a rotation has at its nth showing, counted from 0. */
function branchAt({ by, branches: { length }, shown, seed }: Rotating): (machine: Machine, time: number) => number {
  if (by === 'once') return (_, time) => time;
  if (by === 'sequence') return (_, time) => Math.min(time, length - 1);
  if (by === 'cycle') return (_, time) => time % length;
  const own = [...shown.id].reduce((hash, letter) => Math.imul(hash, 31) + letter.codePointAt(0)!, 0);
  return (machine, time) => {
    const orderIn = (round: number): number[] =>
      shuffled(length, machine.get(seed!) ^ own ^ Math.imul(round, 0x9e3779b1));
    const [round, place] = [Math.floor(time / length), time % length];
    const order = orderIn(round);
    // A new order doesn't begin with the piece that has just been read.
    const repeats = length > 2 && round > 0 && orderIn(round - 1).at(-1) === order[0];
    return order[repeats && place < 2 ? 1 - place : place]!;
  };
}

function rotating(rotation: Rotating, c: Compiler): Compose {
  const { by, shown, branches } = rotation;
  const at = branchAt(rotation);
  const most = by === 'once' || by === 'sequence' ? branches.length + 1 : shown.max;
  const pick = (machine: Machine, seat: number, isShown?: boolean): number => {
    if (isShown) machine.set(shown.slot + shown.stride * seat, Math.min(most, machine.get(shown, seat) + 1));
    return at(machine, Math.max(0, machine.get(shown, seat) - 1));
  };
  return picking(branches, c, pick, joined);
}

/** An `{if}` that always shows some words, with no space at their ends. */
function leavesNoGap(piece: Piece): boolean {
  if (typeof piece === 'string' || piece.op !== 'if' || piece.branches.at(-1)!.when !== ALWAYS) return false;
  return piece.branches.every(({ text }) => typeof text === 'string' && /^\S(.*\S)?$/s.test(text));
}

function compilePiece(piece: Exclude<Piece, string>, c: Compiler): Compose {
  switch (piece.op) {
    case 'player':
      return (machine, seat, who) => asPlain(who ?? machine.players[seat]!);
    case 'thing':
      return (machine, seat) =>
        nameWithArticle(machine, seat, piece.thing).replace(/^./s, (first) =>
          piece.capitalised ? first.toUpperCase() : first,
        );
    case 'counter': {
      const [read, { names, width = 0 }] = [c.value(piece.value), piece];
      return (machine, seat) => {
        const value = read(machine, seat);
        return names?.[value] ?? (value < 0 ? '-' : '') + String(Math.abs(value)).padStart(width, '0');
      };
    }
    case 'if':
    case 'rotation': {
      const inner = piece.op === 'if' ? firstThatHolds(piece.branches, c, joined) : rotating(piece, c);
      if (leavesNoGap(piece)) return inner;
      return (machine, seat, who, isShown) => JOINT + inner(machine, seat, who, isShown) + JOINT;
    }
  }
}

function reporting({ address, of }: Extract<Prose, { op: 'written' }>, c: Compiler): Compose {
  const text = compileText(of, c);
  return (machine, seat, who, isShown) => {
    const words = typeof text === 'function' ? text(machine, seat, who, isShown) : text;
    if (words) machine.observer?.text?.(address, words);
    return words;
  };
}

/** Its branches still have their joints. */
function joined(prose: Prose, c: Compiler): Text {
  if (typeof prose !== 'object') return prose;
  if (prose.op === 'written') return reporting(prose, c);
  if (prose.op === 'variants') return firstThatHolds(prose.of, c, compileText);
  const pieces = prose.of.map((piece) => (typeof piece === 'string' ? piece : compilePiece(piece, c)));
  return (machine, seat, who, isShown) => {
    let text = '';
    for (const piece of pieces) text += typeof piece === 'string' ? piece : piece(machine, seat, who, isShown);
    return text;
  };
}

export function compileText(prose: Prose, c: Compiler): Text {
  const text = joined(prose, c);
  const hasBranches =
    typeof prose === 'object' &&
    prose.op === 'pieces' &&
    prose.of.some((piece) => typeof piece === 'object' && 'branches' in piece && !leavesNoGap(piece));
  return hasBranches
    ? (machine, seat, who, isShown) => closedUp((text as Compose)(machine, seat, who, isShown)!)
    : text;
}
