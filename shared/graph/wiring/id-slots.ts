import { capitalised } from '../../common/wording.ts';
import type { Edit } from '../../edits/edit.ts';
import type { RefInfo, Rule } from '../../format/fields.ts';
import { type Kind, keyInWords, kindWord, type Path } from '../../format/kinds.ts';
import type { Feature } from '../../format/parts.ts';
import { isOffered, PART_KINDS, partOfKind } from '../../format/parts.ts';
import { entryShape, type MappingShape, shapeAt, valueAt } from '../../shapes/shape.ts';
import type { GraphEntry } from '../wires.ts';
import type { WorldGraph } from '../world-graph.ts';
import type { Meaning } from './meaning.ts';
import { freshEntry } from './new-node.ts';
import { addressIn, applies, wordFor } from './sockets.ts';

/** A place outside any rule where an entry can name another: an encounter's monsters, a loot table, an NPC's gifts. */
interface IdSlot {
  ref: RefInfo;
  path: Path;
  title: string;
  /** It is one id, and no list. */
  isSingle?: boolean;
  /** What is written there for an id. */
  valueFor(id: string): unknown;
}

function* slotsIn(shape: MappingShape, value: Rule, outer: Path, features: readonly Feature[]): Generator<IdSlot> {
  for (const field of shape.fields) {
    const { key, shape: inner, onlyFor, forLids } = field;
    // Keys and scenes have meanings of their own.
    if (
      forLids ||
      key === 'lines' ||
      (inner.type === 'ref' && inner.kind === 'scene') ||
      !isOffered(field, features) ||
      !applies(shape, onlyFor, value)
    )
      continue;
    const path = [...outer, key];
    const title = capitalised(keyInWords(path.join(' ')));
    if (inner.type === 'ref') yield { ref: inner, path, title, isSingle: true, valueFor: (id) => id };
    else if (inner.type === 'mapping' && value[key]) yield* slotsIn(inner, value[key] as Rule, path, features);
    else if (inner.type === 'list' && inner.of.type === 'ref')
      yield { ref: inner.of, path, title, valueFor: (id) => id };
    else if (inner.type === 'list' && inner.of.type === 'mapping') {
      const { fields } = inner.of;
      for (const field of fields) {
        if (fields.some((other) => other !== field && other.required)) continue;
        const held = field.shape;
        if (held.type === 'ref') yield { ref: held, path, title, valueFor: (id) => ({ [field.key]: id }) };
        else if (held.type === 'list' && held.of.type === 'ref')
          yield { ref: held.of, path, title: `New ${wordFor(key)}`, valueFor: (id) => ({ [field.key]: [id] }) };
      }
    }
  }
}

/** Whether the mapping around a path would object to this value there. */
function addsFault({ kind, data }: GraphEntry, path: Path, value: unknown): boolean {
  const { check } = shapeAt(kind, data, path.slice(0, -1)) as MappingShape;
  const before = valueAt(data, path.slice(0, -1)) as Rule;
  const known = check?.(before).map(({ message }) => message) ?? [];
  return !!check?.({ ...before, [path.at(-1)!]: value }).some(({ message }) => !known.includes(message));
}

/** The ways in which `owner` could name `named` outside its rules, for the uses that pass the test. */
export function slotMeanings(
  graph: WorldGraph,
  owner: GraphEntry,
  named: GraphEntry,
  isWanted: (use: RefInfo['use']) => boolean,
): Meaning[] {
  return [...slotsIn(entryShape(owner.kind), owner.data, [], graph.features)].flatMap((slot): Meaning[] => {
    const { ref, path, title, isSingle } = slot;
    if (ref.kind !== named.kind || !isWanted(ref.use) || ref.misfit?.(named.data, owner.data, graph)) return [];
    const [value, old] = [slot.valueFor(named.id), valueAt(owner.data, path)];
    if ([old].flat().some((each) => JSON.stringify(each) === JSON.stringify(value))) return [];
    if (addsFault(owner, path, isSingle ? value : [...((old ?? []) as unknown[]), value])) return [];
    const at = addressIn(owner, path);
    const inner = typeof value === 'object' && path[0] === 'moves' ? Object.keys(value!)[0] : undefined;
    const words = inner
      ? `${owner.name} ${inner === 'toward' ? 'walks toward' : 'wanders in'} ${named.name}`
      : path[0] === 'foundIn'
        ? `${owner.name} is found in ${named.name}`
        : ref.use === 'reads'
          ? `${owner.name} ${path.at(-1)} ${named.name}`
          : `${owner.name} has ${named.name}${isSingle && old !== undefined ? `, in place of ${old}` : ''}`;
    return [{ place: title, words, edits: [{ do: isSingle ? 'set' : 'insert', at, value }] }];
  });
}

/** What a room can't hold by itself, it may hold through a new entry: a monster, through an encounter. */
export function throughNewEntry(graph: WorldGraph, room: GraphEntry, named: GraphEntry): Meaning[] {
  const part = partOfKind(named.kind);
  const isMember = (use: string): boolean => use === 'names';
  return (part ? PART_KINDS[part] : []).flatMap((kind: Kind): Meaning[] => {
    const between = freshEntry(graph, kind, `${room.id}_${named.id}`);
    const [[inner], [outer]] = [
      slotMeanings(graph, between, named, isMember),
      slotMeanings(graph, room, between, isMember),
    ];
    if (!inner || !outer) return [];
    const add: Edit = { do: 'add', kind, data: { ...between.data, id: between.id } };
    return [
      {
        place: `New ${kindWord(kind)}`,
        words: `${named.name} in ${room.name}`,
        edits: [add, ...inner.edits, ...outer.edits],
        creates: between.key,
      },
    ];
  });
}
