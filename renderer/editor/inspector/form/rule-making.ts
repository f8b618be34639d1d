import type { Rule } from '../../../../shared/format/fields.ts';
import type { RuleKind } from '../../../../shared/rules/kinds/catalogue.ts';
import { type Field, type MappingShape, ruleShape, type Shape } from '../../../../shared/shapes/shape.ts';

/** A sentence is words and fields. A part with an `optional` key is left out while that key is not in use. */
export interface Phrase {
  optional?: Field;
  pieces: (string | Field)[];
}

export function phrasesOf(kind: RuleKind): Phrase[] {
  const { fields } = ruleShape(kind);
  const unsaid = fields.filter(({ key }) => !kind.sentence.includes(`{${key}}`));
  const sentence = kind.sentence + unsaid.map(({ key }) => `[ ${key} {${key}}]`).join('');
  return sentence.split(/(\[[^\]]*\])/).map((part) => {
    const isOptional = part.startsWith('[');
    const pieces = (isOptional ? part.slice(1, -1) : part)
      .split(/\{(\w+)\}/)
      .map((piece, i) => (i % 2 ? fields.find(({ key }) => key === piece)! : piece.trim()))
      .filter(Boolean);
    return { pieces, optional: isOptional ? pieces.find((piece) => typeof piece !== 'string') : undefined };
  });
}

function faults(shape: MappingShape, rule: Rule): string[] {
  return (shape.check?.(rule) ?? []).map(({ code }) => code);
}

function startingNumber({ min, max, whole }: Extract<Shape, { type: 'number' }>): number {
  if (max - min > 100) return Math.max(min, 1);
  return whole ? Math.floor((min + max) / 2) : (min + max) / 2;
}

/** The value that needs no choice from the author, if there is one. */
export function startingValue(shape: Shape): unknown {
  if (shape.type === 'number') return shape.usual ?? startingNumber(shape);
  if (shape.type === 'choice') return shape.options[0];
  if (shape.type === 'list') return [];
  if (shape.type === 'mapping') return startingMapping(shape);
  return shape.type === 'boolean'
    ? true
    : shape.type === 'ref' ||
        shape.type === 'test' ||
        shape.type === 'id' ||
        ('namesChoice' in shape && shape.namesChoice)
      ? undefined
      : '';
}

export function startingMapping(shape: MappingShape): Rule {
  const rule = Object.fromEntries(
    shape.fields.filter(({ required }) => required).map((field) => [field.key, startingValue(field.shape)]),
  );
  const bound = shape.fields.find((field) => !field.required && field.shape.type === 'number');
  return bound && faults(shape, rule).length ? { ...rule, [bound.key]: startingValue(bound.shape) } : rule;
}

/** Whether it can be written: nothing is missing, and no list of conditions is empty and so always true. */
export function isComplete(shape: MappingShape, rule: Rule): boolean {
  const isGiven = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : value !== undefined);
  return shape.fields.every(({ key, required }) => !required || isGiven(rule[key])) && faults(shape, rule).length === 0;
}

/** The key that must go when this one is set, as `to` does for `into`. */
export function rivalOf(shape: MappingShape, rule: Rule, key: string, value: unknown): string | undefined {
  const wanted = { ...rule, [key]: value };
  if (!faults(shape, wanted).includes('conflicting-keys')) return undefined;
  return shape.fields.find(
    (field) =>
      field.key !== key && !field.required && faults(shape, { ...wanted, [field.key]: undefined }).length === 0,
  )?.key;
}

export function canDoWithout(shape: MappingShape, rule: Rule, key: string): boolean {
  return faults(shape, { ...rule, [key]: undefined }).length <= faults(shape, rule).length;
}

/** The rule as another kind that takes the same values: `flag` as `notFlag`. Undefined where that kind doesn't. */
export function recast(rule: Rule, from: RuleKind, to: RuleKind): Rule | undefined {
  const takes = (kind: RuleKind): string => {
    const { shape } = ruleShape(kind).fields.find(({ key }) => key === kind.key)!;
    return shape.type === 'ref' ? shape.kind : shape.type === 'list' ? shape.of.type : kind.key;
  };
  if (from === to || takes(from) !== takes(to)) return undefined;
  const other = { ...startingMapping(ruleShape(to)), [to.key]: rule[from.key] };
  return isComplete(ruleShape(to), other) ? other : undefined;
}

/** What `setCounter` must set a counter to once that is chosen, where its value so far won't do. */
export function valueToSet({ to }: Rule, counter: Rule | undefined, before: Rule | undefined): unknown {
  const values = counter?.values as string[] | undefined;
  if (values) return values.includes(to as string) ? undefined : values[0];
  return before?.values ? 1 : undefined;
}
