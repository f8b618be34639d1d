import { z } from 'zod';
import type { AssetKind } from './assets.ts';
import type { Format } from './formats.ts';
import { ID_PATTERN, type Kind } from './kinds.ts';
import type { PartName } from './parts.ts';
import type { Complaint, Fault } from './problems.ts';

/** A condition or an effect as written. Its kind's definition in `../rules` gives it a precise type. */
export type Rule = Readonly<Record<string, unknown>>;
export type Condition = Rule;
export type Effect = Rule;

/** What a reference does with its target. */
export type Use = 'reads' | 'writes' | 'places' | 'leads' | 'names';

export interface RefInfo {
  kind: Kind;
  use: Use;
  /** Why this target won't do here. `owner` is the mapping that the reference is written in. */
  misfit?(target: Rule, owner: Rule, world: WorldFacts): Fault | undefined;
  /** It names an NPC, where no item has the id. */
  orNpc?: boolean;
  /** It names a scene, where no room has the id. */
  orScene?: boolean;
  /** This word may stand in its place: `$any` or `$previous`. */
  orWord?: string;
  /** Where no entry has the id, it is plain text. */
  orText?: boolean;
}

/** What a reference's target doesn't say of itself. */
export interface WorldFacts {
  format: Format;
  isDoor(id: string): boolean;
}

/** What zod's own types don't say about a value. `../shapes/shape.ts` reads it. */
export interface FieldInfo {
  role?:
    | 'id'
    | 'phrase'
    | 'command'
    | 'verb'
    | 'test'
    | 'notes'
    | 'story'
    | 'switch'
    | 'condition'
    | 'effect'
    | 'free'
    | 'messages';
  ref?: RefInfo;
  /** Sentences for people, not a word or a name. */
  prose?: boolean;
  /** `{player}` and `{counter:id}` are filled in. */
  placeholders?: boolean;
  /** For a text without marks that is words of the world's language: players read it, type it, or read it before a name. */
  wording?: 'plain' | 'typed' | 'article';
  /** It is the id of a choice, in the scene that `in` names beside it. */
  namesChoice?: boolean;
  /** It names a file under `assets/`. */
  asset?: AssetKind;
  /** The key that a scalar alone stands for. */
  shorthand?: string;
  default?: string | number | boolean;
  /** For a number: what a form starts it with. */
  usual?: number;
  /** What leaving it out means, in words, where no default value says so. */
  absent?: string;
  /** For a list: an empty one means something else than none, so an edit that empties it leaves it there. */
  staysEmpty?: boolean;
  /** For an optional key. zod's own `describe` copies the schema, and hundreds of those slow every start. */
  description?: string;
  /** The values of the mapping's `type` for which this key has an effect. */
  onlyFor?: readonly string[];
  /** For a switch that is on by default: the value of the mapping's `type` for which it is off. */
  offFor?: string;
  /** The optional part that this key belongs to. */
  part?: PartName;
  /** The format that this key came with. */
  since?: Format;
  /** This key matters only where several play. */
  forSeveral?: boolean;
  /** This key of an item is for a container or a door. */
  forLids?: boolean;
  /** For a number: an expression may stand in its place. */
  orExpression?: boolean;
  /** Without this list its mapping would do something else, so the mapping goes when the last id in it does. */
  defining?: boolean;
  /** For a reference: its mapping still makes sense without it, and stays when its target is deleted. */
  dispensable?: boolean;
  /** For conditions: leaving them out means never, where it mostly means always. */
  neverIfAbsent?: boolean;
  /** Players never read the texts under this key. */
  backstage?: boolean;
}

export const fieldInfo = z.registry<FieldInfo>();
export const mappingChecks = new WeakMap<z.ZodType, (value: never) => Complaint[]>();

function tagged<S extends z.ZodType>(schema: S, info: FieldInfo): S {
  fieldInfo.add(schema, info);
  return schema;
}

export function required<S extends z.ZodType>(schema: S, description: string): S {
  return schema.describe(description);
}

export function optional<S extends z.ZodType>(schema: S, description: string, info: FieldInfo = {}): z.ZodOptional<S> {
  return tagged(schema.optional(), { ...info, description });
}

interface MappingOptions<Value> {
  shorthand?: keyof Value & string;
  /** Rules that span keys. It is given what could be read, so a required key may be missing. */
  check?(value: Partial<Value>): Complaint[];
}

export function mapping<Fields extends z.ZodRawShape>(
  fields: Fields,
  { shorthand, check }: MappingOptions<z.infer<z.ZodObject<Fields>>> = {},
): z.ZodObject<Fields, z.core.$strict> {
  const schema = tagged(z.strictObject(fields), { shorthand });
  if (check) mappingChecks.set(schema, check);
  return schema;
}

export function usually(usual: number, schema: z.ZodInt): z.ZodInt {
  return tagged(schema, { usual });
}

export function ref(kind: Kind, use: Use, misfit?: RefInfo['misfit']): z.ZodString {
  return tagged(z.string(), { ref: { kind, use, misfit } });
}

export function itemOrNpc(use: Use, orWord?: string): z.ZodString {
  return refOr({ kind: 'item', use, orNpc: true, orWord });
}

/** A reference that has something else in its place at times. */
export function refOr(info: RefInfo): z.ZodString {
  return tagged(z.string(), { ref: info });
}

export function orExpression(number: z.ZodNumber | z.ZodInt): z.ZodType<number | string> {
  return tagged(z.union([number, z.string()]), { orExpression: true });
}

/** For the keys that format 1 doesn't have. */
export const SINCE_2 = { since: 2 } as const;

export const id = tagged(z.string().regex(ID_PATTERN), { role: 'id' });
export const text = z.string();
export const plainName = tagged(z.string(), { wording: 'plain' });
export const typedWords = tagged(z.string(), { wording: 'typed' });
export const article = tagged(z.string(), { wording: 'article' });
export const choiceName = tagged(z.string(), { namesChoice: true });
export const prose = tagged(z.string(), { prose: true });
export const image = tagged(z.string(), { asset: 'image' });
export const sound = tagged(z.string(), { asset: 'sound' });
export const notes = tagged(z.string(), { role: 'notes' });
export const phrase = tagged(z.string(), { role: 'phrase' });
export const command = tagged(z.string(), { role: 'command' });
export const verb = tagged(z.string(), { role: 'verb' });
export const test = tagged(z.string(), { role: 'test' });
export const messages = tagged(z.record(z.string(), z.string()), { role: 'messages' });
export const anything = tagged(z.unknown(), { role: 'free' });
export const int32 = z.int32();

/** Filled by `../rules/catalogue.ts`: the kinds are built from these fields, and nest inside one another. */
export const ruleSchemas: Record<'condition' | 'effect', z.ZodType<Rule>[]> = { condition: [], effect: [] };

export const conditions = z.array(
  tagged(
    z.lazy(() => z.union(ruleSchemas.condition)),
    { role: 'condition' },
  ),
);
export const effects = z.array(
  tagged(
    z.lazy(() => z.union(ruleSchemas.effect)),
    { role: 'effect' },
  ),
);
export const booleanOrConditions = tagged(z.union([z.boolean(), conditions]), { role: 'switch' });

function storySchema(isProse: boolean): z.ZodType<Story> {
  const line = tagged(z.string(), { prose: isProse, placeholders: true });
  const variant = mapping(
    {
      when: optional(conditions, 'This variant is shown if these hold and no earlier variant does.'),
      text: optional(line, 'The text of this variant.'),
    },
    { shorthand: 'text' },
  );
  return tagged(z.union([line, z.array(variant)]), { role: 'story' });
}

/** Text that a player reads: one text, or variants of which the first that holds is shown. */
export type Story = string | { when?: Condition[]; text?: string }[];
export const story = storySchema(true);
/** The same, for a name or a title. */
export const label = storySchema(false);

/** One wording of a story, for where no game is running: the last variant is usually the plain one. */
export function plainText(value: Story | undefined): string | undefined {
  return typeof value === 'string' ? value : value?.at(-1)?.text;
}

export const outcome = z.enum(['won', 'lost', 'ended']);
export type Outcome = z.infer<typeof outcome>;

export const endScope = z.enum(['game', 'players']);
