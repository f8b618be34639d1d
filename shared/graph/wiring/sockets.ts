import { capitalised } from '../../common/wording.ts';
import type { Edit } from '../../edits/edit.ts';
import type { Rule } from '../../format/fields.ts';
import { type Address, keyInWords, type Path } from '../../format/kinds.ts';
import type { Feature } from '../../format/parts.ts';
import { isOffered } from '../../format/parts.ts';
import { choiceAround } from '../../format/schemas/choices.ts';
import type { RuleFamily } from '../../rules/kinds/catalogue.ts';
import { entryShape, type MappingShape, type Shape, valueAt } from '../../shapes/shape.ts';
import type { GraphEntry, WireEnd } from '../wires.ts';

/** A list of conditions or effects in an entry, which may not be written yet. */
export interface Socket {
  family: RuleFamily;
  path: Path;
  title: string;
  rules: readonly Rule[];
  /** It lies in a stage or a reaction that plugging into it adds. */
  isNew: boolean;
  plug(rule: Rule): Edit[];
}

/** Keys in an author's words. A key that isn't here is shown as its own words. */
const WORDS = new Map(
  Object.entries({
    'item.when': 'Can be used when',
    'item.effects': 'On use',
    'action.when': 'Works when',
    'trigger.when': 'Fires when',
    'trigger.effects': 'When it fires',
    'ending.when': 'Reached when',
    'quest.effects': 'On completion',
    'stages.when': 'finishes when',
    'stages.effects': 'on finishing',
    'exits.when': 'open when',
    'exits.effects': 'on going through',
    when: 'only when',
    effects: 'then',
    startWhen: 'Starts when',
    failWhen: 'Fails when',
    openWhen: 'Open when',
    dark: 'Dark when',
    offEffects: 'On switching off',
    onEnter: 'On entering',
    stages: 'stage',
    onTake: 'reaction to take',
    onDrop: 'reaction to drop',
    onExamine: 'reaction to examine',
    dialogue: 'line of talk',
    topics: 'topic',
    accepts: 'gift',
    instead: 'instead rule',
    on: 'answer',
    hidden: 'hidden when',
    'ability.effects': 'After use',
    'encounter.effects': 'On victory',
  }),
);

/** What the rules under one of an entry's own keys are for: "Fires when". */
export function roleOf({ kind }: GraphEntry, key: string): string {
  return capitalised(WORDS.get(`${kind}.${key}`) ?? WORDS.get(key) ?? keyInWords(key));
}

/** A key in words; for a list, the word for one of its elements. */
export function wordFor(key: string): string {
  return WORDS.get(key) ?? keyInWords(key).replace(/s$/, '');
}

export function addressIn({ kind, id }: GraphEntry, path: Path): Address {
  return { kind, id, path };
}

function titleOf(entry: GraphEntry, path: Path, isNew: boolean): string {
  const [first, second] = path as [string, string | number];
  if (path.length === 1) return roleOf(entry, first);
  const last = String(path.at(-1));
  const role = WORDS.get(`${first}.${last}`) ?? WORDS.get(last) ?? keyInWords(last);
  if (entry.kind === 'scene') {
    const choice = choiceAround(entry.data, path)?.choice;
    const line = path.at(-3) === 'lines' && `line ${Number(path.at(-2)) + 1}`;
    const parts = [
      choice && `choice ${choice.id}`,
      isNew ? 'new line' : line,
      choice && !line && last === 'when' ? 'offered when' : role,
    ];
    return capitalised(parts.filter(Boolean).join(', '));
  }
  if (first === 'exits') return `Exit ${second}${path[2] ? ` (${Number(path[2]) + 1})` : ''}, ${role}`;
  const part = wordFor(first);
  if (isNew) return `New ${part}, ${role}`;
  const own =
    valueAt(entry.data, [first, second, 'id']) ??
    valueAt(entry.data, [first, second, 'item']) ??
    valueAt(entry.data, [first, second, 'verb', 0]);
  return `${capitalised(part)} ${own ?? Number(second) + 1}, ${role}`;
}

export function familyOf(shape: Shape): RuleFamily | undefined {
  const list = shape.type === 'switch' ? shape.list : shape;
  if (list.type !== 'list') return undefined;
  return list.of.type === 'condition' || list.of.type === 'effect' ? list.of.type : undefined;
}

/** Whether a key has an effect for this mapping's `type`. */
export function applies({ byKey }: MappingShape, onlyFor: readonly string[] | undefined, value: Rule): boolean {
  return !onlyFor || onlyFor.includes(String(value.type ?? byKey.get('type')?.default));
}

function* walk(entry: GraphEntry, shape: Shape, path: Path, features: readonly Feature[]): Generator<Socket> {
  const value = valueAt(entry.data, path);
  const family = familyOf(shape);
  if (family) {
    const at = addressIn(entry, path);
    const plug = (rule: Rule): Edit[] => [
      typeof value === 'boolean' ? { do: 'set', at, value: [rule] } : { do: 'insert', at, value: rule },
    ];
    const rules = Array.isArray(value) ? value : [];
    yield { family, path, title: titleOf(entry, path, false), rules, isNew: false, plug };
  } else if (shape.type === 'mapping') {
    for (const field of shape.fields) {
      const { key, shape: inner, onlyFor } = field;
      if (isOffered(field, features) && applies(shape, onlyFor, (value ?? {}) as Rule))
        yield* walk(entry, inner, [...path, key], features);
    }
  } else if (shape.type === 'record') {
    for (const key of Object.keys(value ?? {})) yield* walk(entry, shape.of, [...path, key], features);
  } else if (shape.type === 'list' && shape.of.type === 'mapping') {
    const { length } = (value ?? []) as unknown[];
    for (let i = 0; i < length; i++) yield* walk(entry, shape.of, [...path, i], features);
    // A bare `instead` would swallow every command in its room.
    if (
      path.length > 1 ||
      path[0] === 'instead' ||
      path[0] === 'moves' ||
      shape.of.fields.some(({ required }) => required)
    )
      return;
    for (const { key, shape: inner } of shape.of.fields) {
      const innerFamily = familyOf(inner);
      // A condition alone makes a stage, but no reaction.
      if (!innerFamily || (innerFamily === 'condition') !== (path[0] === 'stages')) continue;
      const within = [...path, length, key];
      const plug = (rule: Rule): Edit[] => [{ do: 'insert', at: addressIn(entry, path), value: { [key]: [rule] } }];
      yield { family: innerFamily, path: within, title: titleOf(entry, within, true), rules: [], isNew: true, plug };
    }
  }
}

/** Lower comes first: what an author most often means by a wire to the whole node. */
function rank({ path, family, rules, isNew }: Socket): number {
  if (path.at(-3) === 'choices') return 0;
  if (family === 'effect') return path.length === 1 ? 0 : isNew ? 2 : 1;
  if (path.at(-1) === 'hidden') return 4;
  if (path[0] === 'stages') return isNew ? 1 : rules.length ? 2 : 0;
  return path[0] === 'exits' || path[0] === 'when' || path[0] === 'openWhen' ? 0 : 3;
}

/** Where a wire can be written at this end, the likeliest place first. */
export function socketsAt(
  entry: GraphEntry,
  { stage, exit, part: other = [] }: Omit<WireEnd, 'key'>,
  family: RuleFamily,
  features: readonly Feature[],
): Socket[] {
  const part: Path = stage !== undefined ? ['stages', stage] : exit ? ['exits', exit.label, exit.index] : other;
  return [...walk(entry, entryShape(entry.kind), [], features)]
    .filter((socket) => socket.family === family && part.every((step, i) => socket.path[i] === step))
    .sort((a, b) => rank(a) - rank(b) || (other.length && a.path.length - b.path.length));
}
