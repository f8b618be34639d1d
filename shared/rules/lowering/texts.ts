import { type Address, addressKey } from '../../format/kinds.ts';
import { type Branching, parseText, type TextNode, type ValueMark } from '../../format/marks.ts';
import { partOfKind } from '../../format/parts.ts';
import { COUNTER_PLACEHOLDER } from '../../format/words.ts';
import { ALWAYS } from '../../program/build.ts';
import { NOT_HERE } from '../../program/command.ts';
import type { Layout } from '../../program/layout.ts';
import type { Condition, Piece, Prose, ProseBranch, Value } from '../../program/nodes.ts';
import { INT32 } from '../../program/variable.ts';

const PLACEHOLDER = new RegExp(`\\{player\\}|${COUNTER_PLACEHOLDER.source}`, 'gu');
const BEFORE_A_SENTENCE = /(?:^|[.!?]["”’)]*\s|\n)[\s"“‘(*]*$/;

/** What a text needs of the lowering that it is a part of. */
interface Context {
  layout: Layout;
  address: Address;
  /** All players read it. */
  shared: boolean;
  binding: Record<'$noun' | '$second', number>;
  holds(expression: string): Condition;
  value(expression: string): Value;
}

/** Format 1 fills in two placeholders, and knows no other marks. */
export function withPlaceholders(layout: Layout, text: string): Prose {
  if (!text.includes('{')) return text;
  // Splitting leaves the placeholder's one group between the stretches of text.
  const of = text.split(PLACEHOLDER).map((piece: string | undefined, i): Piece => {
    if (piece === undefined) return { op: 'player' };
    return i % 2
      ? { op: 'counter', value: { op: 'variable', variable: layout.counter(piece.normalize('NFC')) } }
      : piece;
  });
  return { op: 'pieces', of };
}

/** Gives a branch its key, where the layout keeps track of them. One with no words isn't worth that. */
export function noteBranch(
  { textBranches, isInPlay }: Layout,
  address: Address,
  start: number,
  words: string,
): string | undefined {
  if (!textBranches || words.trim() === '' || partOfKind(address.kind)) return undefined;
  const key = `${addressKey(address)}${start}`;
  if (!isInPlay) textBranches.set(key, { address, words });
  return key;
}

/** Turns a text of format 2 that the loader has checked into nodes. */
export class TextLowering {
  constructor(
    private readonly text: string,
    private readonly context: Context,
  ) {}

  prose(nodes: TextNode[] = parseText(this.text).nodes): Prose {
    const of = nodes.map((node) =>
      typeof node === 'string' ? node : 'branches' in node ? this.branching(node) : this.valueOf(node),
    );
    return of.every((piece) => typeof piece === 'string') ? of.join('') : { op: 'pieces', of };
  }

  private branching({ is, branches: written, start }: Branching): Piece {
    const { layout, address, shared } = this.context;
    const branches = written.map(
      ({ mark, end, of }): ProseBranch => ({
        when: 'expression' in mark ? this.context.holds(mark.expression) : ALWAYS,
        text: this.prose(of),
        key: noteBranch(layout, address, mark.start, this.text.slice(mark.end, end)),
      }),
    );
    if (is === 'if') return { op: 'if', branches };
    // What is said by hand is written nowhere, and so has nothing to count with.
    if (layout.isInPlay && !layout.find('shown', `${addressKey(address)}${start}`)) return { op: 'if', branches };
    const shown = layout.declare('shown', `${addressKey(address)}${start}`, {
      min: 0,
      max: INT32.max,
      perSeat: !shared,
    });
    return {
      op: 'rotation',
      by: is,
      branches,
      shown,
      seed: is === 'shuffle' ? layout.declare('shown', 'seed', INT32) : undefined,
    };
  }

  private valueOf(mark: ValueMark): Piece {
    const { layout, binding } = this.context;
    if (mark.is === 'unknown') return mark.written;
    if (mark.is === 'player') return { op: 'player' };
    if (mark.is !== 'counter') {
      const before = this.text.slice(0, mark.start).replace(/\{(?!counter:|player|\$)[^{}]*\}/g, '');
      const thing = binding[`$${mark.is}`];
      return thing === NOT_HERE
        ? layout.language.word('thing.that')
        : { op: 'thing', thing, capitalised: BEFORE_A_SENTENCE.test(before) };
    }
    const variable = layout.find('counter', mark.expression.normalize('NFC'));
    const value: Value = variable ? { op: 'variable', variable } : this.context.value(mark.expression);
    const names = value.op === 'variable' ? layout.valueNames(value.variable) : undefined;
    return { op: 'counter', value, width: mark.width, names };
  }
}
