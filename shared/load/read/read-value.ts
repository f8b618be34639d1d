import { isMap, isScalar, isSeq } from 'yaml';
import type { Rule } from '../../format/fields.ts';
import { looseKey } from '../../format/kinds.ts';
import { LIMITS } from '../../format/limits.ts';
import { type Fault, nearestWord, quoted, withSuggestion } from '../../format/problems.ts';
import { wordsOf } from '../../format/words.ts';
import { ruleKinds } from '../../rules/kinds/catalogue.ts';
import { exitKey } from '../../rules/verbs/main-verbs.ts';
import { type Field, type MappingShape, ruleShape, type Shape } from '../../shapes/shape.ts';
import {
  isNothing,
  isPlain,
  itemsOf,
  pairsOf,
  scalarText,
  spanOf,
  type Written,
  type WrittenPair,
} from '../yaml/nodes.ts';
import { TOO_DEEP } from '../yaml/parse.ts';
import { messageFault, unknownMessage } from './check-message.ts';
import { noteExitWithoutColon, noteIdCutByHash, noteLostToHash, noteUnshownVariants } from './lost-text.ts';
import { readScalar, unquotedFault, whatIsWritten } from './read-scalar.ts';
import type { Holder, Reading } from './reading.ts';

const BAD_KEYS: Record<'key' | 'merge' | 'deep', Fault> = {
  key: { code: 'wrong-type', message: 'A key must be a word or text, not a list or a mapping.' },
  merge: { code: 'wrong-type', message: '"<<" merges mappings, as in "<<: *name", and this is not one.' },
  deep: TOO_DEEP,
};
const TEXT_SHAPES = new Set<Shape['type']>([
  'text',
  'id',
  'ref',
  'story',
  'phrase',
  'command',
  'verb',
  'test',
  'notes',
]);

/** `notes` and `x-` keys may stand in any mapping. */
function isFreeKey(key: string): boolean {
  return key === 'notes' || key.startsWith('x-');
}

/** A mapping's pairs with one for each key, as `identity` tells keys apart. An own key beats a merged one. */
function distinctPairs(reading: Reading, at: Written, identity: (key: string) => string): WrittenPair[] {
  const seen = new Map<string, WrittenPair>();
  for (const pair of pairsOf(at, (where, what) => reading.fault(where, BAD_KEYS[what]))) {
    const name = identity(pair.key);
    const earlier = seen.get(name);
    if (!earlier) seen.set(name, pair);
    else if (pair.merges === 0) {
      const as = earlier.key === pair.key ? '' : `, as ${quoted(earlier.key)}`;
      reading.fault(pair.keyAt, {
        code: 'duplicate-key',
        message: `The key ${quoted(pair.key)} is already given above${as}.`,
      });
    }
  }
  return [...seen.values()];
}

function keyIdentity(key: string): string {
  return key.startsWith('x-') ? key : looseKey(key);
}

const COMMA_IN_TEXT = 'Inside { }, text with a comma must be in quotes.';

/** In `{ description: Cold, dark }`, YAML takes "dark" for a key. */
function isCutOffByComma({ keyAt, value }: WrittenPair, { node }: Written): boolean {
  if (value || !isMap(node) || !node.flow) return false;
  return node.items.findIndex((pair) => pair.key === keyAt.node && !pair.value) > 0;
}

function unknownKey(
  pair: WrittenPair,
  at: Written,
  known: readonly Pick<Field, 'key' | 'part'>[],
  what = 'key',
): Fault {
  const { key, value } = pair;
  const fault: Fault = { code: 'unknown-key', message: `Unknown ${what} ${quoted(key)}.` };
  if (!value && /^[\w-]+:\S/.test(key))
    return {
      ...fault,
      message: `${fault.message} A colon needs a space after it.`,
      replacement: key.replace(':', ': '),
    };
  if (isCutOffByComma(pair, at)) return { ...fault, message: `${fault.message} ${COMMA_IN_TEXT}` };
  const core = known.flatMap((each) => (each.part ? [] : each.key));
  const candidates = nearestWord(key, core) ? core : known.map((each) => each.key);
  return withSuggestion(fault, key, candidates, `Known here: ${core.join(', ')}.`);
}

function readField(reading: Reading, at: Written, field: Field, holder: Holder, keyAt?: Written): void {
  if (!TEXT_SHAPES.has(field.shape.type) && isPlain(at.node, /^(null|Null|NULL)$/)) return;
  const value = readStep(reading, field.key, at, field.shape, holder, keyAt, field);
  if (value !== undefined) (holder.owner as Record<string, unknown>)[field.key] = value;
}

function readPairs(reading: Reading, at: Written, shape: MappingShape, pairs: WrittenPair[]): Rule {
  const owner: Rule = {};
  const faultsBefore = reading.faults.length;
  const faulty = new Set<string | undefined>();
  for (const pair of pairs) {
    const field = shape.byKey.get(looseKey(pair.key));
    if (!field) {
      if (isFreeKey(pair.key)) continue;
      const fault = unknownKey(pair, at, shape.fields);
      reading.fault(pair.keyAt, fault);
      faulty.add(fault.replacement);
      continue;
    }
    if (isCutOffByComma(pair, at)) {
      const message = `${quoted(pair.key)} is read as a key with no value, and has no effect. ${COMMA_IN_TEXT}`;
      reading.fault(pair.keyAt, { code: 'ignored-key', message });
    } else if (field.key !== pair.key) {
      const message = `${quoted(pair.key)} is read as "${field.key}", which is how this key is spelled.`;
      reading.fault(pair.keyAt, { code: 'key-spelling', message, replacement: field.key });
    }
    const faults = reading.faults.length;
    if (pair.value) readField(reading, pair.value, field, { key: field.key, owner, ownerAt: at }, pair.keyAt);
    else if (field.shape.type === 'text' || field.shape.type === 'story') noteLostToHash(reading, pair.keyAt);
    if (reading.faults.length > faults) faulty.add(field.key);
    if (owner[field.key] !== undefined) reading.uses(field, field.key, pair.keyAt);
  }
  for (const { key, required, onlyFor } of shape.fields) {
    if (required && owner[key] === undefined && !faulty.has(key)) {
      reading.complaints.push({
        path: [...reading.path],
        code: 'missing-key',
        message: `"${key}" is missing here, or has no value.`,
      });
    }
    if (
      onlyFor &&
      owner[key] !== undefined &&
      !faulty.has('type') &&
      !onlyFor.includes(String(owner.type ?? 'plain'))
    ) {
      const message = `"${key}" has no effect unless "type" is ${onlyFor.join(' or ')}.`;
      reading.complaints.push({ path: [...reading.path, key], code: 'ignored-key', message });
    }
  }
  for (const complaint of shape.check?.(owner) ?? []) {
    // A key that was written wrongly has its own error, and is not also missing.
    if (complaint.code === 'missing-key' && faulty.size > 0 && reading.faults.length > faultsBefore) continue;
    reading.complaints.push({ ...complaint, path: [...reading.path, ...complaint.path] });
  }
  return owner;
}

export function readMapping(reading: Reading, at: Written, shape: MappingShape, name: string): Rule | undefined {
  if (isMap(at.node)) return readPairs(reading, at, shape, distinctPairs(reading, at, keyIdentity));
  if (shape.shorthand && isScalar(at.node)) {
    const owner: Rule = {};
    const faults = reading.faults.length;
    readField(reading, at, shape.byKey.get(looseKey(shape.shorthand))!, { key: shape.shorthand, owner, ownerAt: at });
    if (reading.faults.length > faults) return owner;
    for (const complaint of shape.check?.(owner) ?? [])
      reading.complaints.push({ ...complaint, path: [...reading.path] });
    return owner;
  }
  const example = shape.fields.slice(0, 2).map(({ key }) => `${key}: …`);
  const message = `${name} needs keys and values, as in { ${example.join(', ')} }, but here is ${whatIsWritten(at)}.`;
  return reading.fault(at, { code: 'wrong-type', message });
}

function readRule(reading: Reading, at: Written, family: 'condition' | 'effect'): Rule | undefined {
  const kinds = ruleKinds[family].all;
  const article = family === 'effect' ? 'An' : 'A';
  if (!isMap(at.node)) {
    const word = isScalar(at.node) ? scalarText(at.node) : '';
    const alone = kinds.map(ruleShape).find(({ shorthand, byKey }) => {
      const shape = shorthand ? byKey.get(looseKey(shorthand))?.shape : undefined;
      return shape?.type === 'choice' && nearestWord(word, shape.options) !== undefined;
    });
    if (alone) return readMapping(reading, at, alone, family);
    const example = `{ ${family === 'effect' ? 'setFlag' : 'flag'}: ${/^[^\s!]+$/.test(word) ? word : '…'} }`;
    const message = `${article} ${family} is a key and a value, as in ${example}, but here is ${whatIsWritten(at)}.`;
    return reading.fault(at, { code: 'wrong-type', message });
  }
  const pairs = distinctPairs(reading, at, keyIdentity);
  const kindOf = (pair: WrittenPair): (typeof kinds)[number] | undefined => ruleKinds[family].written(pair.key);
  const heads = pairs.filter(kindOf);
  const [head, second] = heads.length > 1 ? heads.filter((pair) => pair.value) : heads;
  if (head && second) {
    const message = `"${head.key}" and "${second.key}" are two ${family}s. Give each a list entry of its own.`;
    return reading.fault(second.keyAt, { code: 'conflicting-keys', message });
  }
  if (head) {
    const outer = reading.family;
    reading.uses(kindOf(head)!, head.key, head.keyAt);
    reading.family = family;
    const own = pairs.filter((pair) => pair === head || !heads.includes(pair));
    const rule = readPairs(reading, at, ruleShape(kindOf(head)!), own);
    reading.family = outer;
    return rule;
  }
  const known = kinds.map(({ key }) => key);
  const stray = pairs.find(({ key }) => nearestWord(key, known)) ?? pairs.find(({ key }) => !isFreeKey(key));
  if (stray) return reading.fault(stray.keyAt, unknownKey(stray, at, kinds, family));
  return reading.fault(at, { code: 'missing-key', message: `This ${family} is empty.` });
}

function readList(reading: Reading, at: Written, of: Shape, holder: Holder): unknown[] {
  const standIn = TEXT_SHAPES.has(of.type) ? '' : {};
  // What can't be read leaves a stand-in, so that positions in the data are positions in the text.
  return itemsOf(at).map((item, i) => {
    if (!isNothing(item.node)) return readStep(reading, i, item, of, holder) ?? standIn;
    reading.fault(item, { code: 'wrong-type', message: `This entry of "${holder.key}" is empty.` });
    return standIn;
  });
}

function readRecord(reading: Reading, at: Written, of: Shape, holder: Holder): Rule | undefined {
  if (!isMap(at.node)) {
    const message = `"${holder.key}" needs keys and values, as in "north: hall", but here is ${whatIsWritten(at)}.`;
    return reading.fault(at, { code: 'wrong-type', message });
  }
  const entries: [string, unknown][] = [];
  for (const { key, keyAt, value } of distinctPairs(reading, at, (label) => exitKey(wordsOf(label)))) {
    if (key.trim() === '') reading.fault(keyAt, { code: 'invalid-value', message: 'An exit needs a label.' });
    else if (value) entries.push([key, readStep(reading, key, value, of, { ...holder, key }, keyAt)]);
    else noteExitWithoutColon(reading, keyAt, key);
  }
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function readMessages(reading: Reading, at: Written, of: Shape, holder: Holder): Rule | undefined {
  if (!isMap(at.node)) {
    const message = `"${holder.key}" needs ids and texts, as in "wait.done: You wait.", but here is ${whatIsWritten(at)}.`;
    return reading.fault(at, { code: 'wrong-type', message });
  }
  const entries = distinctPairs(reading, at, (id) => id).flatMap(({ key, keyAt, value }) => {
    const unknown = unknownMessage(key);
    if (unknown) return reading.fault(keyAt, unknown) ?? [];
    const text = value && readStep(reading, key, value, of, { ...holder, key }, keyAt);
    if (typeof text !== 'string') return [];
    const fault = messageFault(key, text);
    return fault ? (reading.fault(value!, fault) ?? []) : [[key, text]];
  });
  return Object.fromEntries(entries);
}

/** Any YAML, as text and lists and mappings of text. */
function readFree(reading: Reading, at: Written, holder: Holder): unknown {
  const free: Shape = { type: 'free' };
  if (reading.path.length === 2 && reading.path[0] === 'commands') noteIdCutByHash(reading, at);
  if (isScalar(at.node)) return isNothing(at.node) || isPlain(at.node, /^null$/) ? null : scalarText(at.node);
  if (isSeq(at.node)) return itemsOf(at).map((item, i) => readStep(reading, i, item, free, holder));
  const pairs = distinctPairs(reading, at, (key) => key);
  return Object.fromEntries(
    pairs.map(({ key, keyAt, value }) => [key, value ? readStep(reading, key, value, free, holder, keyAt) : null]),
  );
}

function looksLikeVariant(at: Written): boolean {
  const keys = pairsOf(at, () => {}).map(({ key }) => key);
  return keys.length > 1 || keys.some((key) => nearestWord(key, ['when', 'text']));
}

function readStory(
  reading: Reading,
  at: Written,
  shape: Shape & { type: 'story' | 'switch' },
  holder: Holder,
): unknown {
  if (isScalar(at.node)) return readValue(reading, at, shape.scalar, holder);
  if (isMap(at.node) && !looksLikeVariant(at)) return reading.fault(at, unquotedFault(at));
  const faults = reading.faults.length;
  const variants = readValue(reading, at, shape.list, holder) as Rule[];
  // A condition that could not be read is missing from its variant.
  if (reading.faults.length === faults) noteUnshownVariants(reading, at, variants);
  return variants;
}

function readValue(reading: Reading, at: Written, shape: Shape, holder: Holder): unknown {
  switch (shape.type) {
    case 'mapping':
      return readMapping(reading, at, shape, `"${holder.key}"`);
    case 'list':
      return readList(reading, at, shape.of, holder);
    case 'messages':
      return readMessages(reading, at, shape.of, holder);
    case 'record':
      return readRecord(reading, at, shape.of, holder);
    case 'condition':
    case 'effect':
      return readRule(reading, at, shape.type);
    case 'story':
      return readStory(reading, at, shape, holder);
    case 'switch':
      return readValue(reading, at, isScalar(at.node) ? shape.scalar : shape.list, holder);
    case 'notes':
      return isScalar(at.node) ? scalarText(at.node) : undefined;
    case 'free':
      return readFree(reading, at, holder);
    default:
      return readScalar(reading, at, shape, holder);
  }
}

function readStep(
  reading: Reading,
  step: string | number,
  at: Written,
  shape: Shape,
  holder: Holder,
  keyAt?: Written,
  field?: Field,
): unknown {
  // The parser has limited what is written; this limits what aliases add. A path counts the lists that may be left unwritten.
  if (reading.path.length >= LIMITS.nesting * 2) return reading.fault(at, TOO_DEEP);
  reading.path.push(step);
  reading.marks?.push({
    path: [...reading.path],
    shape,
    field,
    key: keyAt && spanOf(keyAt),
    value: spanOf(at),
    alias: at.alias,
  });
  const value = readValue(reading, at, shape, holder);
  reading.path.pop();
  return value;
}
