import type { World } from '../../format/world/world.ts';
import { partsOf } from '../../format/world/world.ts';
import { ALWAYS, all, any, NEVER, not } from '../../program/build.ts';
import { reachInputs } from '../../program/footprint.ts';
import { Layout } from '../../program/layout.ts';
import type { Condition } from '../../program/nodes.ts';
import type { Item, Npc, Program, Room, Thing, Trigger } from '../../program/program.ts';
import { lowerWorld } from '../../rules/lower-world.ts';
import type { CompiledItem, CompiledNpc, CompiledRoom, CompiledWorld } from '../machine/compiled.ts';
import { Ids, Names } from '../machine/names.ts';
import { PhraseBook } from '../machine/phrases.ts';
import { Watchers } from '../machine/watchers.ts';
import { Closures } from './closures.ts';
import { OperatorCache } from './operator-cache.ts';
import { partPlay } from './part-play.ts';
import { RuleCompiler } from './rule-compiler.ts';
import { compileScenes } from './scenes.ts';

function compileWaysShown(c: Closures, exits: Room['exits']): CompiledRoom['waysShown'] {
  if (c.layout.format === 1 || ![...exits.values()].some(({ ways }) => ways.some(({ hidden }) => hidden !== NEVER)))
    return undefined;
  const shown = [...exits.values()].map(({ label, ways }) => ({
    label,
    holds: c.test(any(ways.flatMap(({ to, hidden }) => (to < 0 ? [] : not(hidden))))),
  }));
  return (machine, seat) => shown.flatMap(({ label, holds }) => (holds(machine, seat) ? label : []));
}

function exitNamesOf(exits: Room['exits']): CompiledRoom['exitNames'] {
  const all = [...exits.values()];
  return all.some(({ label, name }) => label !== name)
    ? new Map(all.map(({ label, name }) => [label, name]))
    : undefined;
}

function compileRoom(
  c: Closures,
  { id, name, description, dark, exits, onEnter, instead }: Room,
  index: number,
  spread: number[],
): CompiledRoom {
  const { image, sound } = c.layout.world.rooms[index]!;
  const waysOut: string[] = [];
  for (const { label, ways } of exits.values()) if (ways.some(({ to }) => to >= 0)) waysOut.push(label);
  return {
    id,
    name: c.text(name),
    description: c.text(description),
    media: image || sound ? { image, sound } : undefined,
    dark: dark && c.test(dark),
    exits,
    waysOut,
    exitNames: exitNamesOf(exits),
    waysShown: compileWaysShown(c, exits),
    onEnter: c.routine(onEnter),
    instead: instead.map((rule) => ({ rule, when: c.test(rule.when), run: c.routine(rule) })),
    visited: c.layout.find('visited', id),
    entered: c.layout.find('entered', id),
    visits: c.layout.find('visits', id),
    spread,
  };
}

function compileItem(c: Closures, item: Item): CompiledItem {
  const { id, original, type, portable, scenery, light } = item;
  const isOpen = c.test(item.isOpen);
  return {
    id,
    original,
    name: c.text(item.name),
    names: new Names(c.layout.world.items[original]!),
    type,
    portable,
    scenery,
    light,
    switchSlot: item.switchOff ? c.layout.itemSwitch(id).slot : -1,
    isOpen,
    isLidOpen: isOpen,
    wornSlot: item.worn?.slot ?? -1,
    rooms: c.layout.spread.get(original),
  };
}

function compileNpc(c: Closures, { id, name, topics }: Npc, index: number): CompiledNpc {
  return {
    id,
    name: c.text(name),
    names: new Names(c.layout.world.npcs[index]!),
    topics: topics.map(({ id, keys, when, prompt, hidden }) => ({
      id,
      keys,
      when: c.test(when),
      prompt: c.text(prompt),
      hidden: c.test(hidden),
    })),
  };
}

function hasTopicsThatOpen(thing: Thing): boolean {
  return (
    thing.kind === 'npc' &&
    thing.topics.some(({ prompt, when, hidden }) => prompt && (when !== ALWAYS || hidden !== NEVER))
  );
}

function armed({ guards }: Trigger): Condition {
  return all(guards.map(({ holds }) => holds));
}

function watchersOf(program: Program, c: Closures): Watchers {
  const { layout, triggers, endings } = program;
  const factsOfRule = [
    // A state that is put back, with a trigger not yet fired, wakes it too.
    ...triggers.map((trigger) => new Set([...c.factsOf(armed(trigger)), ...c.factsOf(trigger.when)])),
    ...endings.map(({ when }) => new Set(when ? c.factsOf(when) : [])),
  ];
  const reach = [layout.room, ...Object.values(reachInputs(program)).flat()].map(({ fact }) => fact);
  return new Watchers(factsOfRule, layout.factCount, layout.reachFact, reach);
}

export function compileProgram(program: Program, c: Closures): CompiledWorld {
  const { layout, things, ranks } = program;
  const source = layout.world;
  // First, since a part's rules may ask for more variables.
  const parts = partPlay.of(partsOf(source)).map((part) => part.compile(new RuleCompiler(program, c)));
  layout.isInPlay = true;
  const turnKeeper = parts.find(({ moveOn }) => moveOn);
  const spread = program.rooms.map((): number[] => []);
  for (const [thing, rooms] of layout.spread) for (const room of rooms) spread[room]!.push(thing);
  const items: CompiledItem[] = [];
  const npcs: CompiledNpc[] = [];
  for (const thing of things) {
    if (thing.kind === 'item') items.push(items[thing.original] ?? compileItem(c, thing));
    else npcs.push(compileNpc(c, thing, npcs.length));
  }
  return {
    source,
    program,
    layout,
    closures: c,
    rotates: source.game.players?.turnOrder === 'rotate' || turnKeeper !== undefined,
    turnKeeper,
    welcome: c.text(program.welcome),
    ranks: { perfect: c.text(ranks.perfect), victory: c.text(ranks.victory), other: c.text(ranks.other) },
    score: source.game.score === undefined ? undefined : layout.counter(source.game.score),
    rooms: program.rooms.map((room, i) => compileRoom(c, room, i, spread[i]!)),
    items,
    npcs,
    things: [...items, ...npcs],
    npcsWithNews: [...things.keys()].filter(
      (npc) => layout.options.tellsOfNewTopics && hasTopicsThatOpen(things[npc]!),
    ),
    ids: new Ids(things),
    actions: program.actions.map(({ id, when, blockedText, hidden }) => ({
      id,
      when: c.test(when),
      refuses: blockedText !== undefined,
      hidden: c.test(hidden),
    })),
    phrases: new PhraseBook(program.actions),
    operators: new OperatorCache(program, c),
    quests: program.quests.map(({ id, title, description, state, stage, objectives }) => ({
      id,
      title: c.text(title),
      description: c.text(description),
      stateSlot: state.slot,
      stageSlot: stage.slot,
      objectives: objectives.map((objective) => c.text(objective)),
    })),
    walks: program.walks.map((routine) => c.routine(routine)),
    scenes: compileScenes(program, c),
    routines: program.routines.map((routine) => c.routine(routine)),
    triggers: program.triggers.map((trigger) => ({
      address: trigger.address,
      eachPlayer: trigger.eachPlayer,
      recurring: trigger.recurring,
      isArmed: c.test(armed(trigger)),
      when: c.test(trigger.when),
      run: c.run(trigger.body),
    })),
    endings: program.endings.map(({ id, title, text, rank, eachPlayer, when, finish }) => ({
      id,
      title: c.text(title),
      text: c.text(text),
      rank: c.text(rank),
      eachPlayer,
      when: when && c.test(when),
      finish,
    })),
    watchers: watchersOf(program, c),
    parts,
  };
}

/**
 * Compiles a world that has no errors, for games of this many players.
 * @param traced For the debugger: every step is reported, and the state holds all that any condition could ask about.
 */
export function compileWorld(source: World, seats: number, { traced = false } = {}): CompiledWorld {
  const layout = new Layout(source, seats);
  if (traced) {
    layout.textBranches = new Map();
    for (const { id } of source.rooms)
      for (const kind of ['visited', 'entered', ...(layout.format > 1 ? ['visits' as const] : [])] as const)
        layout[kind](id);
    for (const { id } of source.items) layout.itemSwitch(id);
  }
  return compileProgram(lowerWorld(layout), new Closures(layout, traced));
}
