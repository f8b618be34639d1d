import { capitalised } from '../../shared/common/wording.ts';
import { type EntryKind, kindWord, LIST_KINDS, LIST_NAMES } from '../../shared/format/kinds.ts';
import { PART_NAMES, type PartName, partAt, partOfKind } from '../../shared/format/parts.ts';
import { PROBLEM_CODES } from '../../shared/format/problems.ts';
import { playtestSchema } from '../../shared/format/schemas/playtest.ts';
import { type RuleFamily, type RuleKind, ruleKinds } from '../../shared/rules/kinds/catalogue.ts';
import {
  entryShape,
  type Field,
  type MappingShape,
  ruleShape,
  type Shape,
  shapeOf,
} from '../../shared/shapes/shape.ts';

/** A bound this far out is only the size of the number's store. */
const UNBOUNDED = 2 ** 31 - 1;
/** The narrator's default notes are whole paragraphs, which the inspector shows. */
const LONGEST_DEFAULT = 60;
/** Every entry has these, so the introduction tells of them once. */
const COMMON_KEYS = ['id', 'notes'];

const code = (text: unknown): string => `\`${text}\``;
const escaped = (text: string): string => text.replace(/[|<*]/g, '\\$&');

function numberInWords({ whole, min, max }: Extract<Shape, { type: 'number' }>): string {
  const [low, high] = [min, max].map((bound) => Math.abs(bound) < UNBOUNDED && bound.toLocaleString('en'));
  const range = low && high ? `, ${low} to ${high}` : low ? `, from ${low}` : high ? `, up to ${high}` : '';
  return `${whole ? 'integer' : 'number'}${range}`;
}

function valueInWords(shape: Shape): string {
  switch (shape.type) {
    case 'text':
      return shape.asset ? `${shape.asset} file` : 'text';
    case 'story':
      return 'text or variants';
    case 'switch':
      return 'boolean or conditions';
    case 'ref':
      return `${kindWord(shape.kind)}${shape.orNpc ? ' or NPC' : ''} id${shape.orText ? ', or text' : ''}`;
    case 'test':
      return 'expression';
    case 'number':
      return numberInWords(shape) + (shape.orExpression ? ', or expression' : '');
    case 'choice':
      return shape.options.map(code).join(', ');
    case 'list':
      if (shape.of.type === 'condition' || shape.of.type === 'effect') return `${shape.of.type}s`;
      return shape.of.type === 'mapping' ? 'list' : `list: ${valueInWords(shape.of)}`;
    case 'messages':
      return 'mapping, by message id';
    case 'record':
      return 'mapping, by your own labels';
    case 'free':
      return 'any';
    default:
      return shape.type;
  }
}

function mappingIn(shape: Shape): MappingShape | undefined {
  if (shape.type === 'mapping') return shape;
  return 'of' in shape ? mappingIn(shape.of) : undefined;
}

function defaultInWords({ required, default: value, absent }: Field): string {
  if (required) return 'required';
  if (value === undefined) return escaped(absent ?? '');
  return String(value).length > LONGEST_DEFAULT ? 'a built-in text' : code(value);
}

/** One page's tables. A mapping that several keys hold is listed under the first. */
class Tables {
  private readonly listedUnder = new Map<string, { path: string; section: string }>();
  private section = '';

  constructor(private readonly part: PartName | undefined) {}

  ofFields(section: string, fields: Field[]): string {
    this.section = section;
    return table(
      'Key',
      fields.flatMap((field) => this.rows(field, field.key, code(field.key))),
    );
  }

  ofRules(family: RuleFamily): string {
    this.section = `${capitalised(family)}s`;
    const kinds = (ruleKinds[family].all as readonly RuleKind[]).filter(({ part }) => part === this.part);
    const rows = kinds.flatMap((kind) =>
      ruleShape(kind).fields.flatMap((field) =>
        field.key === kind.key
          ? this.rows({ ...field, required: false }, field.key, `**${code(field.key)}**`)
          : this.rows(field, field.key, `+ ${code(field.key)}`),
      ),
    );
    return table(capitalised(family), rows);
  }

  private rows(field: Field, path: string, label: string): string[][] {
    const inner = mappingIn(field.shape);
    const signature = JSON.stringify(inner?.fields.map(({ key, description }) => [key, description]));
    const earlier = this.listedUnder.get(signature);
    const meaning = [
      escaped(field.description),
      field.onlyFor && `Only for ${field.onlyFor.map(code).join(', ')}.`,
      inner?.shorthand && `A value alone stands for its ${code(inner.shorthand)}.`,
      earlier &&
        `Its keys are those of ${code(earlier.path)}${earlier.section === this.section ? '' : ` in ${earlier.section}`}.`,
    ];
    const row = [label, valueInWords(field.shape), defaultInWords(field), meaning.filter(Boolean).join(' ')];
    if (!inner || earlier) return [row];
    this.listedUnder.set(signature, { path, section: this.section });
    const below = inner.fields.filter(({ key, part }) => key !== 'notes' && (!part || part === this.part));
    return [row, ...below.flatMap((next) => this.rows(next, `${path}.${next.key}`, code(`${path}.${next.key}`)))];
  }
}

function table(first: string, rows: string[][]): string {
  return [[first, 'Value', 'Default', 'Meaning'], ['---', '---', '---', '---'], ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

function kindSection(kind: EntryKind, part: PartName | undefined, tables: Tables): string[] {
  const own = partOfKind(kind);
  const fields = entryShape(kind).fields.filter(
    (field) => !COMMON_KEYS.includes(field.key) && (field.part ?? partAt(kind, [field.key]) ?? own) === part,
  );
  if (fields.length === 0) return [];
  const name = kind in LIST_NAMES ? LIST_NAMES[kind as keyof typeof LIST_NAMES] : kind;
  return [
    `## ${name}.yaml`,
    ...(own === part ? [] : ['More keys, beside the usual ones.']),
    tables.ofFields(`${name}.yaml`, fields),
  ];
}

function problemCodes(): string[] {
  const codes = (severity: string): string =>
    Object.entries(PROBLEM_CODES)
      .flatMap(([name, its]) => (its === severity ? code(name) : []))
      .join(' ');
  return [
    '## Problem codes',
    'Every problem has a file, a line, a column and one of these codes. Codes are never renamed.',
    `Errors: ${codes('error')}`,
    `Warnings: ${codes('warning')}`,
  ];
}

const INTRODUCTION = `Every key, condition and effect. [The world format](world-format.md) has the rules that they follow, and the optional parts have
their own pages: ${PART_NAMES.map((part) => `[${part}](reference-${part}.md)`).join(' and ')}.

- Every entry of a list file has an \`id\`. Each, and \`game.yaml\`, may have \`notes\`, which players never see.
- \`stages.when\` is the key \`when\` inside \`stages\`, or inside each of its elements.
- This is format 2. [Format 1](format-1.md#what-format-1-lacks) lacks some of it.
- *Text or variants* is a text, or a list of \`{ when, text }\` of which the first that holds is shown.
- A condition or an effect is a mapping: its bold key, and any of the \`+\` keys under it, as in \`{ counter: oil, atLeast: 2 }\`.`;

function page(part: PartName | undefined): string {
  const tables = new Tables(part);
  const blocks = [
    '<!-- Written by `npm run reference` from the definitions in shared/. Change those, not this. -->',
    part ? `# Reference: ${part}` : '# Reference',
    part
      ? `What this optional part adds to [the reference](reference.md), which says how to read the tables. Its rules are on [its own page](${part}.md).`
      : INTRODUCTION,
    ...(['game', ...LIST_KINDS] as const).flatMap((kind) => kindSection(kind, part, tables)),
    '## Conditions',
    tables.ofRules('condition'),
    '## Effects',
    tables.ofRules('effect'),
  ];
  if (!part) {
    const playtest = (shapeOf(playtestSchema) as MappingShape).fields;
    blocks.push(
      '## A saved playtest',
      'One file under `playtests/`.',
      tables.ofFields('a playtest', playtest),
      ...problemCodes(),
    );
  }
  return `${blocks.join('\n\n')}\n`;
}

/** The generated pages of the manual, by their names in docs/. */
export function referencePages(): Record<string, string> {
  return Object.fromEntries(
    [undefined, ...PART_NAMES].map((part) => [part ? `reference-${part}.md` : 'reference.md', page(part)]),
  );
}
