import type { Rule } from '../../../../shared/format/fields.ts';
import type { Format } from '../../../../shared/format/formats.ts';
import type { Field, MappingShape, Shape } from '../../../../shared/shapes/shape.ts';
import { startingValue } from './rule-making.ts';

const FEWEST_IN_A_GRID = 4;

/** The runs of numbers, such as stats, that are long enough to read best side by side. */
export function gridsOf({ fields }: MappingShape): Field[][] {
  const runs: Field[][] = [[]];
  for (const field of fields) {
    if (field.shape.type === 'number') runs.at(-1)!.push(field);
    else runs.push([]);
  }
  return runs.filter(({ length }) => length >= FEWEST_IN_A_GRID);
}

/** For a mapping that is an id with a few small values, those, the id first. Otherwise none. */
export function columnsOf({ fields, shorthand }: MappingShape): Field[] {
  const head = fields.find(({ key, shape }) => key === shorthand && shape.type === 'ref');
  const cells = fields.filter(({ shape }) => shape.type === 'number' || shape.type === 'choice');
  return head && cells.length > 0 && fields.length - cells.length <= 2 ? [head, ...cells] : [];
}

/** A list of terms that are added up, each of which may be a bare number. */
export function isAmount(shape: Shape): boolean {
  return shape.type === 'list' && shape.of.type === 'mapping' && shape.of.shorthand === 'number';
}

/** In a table with weights, each line's share of the draws, in percent. */
export function sharesOf({ byKey }: MappingShape, rows: readonly Rule[]): number[] | undefined {
  const field = byKey.get('weight');
  if (!field) return undefined;
  const weights = rows.map(({ weight = field.default }) => Number(weight));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => (total ? Math.round((100 * weight) / total) : 0));
}

/** Whether giving this key any value at all would be a problem, with the other keys as they are. */
export function isRuledOut(shape: MappingShape, value: Rule, field: Field, format: Format): boolean {
  const { key, required, shape: inner } = field;
  if (!shape.check || required || value[key] !== undefined) return false;
  if (value.values !== undefined && inner.type === 'number') return true;
  // A number or a boolean may conflict only by the value that is tried here.
  const codes = ['ignored-key', ...(inner.type === 'list' || inner.type === 'choice' ? ['conflicting-keys'] : [])];
  const count = (rule: Rule): number =>
    shape.check!(rule).filter(({ code, onlyIn = format }) => onlyIn === format && codes.includes(code)).length;
  return count({ ...value, [key]: startingValue(inner) }) > count(value);
}

/** What leaving a field out of this mapping means. */
export function defaultIn(value: Rule | undefined, field: Field): Field['default'] {
  return field.offFor && field.offFor === value?.type ? false : field.default;
}

/** A switch that an author asks for only to turn it on. */
export function isOffByDefault(value: Rule, field: Field): boolean {
  return (field.shape.type === 'boolean' || field.shape.type === 'switch') && defaultIn(value, field) === false;
}
