import type { Rule } from '../../format/fields.ts';
import { type EntryKey, entryKey, type Kind, keyInWords, kindPlural, splitKey } from '../../format/kinds.ts';
import { quotedProse } from '../../format/problems.ts';
import { choiceAround, promptOf } from '../../format/schemas/choices.ts';
import { shapeAt, valueAt } from '../../shapes/shape.ts';
import { directionOf } from '../compass.ts';
import type { GraphEntry } from '../wires.ts';
import { endsOf, otherEnd, rowOfStage, type Wire, type WireEnd, type WireSort } from '../wires.ts';
import type { WorldGraph } from '../world-graph.ts';
import { elementPath } from './cut-wires.ts';
import { ruleInWords } from './draw-wire.ts';

/** What is drawn: all the wires with the same two ends, or an exit with its way back. */
export interface Line {
  id: string;
  sort: WireSort;
  from: WireEnd;
  to: WireEnd;
  wires: Wire[];
  /** Among several exits between the same two rooms, which this is. */
  lane: number;
}

function endName({ key, stage, exit }: WireEnd): string {
  return key + (stage !== undefined ? `#${rowOfStage(stage) + 1}` : exit ? `#${exit.label}#${exit.index + 1}` : '');
}

/** That of the line that a wire is drawn in. An exit may be drawn in that of its way back instead. */
export function lineIdOf(wire: Wire): string {
  const { from, to } = endsOf(wire);
  return `${wire.sort} ${endName(from)} ${endName(to)}`;
}

function exitLine(wires: Wire[], lane: number): Line {
  const [way, back] = wires as [Wire, Wire?];
  const { from, to } = endsOf(way);
  return { id: lineIdOf(way), sort: 'exit', from, to: { ...to, exit: back?.exit }, wires, lane };
}

/** Opposite compass exits pair up, and then whatever other ways there and back are left. */
function pairExits(wires: Wire[]): Line[] {
  const first = wires.map(({ owner }) => owner).sort()[0];
  const there = wires.filter(({ owner }) => owner === first);
  const back = new Set(wires.filter(({ owner }) => owner !== first));
  const pairs = there.map((wire) => [wire]);
  const isOpposite = (a: Wire, b: Wire): boolean => {
    const opposite = directionOf(a.exit!.label)?.opposite;
    return !!opposite && opposite === directionOf(b.exit!.label)?.label;
  };
  for (const fits of [isOpposite, () => true]) {
    for (const pair of pairs) {
      const match = pair.length === 1 && [...back].find((wire) => fits(pair[0]!, wire));
      if (match && back.delete(match)) pair.push(match);
    }
  }
  return [...pairs, ...[...back].map((wire) => [wire])].map(exitLine);
}

/** Tells a wire from the others of its line. */
export function wireName({ owner, path }: Wire): string {
  return JSON.stringify([owner, ...path]);
}

/** The lines that start or end at a node. A line is the same whichever of its ends is asked. */
export function linesAt(graph: WorldGraph, key: EntryKey): Line[] {
  const exits = new Map<EntryKey, Wire[]>();
  const lines = new Map<string, Line>();
  for (const wire of graph.wiresAt(key)) {
    if (wire.sort === 'exit') {
      const other = otherEnd(wire, key);
      exits.set(other, [...(exits.get(other) ?? []), wire]);
      continue;
    }
    const { from, to } = endsOf(wire);
    const id = lineIdOf(wire);
    if (!lines.has(id)) lines.set(id, { id, sort: wire.sort, from, to, wires: [], lane: 0 });
    lines.get(id)!.wires.push(wire);
  }
  return [...[...exits.values()].flatMap(pairExits), ...lines.values()];
}

function elementOf(graph: WorldGraph, wire: Wire): Rule {
  return (valueAt(graph.entries.get(wire.owner)?.data, elementPath(wire)) ?? {}) as Rule;
}

/** The door that stands on any of some exits. */
export function doorOn(graph: WorldGraph, wires: readonly Wire[]): GraphEntry | undefined {
  const [id] = wires.flatMap((wire) => (wire.sort === 'exit' && elementOf(graph, wire).door) || []);
  return id === undefined ? undefined : graph.nodes.get(entryKey('item', String(id)));
}

function isConditional(graph: WorldGraph, wire: Wire): boolean {
  return wire.sort === 'exit' && !!(elementOf(graph, wire).when as unknown[] | undefined)?.length;
}

export function isLocked(graph: WorldGraph, wire: Wire): boolean {
  return isConditional(graph, wire) || doorOn(graph, [wire])?.data.locked === true;
}

/** That of the choice that a wire is written in, if any. */
function promptAt(graph: WorldGraph, { owner, path }: Wire): string {
  return promptOf(choiceAround(graph.entries.get(owner)!.data, path)?.choice);
}

export function wireInWords(graph: WorldGraph, wire: Wire): string {
  const owner = graph.entries.get(wire.owner)!;
  const named = graph.nodes.get(wire.named)?.name;
  if (wire.sort === 'exit') {
    const door = doorOn(graph, [wire]);
    return `${owner.name}: ${wire.exit!.label} to ${named}${door ? `, through ${door.name}` : ''}${isConditional(graph, wire) ? ', on a condition' : ''}`;
  }
  if (wire.sort === 'placement') return `${named} starts in ${owner.name}`;
  if (wire.via === 'door') return `${named} is the door of ${owner.name}'s exit ${wire.exit!.label}`;
  if (wire.via === 'scene') return `talking to ${owner.name} starts ${named}`;
  if (wire.via === 'goto')
    return `${owner.name}${promptAt(graph, wire) ? `: ${quotedProse(promptAt(graph, wire))}` : ''} goes on to ${named}`;
  if (wire.via === 'key') return `${named} is the key of ${owner.name}`;
  if (wire.via === 'with')
    return `${owner.name} answers "${(elementOf(graph, wire).verb as string[] | undefined)?.join('", "')}" with ${named}`;
  const family = shapeAt(owner.kind, owner.data, elementPath(wire))?.type;
  if (family !== 'condition' && family !== 'effect')
    return `${owner.name}${wire.sort === 'condition' ? ` ${wire.path[0]}` : `, ${keyInWords(String(wire.path[0]))}:`} ${named}`;
  const part = wire.stage !== undefined ? `, stage ${wire.stage + 1}` : wire.exit ? `, exit ${wire.exit.label}` : '';
  const role = wire.sort === 'wording' ? 'its text changes when ' : family === 'condition' ? 'when ' : '';
  const negation = isUnderNot(wire) ? 'it is not so that ' : '';
  return `${owner.name}${part}: ${role}${negation}${ruleInWords(graph, family, elementOf(graph, wire))}`;
}

function isUnderNot({ path }: Wire): boolean {
  return path.filter((step) => step === 'not').length % 2 === 1;
}

/** The plainest rule of each kind needs no tag, and the rest get a word. A rule that isn't here is tagged by its key. */
const TAGS = new Map(
  Object.entries({
    flag: '',
    setFlag: '',
    hasItem: '',
    inRoom: '',
    ending: '',
    notFlag: 'not',
    clearFlag: 'clear',
    itemOn: 'on',
    inReach: 'in reach',
    itemIn: 'lies',
    npcIn: 'present',
    item: 'gift',
    giveItem: 'gives',
    removeItem: 'removes',
    removeNpc: 'removes',
    moveItem: 'moves',
    moveNpc: 'moves',
    moveTo: 'leads to',
    switchOn: 'on',
    switchOff: 'off',
    startQuest: 'starts',
    completeQuest: 'completes',
    failQuest: 'fails',
    spawn: 'brings',
    spawnEncounter: 'brings',
    giveStatus: 'gives',
    cureStatus: 'ends',
    learn: 'teaches',
    test: '',
    isOpen: 'open',
    isLocked: 'locked',
    oneOf: 'named',
    open: 'opens',
    close: 'closes',
    lock: 'locks',
    unlock: 'unlocks',
    startScene: 'starts',
  }),
);

/** For an id outside any rule: its list, unless that is just the name of its kind, and how many or how likely. */
function slotTag(graph: WorldGraph, wire: Wire): string {
  const { count, chance } = elementOf(graph, wire);
  const [key, kind] = [String(wire.path[0]), splitKey(wire.named).kind as Kind];
  const list = key === kind || key === kindPlural(kind) ? '' : keyInWords(key);
  return [list, Number(count) > 1 && `×${count}`, Number(chance) < 100 && `${chance}%`].filter(Boolean).join(' ');
}

function tagOf(graph: WorldGraph, wire: Wire): string {
  const owner = graph.entries.get(wire.owner)!;
  if (wire.via === 'scene') return 'talk';
  if (wire.via === 'goto') return promptAt(graph, wire).replace(/^(.{22}).{3,}$/su, '$1…');
  const isEffect = (): boolean => shapeAt(owner.kind, owner.data, elementPath(wire))?.type === 'effect';
  if (wire.sort === 'member' || (wire.sort === 'effect' && !isEffect())) return slotTag(graph, wire);
  const { atLeast, atMost, equals, by = 1, to, is } = elementOf(graph, wire);
  const bounds = Object.entries({ '≥': atLeast, '≤': atMost, '=': equals }).filter(([, bound]) => bound !== undefined);
  const worked = new Map([
    ['counter', bounds.map((bound) => bound.join(' ')).join(' ')],
    ['with', String((elementOf(graph, wire).verb as string[] | undefined)?.[0] ?? 'with')],
    ['addCounter', Number(by) < 0 ? `−${-Number(by)}` : `+${by}`],
    ['setCounter', `to ${to}`],
    ['quest', String(is ?? '')],
    ['in', `chose ${elementOf(graph, wire).chose}`],
  ]);
  const tag = worked.get(wire.via) ?? TAGS.get(wire.via) ?? [keyInWords(wire.via), ...bounds.flat()].join(' ');
  if (isUnderNot(wire)) return tag === 'not' ? '' : `not ${tag}`.trim();
  return wire.path[0] === 'failWhen' ? `fails if ${tag}`.replace(/ if $/, '') : tag;
}

/** The few words that are written on a line. */
export function lineTag(graph: WorldGraph, { sort, wires }: Pick<Line, 'sort' | 'wires'>): string {
  if (sort === 'placement') return '';
  if (sort === 'exit') {
    const labels = wires.map(({ exit }) => exit!.label);
    if (labels.length === 1) return labels[0]!;
    // As they lie on the page: west before east, and north before south.
    const rank = (label: string): number => (directionOf(label)?.x ?? 0) * 2 + (directionOf(label)?.y ?? 0);
    return labels
      .sort((a, b) => rank(a) - rank(b))
      .map((label) => directionOf(label)?.short ?? label)
      .join(' · ');
  }
  const tags = [...new Set(wires.map((wire) => tagOf(graph, wire)))];
  return (
    tags.length > 1 ? tags.map((tag) => tag || (sort === 'effect' ? 'set' : sort === 'member' ? 'listed' : 'is')) : tags
  ).join('/');
}
