import { freshId } from '../../edits/fresh-id.ts';
import { newEntryData } from '../../edits/new-entry.ts';
import { entryKey, type Kind, kindWord } from '../../format/kinds.ts';
import { kindsWith, partOfKind } from '../../format/parts.ts';
import { regionOf } from '../layout/map-layout.ts';
import type { GraphEntry, WireEnd } from '../wires.ts';
import type { WorldGraph } from '../world-graph.ts';
import { endAt, meaningsBetween } from './draw-wire.ts';
import type { ExitWish } from './exits.ts';
import { slotMeanings } from './id-slots.ts';
import type { Meaning } from './meaning.ts';

/** The kinds that most often follow each kind, or lead to it. Any other that fits comes after these. */
const USUALLY_AFTER: Partial<Record<Kind, Kind[]>> = {
  room: ['room', 'item', 'npc', 'trigger', 'ending'],
  item: ['flag', 'trigger', 'ending', 'quest'],
  flag: ['trigger', 'ending', 'quest'],
  counter: ['trigger', 'ending', 'quest'],
  quest: ['ending', 'flag', 'trigger'],
  npc: ['scene', 'flag', 'counter', 'ending'],
  scene: ['scene', 'ending', 'flag'],
};
const OTHERWISE: Kind[] = ['flag', 'counter', 'ending', 'quest', 'trigger'];

export function freshEntry(graph: WorldGraph, kind: Kind, wanted = `new_${kind}`): GraphEntry & { kind: Kind } {
  const id = freshId(wanted, (taken) => graph.nodes.has(entryKey(kind, taken)));
  return { key: entryKey(kind, id), kind, id, name: id, data: newEntryData(kind, id), refs: [] };
}

/** For a wire that ends on empty canvas: a new node of each kind that fits, already wired. */
export function newNodeMeanings(graph: WorldGraph, end: WireEnd, wish: ExitWish & { inward?: boolean }): Meaning[] {
  const known = endAt(graph, end);
  if (!known) return [];
  const usual = (!wish.inward && USUALLY_AFTER[known.entry.kind as Kind]) || OTHERWISE;
  const part = partOfKind(known.entry.kind);
  // For an entry of a part, the kinds that it lists or is listed in come first.
  const isKin = (kind: Kind): boolean => {
    const [fresh, own] = [freshEntry(graph, kind), known.entry];
    const [from, to] = wish.inward ? [fresh, own] : [own, fresh];
    return (
      slotMeanings(graph, to, from, (use) => use === 'names').length +
        slotMeanings(graph, from, to, (use) => use === 'writes').length >
      0
    );
  };
  const kinds = kindsWith(graph.features);
  return [
    ...new Set([...(part ? kinds.filter(isKin) : []), ...usual.filter((kind) => kinds.includes(kind)), ...kinds]),
  ].flatMap((kind) => {
    const entry = freshEntry(graph, kind);
    const fresh = { entry };
    const meanings = wish.inward ? meaningsBetween(graph, fresh, known) : meaningsBetween(graph, known, fresh, wish);
    const first = meanings.find(({ creates }) => !creates);
    if (!first) return [];
    const waits = first.edits.some((edit) => edit.do === 'insert' && 'startQuest' in Object(edit.value));
    const region = kind === 'room' && regionOf(known.entry);
    const data = { ...entry.data, id: entry.id, ...(region && { region }), ...(waits && { autoStart: false }) };
    return {
      place: `New ${kindWord(kind)}`,
      words: kind === 'room' && known.entry.kind === 'room' ? first.words : `${first.place}: ${first.words}`,
      edits: [{ do: 'add', kind, data }, ...first.edits],
      creates: entry.key,
    } satisfies Meaning;
  });
}
