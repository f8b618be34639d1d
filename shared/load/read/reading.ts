import type { RefInfo, Rule } from '../../format/fields.ts';
import type { Format } from '../../format/formats.ts';
import type { Path } from '../../format/kinds.ts';
import type { NounWord } from '../../format/nouns.ts';
import type { Needs, PartName } from '../../format/parts.ts';
import type { Complaint, Fault, Range } from '../../format/problems.ts';
import type { Field, Shape } from '../../shapes/shape.ts';
import { type Span, spanOf, type Written } from '../yaml/nodes.ts';

/** One place where an entry names another. */
export interface Ref extends RefInfo {
  id: string;
  path: Path;
  /** The key that it is written under: `hasItem`, `to`, `items`, `phrases`. */
  via: string;
  /** The mapping that holds that key: the condition, the effect, the exit, the entry. */
  owner: Rule;
  /**
   * Set when it is not a whole value. A `slot` is `<id>` in a phrase, and names an NPC if no item has that id.
   * A `placeholder` is in a mark of a text, and an `expression` in any other expression.
   * A `command` is an entry of `only` or `except`, and a `verb` one of `on`. These name an action only if one has that id.
   */
  form?: 'slot' | 'placeholder' | 'expression' | 'command' | 'verb';
  /** The whole scalar, or the id inside it. */
  span: Span;
  /** For an id inside a value's text: where it is there, and all that can't do without it, such as its mark. */
  inner?: { id: Range; whole: Range /** What then takes the place of that. By default nothing. */; standIn?: string };
  onlyIn?: Format;
}

/** An expression, which can be checked only once the world's counters are known. */
export interface WrittenExpression extends Pick<Ref, 'path' | 'via' | 'owner' | 'span'> {
  /** The value's whole text, and the expression's place in it. */
  typed: string;
  range: Range;
  /** The mark that it stands in, if it is in a text. */
  mark?: Range;
  isTest: boolean;
  isInEffect: boolean;
}

/** Where some of a value's text is written. Escapes may hide that, and then it is the whole value. */
export function spanWithin(whole: Span, typed: string, { start, end }: Range): Span {
  const [source, part] = [whole.stretch.text.slice(whole.start, whole.end), typed.slice(start, end)];
  // A block's first line may have a comment, and is no part of its text.
  let found = /^[|>].*/.exec(source)?.[0].length ?? -1;
  for (let at = typed.indexOf(part); part && at >= 0 && at <= start; at = typed.indexOf(part, at + 1)) {
    found = source.indexOf(part, found + 1);
    if (found < 0) break;
  }
  return found < 0 ? whole : { ...whole, start: whole.start + found, end: whole.start + found + part.length };
}

/** The fault, in a world of format 1, of what came with format 2. */
export function needsFormat2(code: Fault['code'], what: string): Fault {
  const message = `${what} needs "format: 2" in game.yaml. "worldwright upgrade" sets that, and keeps the rest as it plays.`;
  return { code, message, upgrade: true, onlyIn: 1 };
}

/** The key that a value is written under, and the mapping that holds it. */
export interface Holder {
  key: string;
  owner: Rule;
  ownerAt: Written;
}

/** Where a value is written. */
export interface Mark {
  path: Path;
  shape: Shape;
  field?: Field;
  key?: Span;
  value: Span;
  /** The alias in the entry's own text through which it is reached. */
  alias?: Span;
}

export interface PartUse {
  part: PartName;
  key: string;
  span: Span;
}

export function partOffFault({ part, key }: PartUse): Fault {
  const message = `"${key}" belongs to ${part}, which this world has not turned on. Add "${part}: {}" to game.yaml.`;
  return { code: 'part-off', message, part };
}

/** What reading one entry finds besides its data. */
export class Reading {
  readonly refs: Ref[] = [];
  readonly ids: { id: string; path: Path; span: Span; whole: Span }[] = [];
  readonly faults: (Fault & { span: Span })[] = [];
  /** Text that YAML drops, and what one format refuses. These leave their value read, and so excuse no other finding. */
  readonly losses: (Fault & { span: Span })[] = [];
  /** Faults known only by their path. They are rare, so their place is looked up afterwards. */
  readonly complaints: Complaint[] = [];
  /** The keys and rules that belong to an optional part. Most entries have none. */
  partUses: PartUse[] | undefined;
  expressions: WrittenExpression[] | undefined;
  /** Where `$noun` and `$second` stand. */
  nounUses: { word: NounWord; path: Path; span: Span }[] | undefined;
  /** That of the rule in hand. */
  family: 'condition' | 'effect' | undefined;
  readonly path: (string | number)[] = [];

  /** @param marks Filled with the place of every value, when given. */
  constructor(readonly marks?: Mark[]) {}

  /** Notes a key or a rule that not every world may have. */
  uses({ part, since }: Needs, key: string, at: Written): void {
    if (since === 2) this.losses.push({ ...needsFormat2('unknown-key', `"${key}"`), span: spanOf(at) });
    if (!part) return;
    this.partUses ??= [];
    this.partUses.push({ part, key, span: spanOf(at) });
  }

  usesNoun(word: NounWord, span: Span): void {
    this.nounUses ??= [];
    this.nounUses.push({ word, path: [...this.path], span });
  }

  usesExpression(expression: Omit<WrittenExpression, 'path' | 'isInEffect'>): void {
    this.expressions ??= [];
    this.expressions.push({
      ...expression,
      path: [...this.path],
      isInEffect: this.family === 'effect' && !expression.mark,
    });
  }

  fault(at: Written, fault: Fault): undefined {
    this.faults.push({ ...fault, span: spanOf(at) });
    return undefined;
  }
}

function startsWith(path: Path, prefix: Path): boolean {
  return prefix.length <= path.length && prefix.every((step, i) => step === path[i]);
}

/** The mark of the value at a path, or else of the nearest value around it. */
export function nearestMark<M extends { path: Path }>(marks: readonly M[], path: Path): M | undefined {
  let best: M | undefined;
  for (const mark of marks) {
    if (startsWith(path, mark.path) && mark.path.length > (best?.path.length ?? -1)) best = mark;
  }
  return best;
}
