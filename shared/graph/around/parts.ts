import { capitalised } from '../../common/wording.ts';
import { sampleOf } from '../../format/composing.ts';
import { plainText, type Rule, type Story } from '../../format/fields.ts';
import { entryKey, keyInWords, type Path } from '../../format/kinds.ts';
import { STAND_INS } from '../../format/nouns.ts';
import { choiceAround } from '../../format/schemas/choices.ts';
import { shapeAt, valueAt } from '../../shapes/shape.ts';
import type { GraphEntry, Wire, WireEnd } from '../wires.ts';
import { roleOf, socketsAt, wordFor } from '../wiring/sockets.ts';
import type { WorldGraph } from '../world-graph.ts';

/** Where in an entry wires are written: a topic, a gift, a reaction, a choice, an exit, a stage, or one of its own keys. */
export interface Part {
  /** Its own among the entry's parts. */
  id: string;
  /** Empty for the entry's own `when` and `effects`. */
  path: Path;
  /** In the author's words, where it has any. */
  title: string;
  /** It gathers the conditions that only choose between variants of a text. */
  isWording: boolean;
}

const WORDING: Part = { id: 'wording', path: [], title: 'Its text changes with', isWording: true };
const MOST_QUOTED = 64;

const REACTIONS = new Map(
  Object.entries({ onTake: 'On taking', onDrop: 'On dropping', onExamine: 'On examining', onEnter: 'On entering' }),
);
const LISTS = new Map(
  Object.entries({
    items: 'Items here',
    npcs: 'People here',
    contains: 'Holds',
    scene: 'Talk starts',
    goto: 'Goes on to',
  }),
);

function wordsOf(story: unknown): string {
  const letters = [
    ...sampleOf(plainText(story as Story) ?? '')
      .text.replace(/\s+/g, ' ')
      .trim(),
  ];
  return letters.length > MOST_QUOTED ? `${letters.slice(0, MOST_QUOTED).join('').trimEnd()}…` : letters.join('');
}

function quoted(story: unknown): string {
  const words = wordsOf(story);
  return !words || /^["“]/.test(words) ? words : `“${words}”`;
}

function listed(value: unknown): string {
  return [value ?? []].flat().join(', ');
}

function ownTitle(entry: GraphEntry): string {
  if (entry.kind === 'item') return 'On use';
  const [phrase] = entry.kind === 'action' && Array.isArray(entry.data.phrases) ? entry.data.phrases : [];
  return phrase ? `“${String(phrase).replace(/[<>]/g, '')}”` : '';
}

function titleOf(graph: WorldGraph, entry: GraphEntry, path: Path): string {
  if (path.length === 0) return ownTitle(entry);
  const key = String(path[0]);
  if (path.length === 1) return LISTS.get(key) ?? roleOf(entry, key);
  const value = (valueAt(entry.data, path) ?? {}) as Rule;
  const number = Number(path.at(-1)) + 1;
  const nameOf = (id: unknown): string =>
    (graph.nodes.get(entryKey('item', String(id))) ?? graph.nodes.get(entryKey('npc', String(id))))?.name ??
    STAND_INS.get(id) ??
    String(id);
  if (path.at(-2) === 'lines') {
    const choice = choiceAround(entry.data, path);
    return `${choice ? `${titleOf(graph, entry, choice.path)}, line` : 'Line'} ${quoted(value.text) || number}`;
  }
  switch (key) {
    case 'choices':
      return `Choice ${quoted(value.prompt ?? value.label) || (value.id ?? number)}`;
    case 'stages':
      return `${number}. ${wordsOf(value.objective) || `Stage ${number}`}`;
    case 'exits':
      return `Exit ${path[1]}${number > 1 ? ` (${number})` : ''}`;
    case 'topics':
      return value.prompt ? `Topic ${quoted(value.prompt)}` : `Asked about ${value.id}`;
    case 'accepts':
      return `Given ${nameOf(value.item)}`;
    case 'dialogue':
      return `Talk ${quoted(value.text) || number}`;
    case 'on':
      return `On ${listed(value.verb)}${value.with ? ` with ${nameOf(value.with)}` : ''}`;
    case 'instead':
      return `Instead of ${listed(value.only) || (value.except ? `all but ${listed(value.except)}` : 'anything')}`;
    default: {
      const isOneOfSeveral = (valueAt(entry.data, [key]) as unknown[]).length > 1;
      return `${REACTIONS.get(key) ?? capitalised(wordFor(key) || keyInWords(key))}${isOneOfSeveral ? ` (${number})` : ''}`;
    }
  }
}

function pathOfPart(entry: GraphEntry, path: Path): Path {
  const [key] = path;
  if (key === 'exits') return path.slice(0, 3);
  if (entry.kind === 'scene' && (key === 'choices' || key === 'lines')) {
    const choice = choiceAround(entry.data, path)?.path ?? [];
    return path[choice.length] === 'lines' ? path.slice(0, choice.length + 2) : choice;
  }
  if ((key === 'when' || key === 'effects') && entry.kind !== 'quest') return [];
  // An element of a list is a part if it can have rules of its own. A line of loot can't.
  const element = typeof path[1] === 'number' ? shapeAt(entry.kind, entry.data, path.slice(0, 2)) : undefined;
  return path.slice(0, element?.type === 'mapping' && element.byKey.has('when') ? 2 : 1);
}

export function partAt(graph: WorldGraph, entry: GraphEntry, path: Path): Part {
  return { id: JSON.stringify(path), path, title: titleOf(graph, entry, path), isWording: false };
}

/** The part of its owner that a wire is written in. */
export function partOf(graph: WorldGraph, wire: Wire): Part {
  const entry = graph.entries.get(wire.owner)!;
  return wire.sort === 'wording' ? WORDING : partAt(graph, entry, pathOfPart(entry, wire.path));
}

/** A part as the end of a new wire. Undefined if no rule can be written in it. */
export function endOfPart(graph: WorldGraph, entry: GraphEntry, { path, isWording }: Part): WireEnd | undefined {
  const { key } = entry;
  if (isWording || path.length === 0) return undefined;
  if (path[0] === 'stages') return { key, stage: path[1] as number };
  if (path[0] === 'exits') return { key, exit: { label: path[1] as string, index: path[2] as number } };
  const end = { key, part: path };
  const takes = (family: 'condition' | 'effect'): boolean => socketsAt(entry, end, family, graph.features).length > 0;
  return path.length > 1 || takes('condition') || takes('effect') ? end : undefined;
}
