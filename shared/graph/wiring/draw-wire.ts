import type { Edit } from '../../edits/edit.ts';
import type { Rule } from '../../format/fields.ts';
import { copyCount } from '../../format/item-copies.ts';
import { entryKey } from '../../format/kinds.ts';
import { isOffered } from '../../format/parts.ts';
import type { RuleFamily } from '../../rules/kinds/catalogue.ts';
import { describeRule } from '../../shapes/describe-rule.ts';
import { entryShape } from '../../shapes/shape.ts';
import { type GraphEntry, isOnMap, isThing, type WireEnd } from '../wires.ts';
import { isBuiltIn, type WorldGraph } from '../world-graph.ts';
import { cutWires } from './cut-wires.ts';
import { type ExitWish, exitMeanings } from './exits.ts';
import { slotMeanings, throughNewEntry } from './id-slots.ts';
import type { Meaning } from './meaning.ts';
import { rulesNaming } from './rules-naming.ts';
import { sceneMeanings } from './scenes.ts';
import { addressIn, type Socket, socketsAt } from './sockets.ts';
import { thingMeanings } from './things.ts';

/** A wire's end with its entry, which may be one that is about to be added. */
export interface End extends Omit<WireEnd, 'key'> {
  entry: GraphEntry;
}

export function ruleInWords(graph: WorldGraph, family: RuleFamily, rule: Rule): string {
  return describeRule(family, rule, { nameOf: (kind, id) => graph.nodes.get(entryKey(kind, id))?.name ?? id });
}

function takes({ rules, path }: Socket, rule: Rule): boolean {
  // What is in reach depends on darkness and on open lids.
  if ('inReach' in rule && (path[0] === 'dark' || path[0] === 'openWhen')) return false;
  return !rules.some((own) => JSON.stringify(own) === JSON.stringify(rule));
}

/** Each of the rules in each place of `owner` that takes it. */
export function plugMeanings(graph: WorldGraph, family: RuleFamily, owner: End, rules: Rule[]): Meaning[] {
  const { entry } = owner;
  return socketsAt(entry, owner, family, graph.features).flatMap((socket) => {
    const clash: Edit[] =
      socket.path[0] === 'startWhen' && entry.data.autoStart === false
        ? [{ do: 'remove', at: addressIn(entry, ['autoStart']) }]
        : [];
    return rules
      .filter((rule) => takes(socket, rule))
      .map((rule) => ({
        place: socket.title,
        words: ruleInWords(graph, family, rule),
        edits: [...clash, ...socket.plug(rule)],
        notice: idleStart(graph, rule),
      }));
  });
}

function idleStart(graph: WorldGraph, { startQuest }: Rule): string | undefined {
  const quest = typeof startQuest === 'string' ? graph.nodes.get(entryKey('quest', startQuest)) : undefined;
  if (!quest || quest.data.startWhen || quest.data.autoStart === false) return undefined;
  return `${quest.name} is active from turn 0 already. Turn its "autoStart" off to make it wait for this wire.`;
}

/** The lists of `holder` that `thing` can start in: a room's items, a container's contents. */
function listMeanings(graph: WorldGraph, thing: GraphEntry, holder: GraphEntry): Meaning[] {
  return entryShape(holder.kind).fields.flatMap((field): Meaning[] => {
    const { key, shape, onlyFor } = field;
    if (!isOffered(field, graph.features)) return [];
    if (shape.type !== 'list' || (onlyFor && !onlyFor.includes(String(holder.data.type)))) return [];
    const at = addressIn(holder, [key]);
    if (shape.of.type !== 'ref' || shape.of.use !== 'places' || shape.of.kind !== thing.kind) return [];
    const placements = graph.placementsOf(thing.key);
    if (
      shape.of.misfit?.(thing.data, holder.data, graph) ||
      graph.contentsOf(thing.key).has(holder.key) ||
      placements.some(({ owner }) => owner === holder.key)
    )
      return [];
    const hasCopyLeft = placements.length < copyCount(thing.data);
    const edits: Edit[] = [
      ...(hasCopyLeft ? [] : cutWires(graph, placements.slice(copyCount(thing.data) - 1))),
      { do: 'insert', at, value: thing.id },
    ];
    return [{ place: 'At the start', words: `${thing.name} is in ${holder.name}`, edits }];
  });
}

/** What a wire from one end to the other could mean, the likeliest first. */
export function meaningsBetween(graph: WorldGraph, from: End, to: End, wish: ExitWish = {}): Meaning[] {
  const [source, target] = [from.entry, to.entry];
  const ontoPart = to.exit !== undefined || to.stage !== undefined || to.part !== undefined;
  const fromPart = from.stage !== undefined || from.part !== undefined;
  if (source.key === target.key && !ontoPart) return [];
  if (source.kind === 'room' && target.kind === 'room' && !ontoPart && !fromPart && !from.exit) {
    return exitMeanings(source, target, wish);
  }
  const isSpread = source.data.foundIn !== undefined || (source.kind === 'item' && graph.isDoor(source.id));
  const listed = ontoPart || fromPart || isSpread ? [] : listMeanings(graph, source, target);
  if (listed.length && target.kind === 'room') return listed;
  const placed =
    source.kind === 'room' && isThing(target.kind) && !from.exit ? listMeanings(graph, target, source) : [];
  const conditions = plugMeanings(graph, 'condition', to, rulesNaming('condition', source, graph));
  const handled = fromPart || to.part ? [] : thingMeanings(graph, source, to);
  if (ontoPart && conditions.length) return [...handled, ...conditions];
  const writable = !isBuiltIn(target.key) && source.key !== target.key;
  const effects = writable ? plugMeanings(graph, 'effect', from, rulesNaming('effect', target, graph)) : [];
  const effectFirst = isOnMap(target.kind) || fromPart;
  const slots =
    ontoPart || from.exit || fromPart
      ? []
      : [
          ...slotMeanings(graph, target, source, (use) => use === 'names' || use === 'reads'),
          ...slotMeanings(graph, source, target, (use) => use === 'names' || use === 'writes' || use === 'leads'),
          ...slotMeanings(graph, target, source, (use) => use === 'writes'),
          ...(target.kind === 'room' ? throughNewEntry(graph, target, source) : []),
        ];
  // What is dropped on a lock is most likely its key.
  const isLock = (target.data.locked || graph.isDoor(target.id)) && target.data.key === undefined;
  return [
    ...(from.part ? [] : sceneMeanings(source, target)),
    ...(isLock ? [...handled, ...listed] : [...listed, ...handled]),
    ...placed,
    ...slots,
    ...(effectFirst ? [...effects, ...conditions] : [...conditions, ...effects]),
  ];
}

export function endAt(graph: WorldGraph, { key, stage, exit, part }: WireEnd): End | undefined {
  const entry = graph.nodes.get(key);
  return entry && { entry, stage, exit, part };
}

/** The same between two nodes of the graph. A wire that means nothing as drawn is read the other way round. */
export function meaningsOfWire(graph: WorldGraph, from: WireEnd, to: WireEnd, wish: ExitWish = {}): Meaning[] {
  const [source, target] = [endAt(graph, from), endAt(graph, to)];
  if (!source || !target) return [];
  const meanings = meaningsBetween(graph, source, target, wish);
  const bothRooms = source.entry.kind === 'room' && target.entry.kind === 'room';
  const isDrawn = graph.wiresAt(from.key).some((wire) => wire.from === from.key && wire.to === to.key);
  return meanings.length || bothRooms || isDrawn ? meanings : meaningsBetween(graph, target, source);
}
