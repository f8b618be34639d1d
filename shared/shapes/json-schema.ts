import { type EntryKind, ID_PATTERN, LIST_KINDS, LIST_NAMES } from '../format/kinds.ts';
import { ruleKinds } from '../rules/kinds/catalogue.ts';
import { entryShape, type MappingShape, ruleShape, type Shape } from './shape.ts';

export type JsonSchema = Record<string, unknown>;

const SCALAR = { type: ['string', 'number', 'boolean'] };
const BOOLEAN_WORDS = ['yes', 'no', 'on', 'off'].flatMap((word) => [
  word,
  word.toUpperCase(),
  word[0]!.toUpperCase() + word.slice(1),
]);

/** The mappings that are items of lists. A list names its item twice, and a choice has choices, so each is defined once. */
type Items = Map<Shape, { name: string; schema?: JsonSchema }>;

function ofItem(shape: Shape, items: Items): JsonSchema {
  if (shape.type !== 'mapping') return ofShape(shape, items);
  if (!items.has(shape)) {
    items.set(shape, { name: `item${items.size + 1}` });
    items.get(shape)!.schema = ofShape(shape, items);
  }
  return { $ref: `#/definitions/${items.get(shape)!.name}` };
}

function ofMapping({ fields, shorthand }: MappingShape, items: Items): JsonSchema {
  const properties: Record<string, JsonSchema> = { notes: { description: 'Your own notes. Players never see them.' } };
  for (const field of fields) {
    const value = ofShape(field.shape, items);
    properties[field.key] = {
      description: field.description,
      ...(field.default !== undefined && { default: field.default }),
      anyOf: field.required ? [value] : [value, { type: 'null' }],
    };
  }
  const required = fields.filter((field) => field.required).map((field) => field.key);
  const whole = {
    type: 'object',
    properties,
    required,
    patternProperties: { '^(x-|<<$)': {} },
    additionalProperties: false,
  };
  const short = fields.find((field) => field.key === shorthand);
  return short ? { anyOf: [whole, ofShape(short.shape, items)] } : whole;
}

// zod's own converter describes the written-out data, and would reject the short forms that authors type.
function ofShape(shape: Shape, items: Items): JsonSchema {
  switch (shape.type) {
    case 'mapping':
      return ofMapping(shape, items);
    case 'list': {
      const item = ofItem(shape.of, items);
      return { anyOf: [{ type: 'array', items: item }, item] };
    }
    case 'messages':
      return { type: 'object', additionalProperties: { type: 'string' } };
    case 'record':
      return { type: 'object', additionalProperties: { anyOf: [ofShape(shape.of, items), { type: 'null' }] } };
    case 'story':
    case 'switch':
      return { anyOf: [ofShape(shape.scalar, items), ofShape(shape.list, items)] };
    case 'condition':
    case 'effect':
      return { $ref: `#/definitions/${shape.type}` };
    case 'boolean':
      return { anyOf: [{ type: 'boolean' }, { enum: BOOLEAN_WORDS }] };
    case 'number': {
      const number = { type: shape.whole ? 'integer' : 'number', minimum: shape.min, maximum: shape.max };
      if (shape.orExpression) return { anyOf: [number, { type: 'string' }] };
      return { anyOf: [number, { type: 'string', pattern: '^\\s*[-+]?[0-9.]+\\s*$' }] };
    }
    case 'choice':
      return { enum: shape.options };
    case 'id':
      return { ...SCALAR, $comment: `Matches ${ID_PATTERN.source}` };
    case 'notes':
    case 'free':
      return {};
    default:
      return SCALAR;
  }
}

/** The names that `jsonSchema` knows: those of the files, without `.yaml`. */
export const SCHEMA_NAMES: readonly string[] = ['game', ...LIST_KINDS.map((kind) => LIST_NAMES[kind])];

function ofFile(kind: EntryKind, name: string, items: Items): JsonSchema {
  if (kind === 'game') return ofMapping(entryShape(kind), items);
  const list = { type: ['array', 'null'], items: ofMapping(entryShape(kind), items) };
  return {
    anyOf: [list, { type: 'object', properties: { [name]: list }, required: [name], additionalProperties: false }],
  };
}

/**
 * The JSON Schema of one file, named by its kind or its list (`room`, `rooms`), or undefined for an unknown name.
 * With no name, that of a whole world as one mapping, by file.
 */
export function jsonSchema(name?: string): JsonSchema | undefined {
  const files = (['game', ...LIST_KINDS] as const).map((kind, i) => ({ kind, list: SCHEMA_NAMES[i]! }));
  const wanted = name?.toLowerCase().replace(/\.ya?ml$/, '');
  const file = files.find(({ kind, list }) => wanted === kind || wanted === list);
  if (name !== undefined && !file) return undefined;
  const items: Items = new Map();
  const rules = (family: 'condition' | 'effect'): JsonSchema => ({
    anyOf: ruleKinds[family].all.map((kind) => ofMapping(ruleShape(kind), items)),
  });
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: file ? `Worldwright ${file.list}.yaml` : 'Worldwright world',
    ...(file
      ? ofFile(file.kind, file.list, items)
      : {
          type: 'object',
          properties: Object.fromEntries(files.map(({ kind, list }) => [list, ofFile(kind, list, items)])),
        }),
    definitions: {
      condition: rules('condition'),
      effect: rules('effect'),
      ...Object.fromEntries([...items.values()].map((item) => [item.name, item.schema])),
    },
  };
}
