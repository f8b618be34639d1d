import type { CompiledWorld } from '../engine/compiled.ts';
import type { Rule } from '../format/fields.ts';
import type { ListKind } from '../format/kinds.ts';
import type { Item } from '../format/schemas/item.ts';
import type { Npc } from '../format/schemas/npc.ts';
import { builtInCommand } from '../format/words.ts';
import type { World } from '../format/world.ts';
import { entryShape, type Shape } from '../load/shape.ts';
import type { Rivalry } from './rivalry.ts';
import { counterBounds, fieldShape, forEachRuleOf, type Key, REACH, type RuleFacts } from './rule-facts.ts';

/**
 * A world cut down to the rules that change the tracked variables. Where those rules ask about others, the answer may be either,
 * so all that the real world can do, the slice can. With nothing `missing`, it can do no more than that: it is exact.
 */
export interface Slice {
  world: World;
  /** Null: every variable. */
  tracked: ReadonlySet<Key> | null;
  missing: ReadonlySet<Key>;
  /** The things and actions that are worth a command, by position. Null: all. */
  things: ReadonlySet<number> | null;
  actions: ReadonlySet<number> | null;
  /** The untracked variables that darkness and containers depend on. With any, everything counts as lit and open. */
  missingForReach: readonly Key[];
}

/** The real world, and what is known of its rules. */
export interface Subject {
  facts: RuleFacts;
  compiled: CompiledWorld;
  rivalry: Rivalry;
}

const ALWAYS_TRACKED: Key[] =
  'room: playing: nextSeat: actor: outcome:player ending:player counter:playersLeft counter:seat'.split(' ');
const NOUN_VERBS = ['examine', 'take', 'drop', 'put', 'use', 'read', 'talk', 'ask', 'give'];

export function wholeWorld({ world }: RuleFacts): Slice {
  return { world, tracked: null, missing: new Set(), things: null, actions: null, missingForReach: [] };
}

/** A copy without the effects that aren't kept. `kept.count` goes up for each that is. */
function pruned<Data>(shape: Shape, value: Data, keeps: (effect: Rule) => boolean, kept: { count: number }): Data {
  if (typeof value !== 'object' || value === null || shape.type === 'story' || shape.type === 'switch') return value;
  if (shape.type === 'list' && shape.of.type === 'condition') return value;
  if (shape.type === 'list') {
    const list = shape.of.type === 'effect' ? (value as Rule[]).filter(keeps) : (value as unknown[]);
    if (shape.of.type === 'effect') kept.count += list.length;
    return list.map((inner) => pruned(shape.of, inner, keeps, kept)) as Data;
  }
  const copy = { ...value } as Record<string, unknown>;
  for (const key in copy) {
    const field = typeof copy[key] === 'object' ? fieldShape(shape, value, key) : undefined;
    if (field) copy[key] = pruned(field, copy[key], keeps, kept);
  }
  return copy as Data;
}

type Answer = { effects?: Rule[]; block?: boolean };

/** Of a list in which the first that holds is taken, only the entries up to the last that does anything have a say. */
function upToLastThatActs<A extends Answer>(answers: A[] | undefined, blocksMatter = false): A[] {
  return (answers ?? []).slice(
    0,
    (answers ?? []).findLastIndex(({ effects, block }) => effects?.length || (blocksMatter && block)) + 1,
  );
}

function trimItem(item: Item, tracked: ReadonlySet<Key>): Item {
  const moves = tracked.has(`item:${item.id}`);
  const isUsed = tracked.has(`switch:${item.id}`) || item.effects?.length || item.offEffects?.length;
  return {
    ...item,
    when: isUsed ? item.when : undefined,
    onTake: upToLastThatActs(item.onTake, moves),
    onDrop: upToLastThatActs(item.onDrop, moves),
    onExamine: upToLastThatActs(item.onExamine),
  };
}

function trimNpc(npc: Npc, tracked: ReadonlySet<Key>): Npc {
  const acting = upToLastThatActs(npc.topics).length;
  const matters = (item: string): boolean =>
    tracked.has(`item:${item}`) || !!npc.accepts?.some((gift) => gift.item === item && gift.effects?.length);
  return {
    ...npc,
    dialogue: upToLastThatActs(npc.dialogue),
    // A topic that does nothing still has a say in what its words name.
    topics: npc.topics?.map((topic, i) => (i < acting ? topic : { id: topic.id, prompt: topic.prompt })),
    accepts: npc.accepts?.filter(({ item }) => matters(item)),
  };
}

/** A counter that only rises is the same to every condition once it is past the greatest bound, and so for one that only falls. */
function clampCounters(facts: RuleFacts, world: World): World {
  const bounds = counterBounds(facts, world);
  const moves = new Set<string>();
  forEachRuleOf(
    world,
    (_, { addCounter, by = 1 }) => addCounter !== undefined && moves.add(`${Number(by) < 0 ? '-' : '+'}${addCounter}`),
  );
  const counters = world.game.counters?.map((counter) => {
    const { id, min = -(2 ** 31), max = 2 ** 31 - 1 } = counter;
    const { low, high } = bounds.get(id) ?? { low: min, high: min };
    const top = moves.has(`-${id}`) ? max : Math.max(min, Math.min(max, high + 1));
    return { ...counter, max: top, min: moves.has(`+${id}`) ? min : Math.min(top, Math.max(min, low - 1)) };
  });
  return { ...world, game: { ...world.game, counters } };
}

/** The actions that matter though they change nothing tracked: to an `instead`, or because they can take another command's line. */
function actionsWithASay({ facts: { world }, rivalry }: Subject): Set<number> {
  const lists = world.rooms.map(({ instead = [] }) =>
    instead.flatMap(({ only = [], except = [] }) => [...only, ...except]),
  );
  const listed = new Set(lists.flat());
  // Any other action is, to an `instead`, like a verb that it doesn't list.
  const noVerbIsLeft = lists.some(
    (list) => list.length > 0 && NOUN_VERBS.every((verb) => list.some((entry) => builtInCommand(entry) === verb)),
  );
  return new Set([
    ...rivalry.actions,
    ...world.actions.flatMap(({ id }, i) => (noVerbIsLeft || listed.has(id) ? i : [])),
  ]);
}

/** The things that share a noun with one of these, and so may change what a line means. */
function namesakes({ compiled: { things } }: Subject, relevant: ReadonlySet<number>): number[] {
  const nouns = new Set([...relevant].flatMap((thing) => [...things[thing]!.names.nouns.keys()]));
  return [...things.keys()].filter(
    (thing) => !relevant.has(thing) && [...things[thing]!.names.nouns.keys()].some((noun) => nouns.has(noun)),
  );
}

function pruneWorld({ facts }: Subject, tracked: Set<Key>): { world: World; acting: Set<string> } {
  const source = facts.world;
  const keeps = (effect: Rule): boolean => facts.writes(effect).some((key) => tracked.has(key));
  const acting = new Set<string>();
  const prune = <Data extends { id: string }>(kind: ListKind, list: Data[]): Data[] =>
    list.map((data) => {
      const kept = { count: 0 };
      const copy = pruned(entryShape(kind), data, keeps, kept);
      if (kept.count > 0) acting.add(`${kind}:${data.id}`);
      return copy;
    });
  for (;;) {
    const size = tracked.size;
    const [items, quests, triggers] = [
      prune('item', source.items),
      prune('quest', source.quests),
      prune('trigger', source.triggers),
    ];
    for (const { id } of quests)
      if (acting.has(`quest:${id}`) || tracked.has(`quest:${id}`)) tracked.add(`quest:${id}`).add(`stage:${id}`);
    for (const { id } of triggers) if (acting.has(`trigger:${id}`)) tracked.add(`fired:${id}`);
    for (const { id, type, effects, offEffects } of items)
      if (type === 'switchable' && (effects?.length || offEffects?.length)) tracked.add(`switch:${id}`);
    if (tracked.size > size) continue;
    const world = {
      ...source,
      rooms: prune('room', source.rooms),
      actions: prune('action', source.actions),
      items: items.map((item) => trimItem(item, tracked)),
      npcs: prune('npc', source.npcs).map((npc) => trimNpc(npc, tracked)),
      quests: quests.map((quest) => (tracked.has(`quest:${quest.id}`) ? quest : { id: quest.id, autoStart: false })),
      triggers: triggers.filter(({ id }) => tracked.has(`fired:${id}`)),
    };
    return { world, acting };
  }
}

/** The slice that tracks these variables, and those that it can't do without. */
export function sliceOf(subject: Subject, wanted: Iterable<Key>): Slice {
  const { facts, compiled, rivalry } = subject;
  if (!facts.understood) return wholeWorld(facts);
  const source = facts.world;
  const tracked = new Set([...ALWAYS_TRACKED, ...wanted]);
  const placeKey = (thing: number): Key =>
    `${thing < source.items.length ? 'item' : 'npc'}:${compiled.things[thing]!.id}`;
  const asked = new Set([...tracked]);
  // What never moves costs nothing to track.
  for (const thing of compiled.things.keys())
    if (staysPut(subject, thing) || compiled.items[thing]?.type === 'container') tracked.add(placeKey(thing));
  const { world, acting } = pruneWorld(subject, tracked);

  const withASay = actionsWithASay(subject);
  const actions = new Set(
    world.actions.flatMap(({ id }, i) => (acting.has(`action:${id}`) || withASay.has(i) ? i : [])),
  );
  world.actions = world.actions.map((action, i) =>
    actions.has(i) ? action : { ...action, when: [{ any: [] }], blockedText: undefined },
  );
  const things = new Set(
    [...actions].flatMap((action) =>
      rivalry.phrasesOf[action]!.flatMap(({ pattern }) => pattern.filter((part) => typeof part === 'number')),
    ),
  );
  for (const [thing, { id }] of compiled.things.entries()) {
    const gifts = world.npcs[thing - source.items.length]?.accepts ?? [];
    for (const { item } of gifts) things.add(compiled.layout.indexOf('item', item));
    const isItem = thing < source.items.length;
    if (
      gifts.length ||
      acting.has(placeKey(thing)) ||
      (isItem && (asked.has(placeKey(thing)) || tracked.has(`switch:${id}`)))
    )
      things.add(thing);
  }

  const needed = new Set<Key>();
  const forReach = new Set<Key>();
  const unlit = {
    ...world,
    rooms: world.rooms.map((room) => ({ ...room, dark: false })),
    items: world.items.map((item) => ({ ...item, openWhen: undefined })),
  };
  forEachRuleOf(unlit, (family, rule) => family === 'condition' && facts.reads(rule).map((key) => needed.add(key)));
  const needsReach = needed.delete(REACH) || [...things].some((thing) => thing < source.items.length);
  if (needsReach) {
    const gates = [
      ...world.rooms.flatMap(({ dark }) => (Array.isArray(dark) ? dark : [])),
      ...world.items.flatMap(({ openWhen = [] }) => openWhen),
    ];
    for (const gate of gates) for (const key of facts.reads(gate)) forReach.add(key);
    for (const { id, light, switchSlot } of compiled.rooms.some(({ dark }) => dark) ? compiled.items : []) {
      if (light) forReach.add(`item:${id}`);
      if (light && switchSlot >= 0) forReach.add(`switch:${id}`);
    }
  }
  for (const thing of [...things, ...(rivalry.any ? namesakes(subject, things) : [])]) needed.add(placeKey(thing));
  const missingForReach = [...forReach].filter((key) => !tracked.has(key));
  const missing = new Set([...needed, ...missingForReach].filter((key) => !tracked.has(key)));
  if (missingForReach.length === 0) tracked.add(REACH);
  return {
    world: clampCounters(facts, needsReach && missingForReach.length === 0 ? world : unlit),
    tracked,
    missing,
    things,
    actions,
    missingForReach,
  };
}

/** Whether nothing can ever move a thing. */
export function staysPut({ facts, compiled }: Subject, thing: number): boolean {
  const item = compiled.items[thing];
  const { id } = compiled.things[thing]!;
  if (!facts.understood || facts.written.has(`${item ? 'item' : 'npc'}:${id}`)) return false;
  return !item || (!item.portable && !facts.world.game.startItems?.includes(id));
}

/** The least slice with these variables that is exact. */
export function exactSliceOf(subject: Subject, wanted: Iterable<Key> = []): Slice {
  const keys = new Set(wanted);
  for (;;) {
    const slice = sliceOf(subject, keys);
    if (slice.missing.size === 0) return slice;
    for (const key of slice.missing) keys.add(key);
  }
}
