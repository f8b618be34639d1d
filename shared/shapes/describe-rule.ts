import { plainText, type Rule, type Story } from '../format/fields.ts';
import { keyInWords, type NameOf } from '../format/kinds.ts';
import { isNounWord, STAND_INS } from '../format/nouns.ts';
import { quotedProse } from '../format/problems.ts';
import { type RuleFamily, type RuleKind, ruleKinds } from '../rules/kinds/catalogue.ts';
import { type Field, ruleShape } from './shape.ts';

interface Options {
  nameOf?: NameOf;
  /** Leave out the conditions and effects inside it, for a view that lists them beneath. */
  headOnly?: boolean;
}

function valueInWords(kind: RuleKind, field: Field, value: unknown, options: Options): string {
  const { shape } = field;
  if (value === undefined) return String(field.default ?? field.absent ?? '…');
  if (isNounWord(value)) return STAND_INS.get(value)!;
  if (shape.type === 'ref') return options.nameOf?.(shape.kind, String(value)) ?? String(value);
  if (shape.type === 'story') return quotedProse(plainText(value as Story) ?? '');
  if (shape.type === 'choice') return keyInWords(String(value));
  if (shape.type !== 'list') return String(value);
  if (kind.listInWords) return kind.listInWords(value, options.nameOf ?? ((_, id) => id));
  if (shape.of.type === 'ref')
    return (value as string[])
      .map((each) => valueInWords(kind, { ...field, shape: shape.of }, each, options))
      .join(', ');
  if (options.headOnly) return '…';
  const family = shape.of.type as RuleFamily;
  const parts = (value as Rule[]).map((inner) => describeRule(family, inner, options));
  return parts.length === 1 ? parts[0]! : `(${parts.join('; ')})`;
}

/** A condition or an effect in words: "oil is at least 2". */
export function describeRule(family: RuleFamily, rule: Rule, options: Options = {}): string {
  const kind = ruleKinds[family].of(rule);
  if (!kind) return `a faulty ${family}`;
  const { fields } = ruleShape(kind);
  const words = (kind.rephrase?.(rule) ?? kind.sentence)
    .replace(/\[([^\]]*\{(\w+)\}[^\]]*)\]/g, (_, part: string, key: string) => (rule[key] === undefined ? '' : part))
    .replace(/\{(\w+)\}/g, (_, key: string) =>
      valueInWords(kind, fields.find((field) => field.key === key)!, rule[key], options),
    );
  return options.headOnly ? words.replace(/:? …$/, '') : words;
}
