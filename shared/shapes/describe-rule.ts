import { plainText, type Rule, type Story } from '../format/fields.ts';
import { keyInWords, type NameOf } from '../format/kinds.ts';
import { isNounWord, STAND_INS } from '../format/nouns.ts';
import { quotedProse } from '../format/problems.ts';
import { choiceKey } from '../format/schemas/choices.ts';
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

/** A choice is known by its words, where they can be had. */
function promptIn(rule: Rule, { key, shape }: Field, { nameOf }: Options): string | undefined {
  if (shape.type !== 'text' || !shape.namesChoice) return undefined;
  const asked = choiceKey(String(rule.in), String(rule[key]));
  const prompt = nameOf?.('scene', asked) ?? asked;
  return prompt === asked ? undefined : quotedProse(prompt);
}

/** A condition or an effect in words: "oil is at least 2". */
export function describeRule(family: RuleFamily, rule: Rule, options: Options = {}): string {
  const kind = ruleKinds[family].of(rule);
  if (!kind) return `a faulty ${family}`;
  const { fields } = ruleShape(kind);
  const words = (kind.rephrase?.(rule) ?? kind.sentence)
    .replace(/\[([^\]]*\{(\w+)\}[^\]]*)\]/g, (_, part: string, key: string) => (rule[key] === undefined ? '' : part))
    .replace(/\{(\w+)\}/g, (_, key: string) => {
      const field = fields.find((each) => each.key === key)!;
      return promptIn(rule, field, options) ?? valueInWords(kind, field, rule[key], options);
    });
  return options.headOnly ? words.replace(/:? …$/, '') : words;
}
