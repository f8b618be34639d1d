import { isAlias, isMap, isScalar, isSeq, type ParsedNode, type YAMLMap, type YAMLSeq } from 'yaml';
import type { Path } from '../../format/kinds.ts';
import type { Anchor } from '../../load/yaml/anchors.ts';
import { isNothing, pairsOf, scalarText, type WrittenPair } from '../../load/yaml/nodes.ts';
import { mappingShapeOf, type Shape, valueAt } from '../../shapes/shape.ts';
import type { Splice } from '../edit.ts';
import { Refusal } from '../refusal.ts';
import { ChangingText } from '../splices.ts';
import { insertPart, movePart, removeParts } from '../text/collection-parts.ts';
import { aloneOrList, copyOf, type Form, formOf, NO_VALUE, quoteOf } from '../text/form.ts';
import type { Habits } from '../text/habits.ts';
import { columnOf, spaces } from '../text/lines.ts';
import { inStyleOf, keepingComments, replaceValue } from '../text/replace.ts';
import { type Collection, type Spot, Syntax, spotsIn } from '../text/syntax.ts';
import { writeKey } from '../text/write.ts';
import { afterStep, innerShape, type Step, sameKey } from './data-diff.ts';

/** A value that is written in the stretch: where, and what it is in the data. */
interface Reached {
  spot: Spot;
  shape: Shape;
  path: Path;
  /** A list of one is written as that element here. */
  alone?: boolean;
}

/** One step, with the data before and after it. */
interface Work {
  syntax: Syntax;
  step: Step;
  before: unknown;
  after: unknown;
}

/** Splices that make the step, or that only prepare for it by writing something out. */
type Progress = { made: Splice[] } | { prepared: Splice[] };

export function keyOf(syntax: Syntax, { pair }: Spot): string {
  const { node } = syntax.written(pair!.key);
  return isScalar(node) ? scalarText(node) : '';
}

export function withLineEnds(splices: readonly Splice[], { eol, tabs }: Habits): Splice[] {
  const indented = (text: string): string => (tabs ? text.replace(/\n +/g, (gap) => gap.replaceAll(' ', '\t')) : text);
  return splices.map((splice) => ({ ...splice, text: indented(splice.text).replace(/\r\n?|\n/g, eol) }));
}

/** A part of a file that parses by itself, in which steps are made one after another. */
export class EditableStretch extends ChangingText {
  private parsed: Syntax | undefined;

  constructor(
    text: string,
    private readonly borrowed: ReadonlyMap<string, Anchor | undefined> | undefined,
    private readonly habits: Habits,
    private readonly notify: (notice: string) => void,
  ) {
    super(text);
  }

  get syntax(): Syntax {
    if (this.parsed?.text !== this.text) this.parsed = new Syntax(this.text, this.borrowed);
    return this.parsed;
  }

  /** @param find Where the data is written. It is asked again after each change. */
  make(step: Step, before: unknown, shape: Shape, find: (syntax: Syntax) => Spot): void {
    const after = afterStep(before, step);
    for (let round = 0; round < 4 * step.path.length + 8; round++) {
      const { syntax } = this;
      const progress = this.descend({ syntax, step, before, after }, { spot: find(syntax), shape, path: [] });
      const splices = 'made' in progress ? progress.made : progress.prepared;
      // A move takes its comments along.
      const moves = step.do === 'move' && 'made' in progress;
      this.change(withLineEnds(moves ? splices : keepingComments(syntax, splices), this.habits));
      if ('made' in progress) return;
    }
    throw new Refusal('That value is written in a way that only the YAML editor can change.');
  }

  private rewrite({ syntax, after }: Work, { spot, shape, path, alone }: Reached): Progress {
    const value = valueAt(after, path);
    const wasShort = isScalar(spot.node) && !isNothing(spot.node);
    const staysAlone = shape.type === 'list' && (wasShort || alone) && Array.isArray(value) && value.length === 1;
    const form = staysAlone
      ? formOf(value[0], shape.of, this.habits, true)
      : formOf(value, shape, this.habits, wasShort);
    return { made: [replaceValue(syntax, spot, inStyleOf(form, spot.node, syntax), this.habits)] };
  }

  private descend(work: Work, at: Reached): Progress {
    const { syntax, step, before } = work;
    const { spot, shape, path } = at;
    const { node } = spot;
    const key = step.path[path.length];
    if (isAlias(node)) {
      this.notify(`*${node.source} is now written out here, so that its other users stay as they were.`);
      if (key !== undefined)
        return { prepared: [replaceValue(syntax, spot, copyOf(syntax.written(node)), this.habits)] };
    }
    if (key === undefined || !(isMap(node) || isSeq(node)) || valueAt(before, path) === undefined)
      return this.rewrite(work, at);
    const isLast = path.length === step.path.length - 1;
    if (typeof key === 'string')
      return isMap(node) ? this.inMapping(work, at, node, key, isLast) : this.rewrite(work, at);
    const inner = { shape: innerShape(shape, undefined, key)!, path: [...path, key] };
    if (isSeq(node)) {
      if (isLast && step.do !== 'put') return this.inList(work, at, node, key);
      return this.descend(work, { ...inner, spot: spotsIn(node)[key]! });
    }
    if (!isLast) return this.descend(work, { ...inner, spot });
    return step.do === 'insert' ? { prepared: this.asList(syntax, node) } : this.rewrite(work, at);
  }

  /** Makes a list of a mapping that stands alone. */
  private asList(syntax: Syntax, node: YAMLMap.Parsed): Splice[] {
    const insert = (start: number, text: string): Splice => ({ start, end: start, text });
    const end = syntax.end(node);
    if (node.flow) return [insert(syntax.start(node), '['), insert(end, ']')];
    const start = syntax.contentStart(node);
    const lines = [...syntax.text.slice(start, end).matchAll(/[\r\n](?=[^\r\n])/g)];
    const indented = lines.map(({ index }) => insert(start + index + 1, '  '));
    const props = syntax.propsOf(node);
    if (props.length === 0) return [insert(start, '- '), ...indented];
    // The anchor is the element's, so it moves behind the dash.
    const names = props.map((prop) => syntax.text.slice(prop.start, prop.end)).join(' ');
    return [
      ...props.map((prop) => ({ start: prop.start - 1, end: prop.end, text: '' })),
      insert(start, `- ${names}\n${spaces(columnOf(syntax.text, start) + 2)}`),
      ...indented,
    ];
  }

  private remove(syntax: Syntax, spot: Spot, node: Collection, index: number): Progress {
    if (node.items.length > 1 || (node.flow && !syntax.lacksBraces(node)) || !spot.parent)
      return { made: removeParts(syntax.runOf(node), index) };
    return { made: [replaceValue(syntax, spot, isMap(node) ? { pairs: [] } : { items: [] }, this.habits)] };
  }

  private inList(work: Work, at: Reached, node: YAMLSeq.Parsed, index: number): Progress {
    const { syntax, step } = work;
    if (step.do === 'move') return { made: movePart(syntax.runOf(node), index, step.to) };
    if (step.do !== 'insert') return this.remove(syntax, at.spot, node, index);
    if (node.items.length === 0 && !at.spot.parent?.flow) return this.rewrite(work, at);
    const value = formOf(
      step.value,
      innerShape(at.shape, undefined, index)!,
      this.habits,
      node.items.length > 0 && node.items.every(isScalar),
    );
    return { made: insertPart(syntax.runOf(node), index, { value }, this.habits) };
  }

  private inMapping(work: Work, at: Reached, node: YAMLMap.Parsed, key: string, isLast: boolean): Progress {
    const { syntax, step, before, after } = work;
    const { shape, path } = at;
    const spots = spotsIn(node);
    const indexOf = (name: string): number => spots.findIndex((spot) => sameKey(shape, keyOf(syntax, spot), name));
    const index = indexOf(key);
    const merged = (name: string): WrittenPair | undefined =>
      pairsOf(syntax.written(node), () => {}).find((pair) => pair.merges > 0 && sameKey(shape, pair.key, name));
    const inherited = merged(key)?.value;
    const inner = { shape: innerShape(shape, valueAt(before, path), key)!, path: [...path, key] };
    const add = (name: string, value: Form): Splice[] => {
      const fields = mappingShapeOf(shape, valueAt(before, path))?.fields.map((field) => field.key) ?? [];
      const earlier = Math.max(-1, ...fields.slice(0, Math.max(0, fields.indexOf(name))).map(indexOf));
      const isFirst = fields.includes(name) && fields.some((other) => indexOf(other) === 0);
      return insertPart(
        syntax.runOf(node),
        earlier < 0 && !isFirst ? spots.length : earlier + 1,
        { key: name, value },
        this.habits,
      );
    };
    if (index >= 0 && !(isLast && (step.do === 'drop' || step.do === 'relabel')))
      return this.descend(work, { ...inner, spot: spots[index]!, alone: shape.type === 'record' });
    if (syntax.lacksBraces(node)) return { prepared: this.inBraces(syntax, node) };
    if (index < 0 && inherited) {
      this.notify(
        `"${key}" came from a "<<" merge. It is now written here, so that the merge's other users stay as they were.`,
      );
      const isReplaced = isLast && step.do !== 'relabel';
      return { prepared: add(key, isReplaced ? NO_VALUE : copyOf(inherited)) };
    }
    if (index < 0) {
      if (spots.length === 0 && at.spot.parent && !at.spot.parent.flow) return this.rewrite(work, at);
      const value = valueAt(after, inner.path);
      return { made: add(key, (shape.type === 'record' ? aloneOrList : formOf)(value, inner.shape, this.habits)) };
    }
    const spot = spots[index]!;
    if (step.do === 'relabel') {
      const blank = indexOf(step.to);
      if (blank >= 0 && blank !== index) return { prepared: removeParts(syntax.runOf(node), blank) };
      const old = spot.pair!.key;
      const text = writeKey(step.to, this.habits, !!node.flow, isScalar(old) ? quoteOf(old) : undefined);
      const hides = inherited && !sameKey(shape, key, step.to);
      return { made: [{ start: old.range[0], end: old.range[1], text }, ...(hides ? add(key, NO_VALUE) : [])] };
    }
    // A key with no value counts as absent, and hides the merged one.
    if (inherited) return { made: [replaceValue(syntax, spot, NO_VALUE, this.habits)] };
    return this.remove(syntax, at.spot, node, index);
  }

  private inBraces(syntax: Syntax, node: ParsedNode): Splice[] {
    const pad = this.habits.paddedBraces ? ' ' : '';
    const [only] = spotsIn(node);
    const [start, end] = [syntax.partStart(only!), syntax.partEnd(only!)];
    return [
      { start, end: start, text: `{${pad}` },
      { start: end, end, text: `${pad}}` },
    ];
  }
}
