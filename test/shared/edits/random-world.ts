import { LIST_KINDS, LIST_NAMES } from '../../../shared/format/kinds.ts';
import { ruleKinds } from '../../../shared/rules/kinds/catalogue.ts';
import { entryShape, mappingShapeOf, ruleShape } from '../../../shared/shapes/shape.ts';

/** Choices that follow from one seed, so that a failing run is one number. */
export function dice(seed) {
  let state = seed;
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let t = Math.imul(state ^ (state >>> 15), 1 | state);
    t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
  const below = (n) => Math.floor(next() * n);
  return { below, chance: (p) => next() < p, pick: (list) => list[below(list.length)] };
}

export const IDS = ['hall', '塔', 'a.b', '007', '__proto__', 'no'];
export const LABELS = ['north', 'up', 'row out, far', '12', 'constructor', 'x: y'];
const TEXTS = [
  'Plain words',
  'Act 1: Dawn',
  'It\'s "quoted", # not a comment',
  '- dash',
  '[a, b]',
  '*star',
  'null',
  ' padded ',
  '',
  'Two\nlines',
  'Ends in a line end\n',
  'First paragraph.\n\nSecond one, after a gap.',
  'Oil: {counter:hall} and {counter:a.b}',
  'Башня 🗼\ttab',
  'A long stretch of prose that goes on well past the width of any line, so that it has to be folded over several of them, and then a few more words.',
];

/** A value of any shape, as the loader would give it. */
export function randomValue(d, shape, depth = 0) {
  const some = (make) => Array.from({ length: 1 + d.below(depth > 3 ? 1 : 3) }, make);
  switch (shape.type) {
    case 'id':
    case 'ref':
    case 'command':
      return d.pick(IDS);
    case 'phrase':
      return `ring <${d.pick(IDS)}>${d.pick(['', ' twice', ` with <${d.pick(IDS)}>`])}`;
    case 'text':
    case 'notes':
      return shape.asset ? { image: 'a b.png', sound: '塔.ogg' }[shape.asset] : d.pick(TEXTS);
    case 'boolean':
      return d.chance(0.5);
    case 'number':
      return Math.max(shape.min, 1 + d.below(5));
    case 'choice':
      return d.pick(shape.options);
    case 'story':
    case 'switch':
      return randomValue(d, d.chance(0.7) ? shape.scalar : shape.list, depth);
    case 'list':
      return some(() => randomValue(d, shape.of, depth + 1));
    case 'messages':
      return { 'wait.done': d.pick(['You wait.', 'So: no # matter']) };
    case 'record':
      return Object.fromEntries(some(() => [d.pick(LABELS), randomValue(d, shape.of, depth + 1)]));
    case 'condition':
    case 'effect': {
      const flat = ({ fields }) => fields.every((field) => !field.required || field.shape.type !== 'list');
      return randomValue(
        d,
        d.pick(
          ruleKinds[shape.type].all
            .filter(({ since }) => !since)
            .map(ruleShape)
            .filter((each) => depth < 3 || flat(each)),
        ),
        depth,
      );
    }
    default: {
      const share = Math.min(0.5, 3 / shape.fields.length) / (1 + depth / 2);
      const fields = shape.fields.filter(
        ({ key, required, since }) =>
          required || key === (shape.shorthand ?? 'instructions') || (key !== 'format' && !since && d.chance(share)),
      );
      return Object.fromEntries(fields.map((field) => [field.key, randomValue(d, field.shape, depth + 1)]));
    }
  }
}

export function randomEntries(d, kind) {
  const first = d.below(IDS.length);
  return Array.from({ length: 1 + d.below(3) }, (_, i) => ({
    ...randomValue(d, entryShape(kind)),
    id: IDS[(first + i) % IDS.length],
  }));
}

/** Writes data as YAML in any of the ways that people do, with numbered comments. */
export class Scribe {
  comments = 0;

  constructor(private readonly d) {}

  file(value, shape, listName?) {
    const { d } = this;
    Object.assign(this, {
      step: d.pick([2, 2, 4]),
      dash: d.pick([0, 2, 4]),
      anchors: [],
      sharing: d.pick([0, 0, 0.3]),
    });
    let text: string;
    if (d.chance(0.1)) text = JSON.stringify(value, null, d.pick([0, 2, 4]));
    else if (listName && d.chance(0.2)) text = `${listName}:${this.value(value, shape, 0, 'key', true)}`;
    else if (d.chance(0.1) || Object.keys(value).length === 0) text = this.flow(value, shape, 0, true);
    else text = this.block(value, shape, 0);
    const whole =
      d.pick(['', '', '---\n', `${this.comment()}\n`]) + text + d.pick(['', '\n', '\n', `\n\n${this.comment()}`]);
    return d.chance(0.25) ? whole.replaceAll('\n', '\r\n') : whole;
  }

  private comment() {
    return `# note ${++this.comments}.`;
  }

  private trailing() {
    return this.d.chance(0.12) ? ` ${this.comment()}` : '';
  }

  private parts(value, shape) {
    const outer = shape.list ?? shape;
    if (Array.isArray(value)) return value.map((item) => [undefined, item, outer.of]);
    const fields = mappingShapeOf(outer, value)?.fields;
    return Object.entries(value).map(([key, each]) => [
      fields && this.d.chance(0.04) ? key.toUpperCase() : this.scalar(key, true),
      each,
      outer.of ?? fields.find((field) => field.key === key).shape,
    ]);
  }

  /** One element alone, or the one scalar that stands for a mapping. */
  private shortened(value, shape, inList) {
    if (this.d.chance(0.5)) return [value, shape];
    if (shape.type === 'list' && value.length === 1 && !inList) return this.shortened(value[0], shape.of, false);
    const mapping = typeof value === 'object' && !Array.isArray(value) && mappingShapeOf(shape, value);
    if (!mapping || String(Object.keys(value)) !== mapping.shorthand) return [value, shape];
    return [value[mapping.shorthand], { type: 'text' }];
  }

  private scalar(value, inFlow) {
    if (typeof value !== 'string') return String(value);
    const plain =
      /^[\p{L}\d_][\p{L}\d_.<> ]*$/u.test(value) && !/ $|^null$/.test(value) && (!inFlow || value.length < 99);
    if (plain && this.d.chance(0.8)) return value;
    return !/[\n\t]/.test(value) && this.d.chance(0.5) ? `'${value.replaceAll("'", "''")}'` : JSON.stringify(value);
  }

  /** An alias for what was written before, or `write` with perhaps an anchor. */
  private shared(value, shape, write) {
    const json = JSON.stringify(value);
    const known = this.anchors.find(
      (anchor) => anchor.json === json && (anchor.shape === shape || typeof value === 'string'),
    );
    if (known && this.d.chance(0.8)) return `*${known.name} `;
    if (!this.d.chance(this.sharing)) return write('');
    const name = `n${this.d.below(1e9)}`;
    const text = write(`&${name}`);
    this.anchors.push({ json, value, shape, name });
    return text;
  }

  private flow(given, givenShape, column, whole = false) {
    const { d } = this;
    const [value, shape] = whole ? [given, givenShape] : this.shortened(given, givenShape, false);
    return this.shared(
      value,
      shape,
      (anchor) => (anchor && `${anchor} `) + this.bareFlow(value, shape, column, d.chance(0.2)),
    );
  }

  private bareFlow(value, shape, column, spread) {
    if (typeof value !== 'object') return this.scalar(value, true);
    const inner = ' '.repeat(column + 2);
    const [open, close] = Array.isArray(value) ? '[]' : '{}';
    const parts = this.parts(value, shape).map(([key, each, of]) => {
      const text = `${key === undefined ? '' : `${key}: `}${this.flow(each, of, column + 2)}`;
      const isPair = key === undefined && /^\{ ?\w+: \w+ ?\}$/.test(text) && this.d.chance(0.4);
      return isPair ? text.slice(1, -1).trim() : text;
    });
    if (!spread || parts.length === 0) return open + parts.join(', ') + close;
    const comma = (i) => (i < parts.length - 1 || this.d.chance(0.3) ? ',' : '');
    return `${open}${this.trailing()}\n${parts.map((part, i) => inner + part + comma(i) + this.trailing()).join('\n')}\n${inner}${close}`;
  }

  private value(given, givenShape, column, after, whole = false) {
    const { d } = this;
    const [value, shape] = whole ? [given, givenShape] : this.shortened(given, givenShape, after === 'dash');
    const text = this.shared(value, shape, (name) => {
      const anchor = name && ` ${name}`;
      if (typeof value === 'string' && /^\S[^\t]*[^ ]$/.test(value) && d.chance(0.3)) {
        const folds = !value.trimEnd().includes('\n');
        const lines = folds ? value.trimEnd().match(/\S.{0,40}(?= |$)/g) : value.trimEnd().split('\n');
        const body = lines.map((line) => line && ' '.repeat(column + this.step) + line).join('\n');
        return `${anchor} ${folds ? '>' : '|'}${value.endsWith('\n') ? '' : '-'}${this.trailing()}\n${body}`;
      }
      if (typeof value !== 'object' || Object.keys(value).length === 0 || d.chance(0.25))
        return `${anchor} ${this.bareFlow(value, shape, column, d.chance(0.2))}${this.trailing()}`;
      if (after === 'dash' && !anchor && d.chance(0.9)) return ` ${this.block(value, shape, column + 2)}`;
      const inner = column + (Array.isArray(value) ? this.dash : this.step);
      return `${anchor}${this.trailing()}\n${' '.repeat(inner)}${this.block(value, shape, inner)}`;
    });
    return text.startsWith('*') ? ` ${text.trim()}${this.trailing()}` : text;
  }

  private block(value, shape, column) {
    const { d } = this;
    const pad = ' '.repeat(column);
    const base =
      !Array.isArray(value) &&
      this.anchors.find((anchor) => anchor.shape === shape && shape.type === 'mapping' && anchor.json[0] === '{');
    const differs = ([key, each]) => !base || JSON.stringify(each) !== JSON.stringify(base.value[key]);
    const own = base ? Object.fromEntries(Object.entries(value).filter(differs)) : value;
    const lines = this.parts(own, shape).map(([key, each, of]) =>
      key === undefined ? `-${this.value(each, of, column, 'dash')}` : `${key}:${this.value(each, of, column, 'key')}`,
    );
    if (base)
      lines.unshift(
        `<<: *${base.name}`,
        ...Object.keys(base.value)
          .filter((key) => !(key in value))
          .map((key) => `${key}:`),
      );
    const between = () =>
      (d.chance(0.1) ? '\n' : '') + (d.chance(0.1) ? `${d.pick([pad, ''])}${this.comment()}\n` : '');
    return lines.map((line, i) => (i ? `\n${between()}${pad}` : '') + line).join('');
  }
}

export const FORMAT_1_KINDS = LIST_KINDS.filter((kind) => kind !== 'scene');

/** Its data, and its files. It has the right shapes, but need not play. */
export function randomWorld(d) {
  const scribe = new Scribe(d);
  const { flags: _flags, counters: _counters, ...game } = randomValue(d, entryShape('game'));
  const world = {
    scenes: [],
    game: { ...game, flags: randomEntries(d, 'flag'), counters: randomEntries(d, 'counter') },
  };
  const texts = { 'game.yaml': scribe.file(world.game, entryShape('game')) };
  for (const kind of FORMAT_1_KINDS) {
    const name = LIST_NAMES[kind];
    const entries = kind === 'room' || d.chance(0.4) ? randomEntries(d, kind) : [];
    world[name] = entries;
    const cut = d.chance(0.2) ? d.below(entries.length) : entries.length;
    const write = (part) => scribe.file(part, { type: 'list', of: entryShape(kind) }, name);
    if (cut > 0) texts[d.pick([`${name}.yaml`, `${name.toUpperCase()}.yml`])] = write(entries.slice(0, cut));
    else if (d.chance(0.5))
      texts[`${name}.yaml`] = d.pick(['', '# note 0.', '[]\n', `${name}:\n`, '---\n', `${name}: []`]);
    if (cut < entries.length) texts[`${name}/more.yaml`] = write(entries.slice(cut));
  }
  return { world, texts };
}
