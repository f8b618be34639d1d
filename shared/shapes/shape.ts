import { z } from 'zod';
import { type FieldInfo, fieldInfo, mappingChecks, type RefInfo, type Rule, text } from '../format/fields.ts';
import type { EntryKind, Path } from '../format/kinds.ts';
import { looseKey } from '../format/kinds.ts';
import type { Complaint } from '../format/problems.ts';
import { entrySchema } from '../format/world/world.ts';
import { type RuleKind, ruleKinds } from '../rules/kinds/catalogue.ts';

/** A schema as plain data: what the loader, the hints, the forms and the reference all walk. */
export type Shape =
  | ({ type: 'text'; prose: boolean; placeholders: boolean } & Pick<FieldInfo, 'wording' | 'asset' | 'namesChoice'>)
  /** `id` declares an entry's id; `phrase` holds `<id>` slots; `command` is a verb, `go` with an exit, or an action's id; `verb` is one that `on` may answer; `test` is an expression that is true or false. */
  | { type: 'id' | 'phrase' | 'command' | 'verb' | 'test' | 'notes' | 'boolean' | 'free' }
  /** Stock messages in a world's own words, by id. */
  | { type: 'messages'; of: Shape }
  | ({ type: 'ref' } & RefInfo)
  | { type: 'number'; whole: boolean; min: number; max: number; usual?: number; orExpression?: boolean }
  | { type: 'choice'; options: readonly string[] }
  | { type: 'list'; of: Shape }
  /** A mapping with keys of the author's own: a room's exits. */
  | { type: 'record'; of: Shape }
  /** One scalar or a list: a story is a text or its variants, a switch is a boolean or conditions. */
  | { type: 'story' | 'switch'; scalar: Shape; list: ListShape }
  | { type: 'condition' | 'effect' }
  | MappingShape;

export type ListShape = Extract<Shape, { type: 'list' }>;

export interface MappingShape {
  type: 'mapping';
  fields: Field[];
  /** The fields by `looseKey`. */
  byKey: ReadonlyMap<string, Field>;
  /** The key that a scalar alone stands for. */
  shorthand?: string;
  check?(value: Rule): Complaint[];
}

export interface Field
  extends Pick<
    FieldInfo,
    | 'default'
    | 'absent'
    | 'staysEmpty'
    | 'onlyFor'
    | 'offFor'
    | 'part'
    | 'since'
    | 'forSeveral'
    | 'forLids'
    | 'defining'
    | 'dispensable'
    | 'neverIfAbsent'
    | 'backstage'
  > {
  key: string;
  description: string;
  required: boolean;
  shape: Shape;
}

function fieldOf(key: string, schema: z.ZodType): Field {
  const optional = schema instanceof z.ZodOptional;
  const { description, ...info } = (optional && fieldInfo.get(schema)) || {};
  const shape = shapeOf(optional ? (schema.unwrap() as z.ZodType) : schema);
  return { ...info, key, description: description ?? schema.description ?? '', required: !optional, shape };
}

function derive(schema: z.ZodType): Shape {
  const info = fieldInfo.get(schema) ?? {};
  if (info.ref) return { type: 'ref', ...info.ref };
  if (info.role === 'story' || info.role === 'switch') {
    const [scalar, list] = (schema as z.ZodUnion<[z.ZodType, z.ZodType]>).options;
    return { type: info.role, scalar: shapeOf(scalar), list: shapeOf(list) as ListShape };
  }
  if (info.orExpression)
    return {
      ...(derive((schema as z.ZodUnion<[z.ZodType]>).options[0]) as Shape & { type: 'number' }),
      orExpression: true,
    };
  if (info.role === 'messages') return { type: info.role, of: shapeOf(text) };
  if (info.role) return { type: info.role };
  if (schema instanceof z.ZodString)
    return {
      type: 'text',
      prose: !!info.prose,
      placeholders: !!info.placeholders,
      wording: info.wording,
      asset: info.asset,
      namesChoice: info.namesChoice,
    };
  if (schema instanceof z.ZodBoolean) return { type: 'boolean' };
  if (schema instanceof z.ZodNumber) {
    return {
      type: 'number',
      whole: schema.isInt,
      min: schema.minValue ?? -Infinity,
      max: schema.maxValue ?? Infinity,
      usual: info.usual,
    };
  }
  if (schema instanceof z.ZodEnum) return { type: 'choice', options: schema.options.map(String) };
  if (schema instanceof z.ZodLazy) return shapeOf(schema.unwrap() as z.ZodType);
  if (schema instanceof z.ZodArray) {
    // Known before its element is, since a choice has a list of choices.
    const list = { type: 'list' } as ListShape;
    shapes.set(schema, list);
    list.of = shapeOf(schema.element as z.ZodType);
    return list;
  }
  if (schema instanceof z.ZodRecord) return { type: 'record', of: shapeOf(schema.valueType as z.ZodType) };
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries(schema.shape).map(([key, inner]) => fieldOf(key, inner));
    const byKey = new Map(fields.map((field) => [looseKey(field.key), field]));
    return {
      type: 'mapping',
      fields,
      byKey,
      shorthand: info.shorthand,
      check: mappingChecks.get(schema) as MappingShape['check'],
    };
  }
  throw new Error(`The world format has no shape for a zod ${schema.def.type}.`);
}

const shapes = new WeakMap<z.ZodType, Shape>();

export function shapeOf(schema: z.ZodType): Shape {
  let shape = shapes.get(schema);
  if (!shape) {
    shape = derive(schema);
    shapes.set(schema, shape);
  }
  return shape;
}

export function entryShape(kind: EntryKind): MappingShape {
  return shapeOf(entrySchema(kind)) as MappingShape;
}

export function ruleShape(kind: RuleKind): MappingShape {
  return shapeOf(kind.schema) as MappingShape;
}

/** The mapping that a value of this shape is: for a condition or an effect, that of its kind. */
export function mappingShapeOf(shape: Shape, value: unknown): MappingShape | undefined {
  if (shape.type === 'mapping') return shape;
  if (shape.type !== 'condition' && shape.type !== 'effect') return undefined;
  const kind = ruleKinds[shape.type].of((value ?? {}) as Rule);
  return kind && ruleShape(kind);
}

/** The shape of the value at a path of an entry's data. The value itself need not exist yet. */
export function shapeAt(kind: EntryKind, data: unknown, path: Path): Shape | undefined {
  let shape: Shape | undefined = entryShape(kind);
  let value = data;
  for (const step of path) {
    if (!shape) return undefined;
    const outer: Shape = 'list' in shape ? shape.list : shape;
    shape = 'of' in outer ? outer.of : mappingShapeOf(outer, value)?.byKey.get(looseKey(String(step)))?.shape;
    value = valueAt(value, [step]);
  }
  return shape;
}

/** The field that the last step of a path is the key of. */
export function fieldAt(kind: EntryKind, data: unknown, path: Path): Field | undefined {
  const outer = path.slice(0, -1);
  const shape = shapeAt(kind, data, outer);
  return shape && mappingShapeOf(shape, valueAt(data, outer))?.byKey.get(looseKey(String(path.at(-1))));
}

export function valueAt(data: unknown, path: Path): unknown {
  let value = data;
  for (const step of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, step)) return undefined;
    value = (value as Record<string | number, unknown>)[step];
  }
  return value;
}
