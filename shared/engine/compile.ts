import type { Rule, Story } from '../format/fields.ts';
import { partsOf } from '../format/parts.ts';
import { type Ending, statedOutcome } from '../format/schemas/ending.ts';
import type { Item } from '../format/schemas/item.ts';
import type { Npc } from '../format/schemas/npc.ts';
import type { Quest } from '../format/schemas/quest.ts';
import type { Room } from '../format/schemas/room.ts';
import type { Trigger } from '../format/schemas/trigger.ts';
import { builtInCommand, exitKey, wordsOf } from '../format/words.ts';
import type { World } from '../format/world.ts';
import type {
  CompiledEnding,
  CompiledExit,
  CompiledItem,
  CompiledNpc,
  CompiledQuest,
  CompiledRoom,
  CompiledTrigger,
  CompiledWorld,
  GatedResponse,
  Reaction,
  Response,
} from './compiled.ts';
import { Layout } from './layout.ts';
import { Names, nounKey, wordings } from './names.ts';
import { partPlay } from './part.ts';
import { PhraseBook } from './phrases.ts';
import { Footprint, RuleCompiler } from './rule-compiler.ts';
import { actionCommand } from './turn.ts';
import { Watchers } from './watchers.ts';

interface Answer {
  when?: Rule[];
  text?: Story;
  effects?: Rule[];
  blockedText?: Story;
}

// Responses are extended with Object.assign: spreading gives each its own hidden class, which slows every turn.
function response(c: RuleCompiler, answer: Answer): Response {
  return {
    when: c.test(answer, 'when'),
    text: c.text(answer, 'text'),
    run: c.asStep('response', c.run(answer, 'effects')),
  };
}

function gated(c: RuleCompiler, answer: Answer): GatedResponse {
  return Object.assign(response(c, answer), { blockedText: c.text(answer, 'blockedText') });
}

function commandSet(entries: string[]): Set<string> {
  return new Set(
    entries.flatMap((entry) => [actionCommand(entry), builtInCommand(entry) ?? `go ${exitKey(wordsOf(entry))}`]),
  );
}

function compileRoom(c: RuleCompiler, room: Room, reach: Footprint): CompiledRoom {
  c.enter('room', room.id);
  const exits = new Map<string, CompiledExit>();
  const waysOut: string[] = [];
  for (const [label, written] of Object.entries(room.exits ?? {})) {
    const ways = c.at('exits', () =>
      c.each(label, written, (way) =>
        Object.assign(gated(c, way), {
          to: way.to === undefined ? -1 : c.layout.indexOf('room', way.to),
        }),
      ),
    );
    exits.set(exitKey(wordsOf(label)), { label, ways });
    if (ways.some(({ to }) => to >= 0)) waysOut.push(label);
  }
  const dark = room.dark === true ? [] : room.dark === false || room.dark?.length === 0 ? undefined : room.dark;
  return {
    id: room.id,
    name: c.text(room, 'name') ?? room.id,
    description: c.text(room, 'description'),
    dark: dark && c.noting(reach, () => c.test({ dark }, 'dark')),
    exits,
    waysOut,
    onEnter: c.run(room, 'onEnter'),
    instead: c.each('instead', room.instead, (rule) =>
      Object.assign(response(c, rule), {
        only: rule.only && commandSet(rule.only),
        except: commandSet(rule.except ?? []),
      }),
    ),
    visited: undefined,
    entered: undefined,
  };
}

function compileItem(c: RuleCompiler, item: Item, reach: Footprint): CompiledItem {
  c.enter('item', item.id);
  const { id, type = 'plain', light = false, scenery = false } = item;
  const reactions = (key: 'onTake' | 'onDrop' | 'onExamine'): Reaction[] =>
    c.each(key, item[key], (reaction: Answer & { block?: boolean }) =>
      Object.assign(response(c, reaction), {
        block: reaction.block ?? false,
      }),
    );
  const use = gated(c, item);
  const lever = type === 'switchable' ? c.layout.itemSwitch(id) : undefined;
  if (light || type === 'container') reach.facts.add(c.layout.itemPlace(id).fact);
  if (light && lever) reach.facts.add(lever.fact);
  return {
    id,
    original: c.layout.indexOf('item', id),
    isUsedUp: item.gear?.type === 'consumable',
    name: c.text(item, 'name') ?? id,
    names: new Names(item),
    description: c.text(item, 'description'),
    type,
    portable: (item.portable ?? true) && !scenery && type !== 'container',
    scenery,
    light,
    use: Object.assign(use, lever && { text: c.text(item, 'onText') }),
    switchOff: lever && {
      when: use.when,
      text: c.text(item, 'offText'),
      run: c.asStep('response', c.run(item, 'offEffects')),
    },
    switchSlot: lever?.slot ?? -1,
    isOpen: c.noting(reach, () => c.test(item, 'openWhen')),
    onTake: reactions('onTake'),
    onDrop: reactions('onDrop'),
    onExamine: reactions('onExamine'),
  };
}

function compileNpc(c: RuleCompiler, npc: Npc): CompiledNpc {
  c.enter('npc', npc.id);
  return {
    id: npc.id,
    name: c.text(npc, 'name') ?? npc.id,
    names: new Names(npc),
    description: c.text(npc, 'description'),
    dialogue: c.each('dialogue', npc.dialogue, (line) => response(c, line)),
    topics: c.each('topics', npc.topics, (topic) =>
      Object.assign(response(c, topic), {
        id: topic.id,
        keys: [topic.id, topic.id.replace(/[_-]/g, ' '), ...wordings(topic.prompt), ...(topic.aliases ?? [])].map(
          nounKey,
        ),
        prompt: c.text(topic, 'prompt'),
      }),
    ),
    accepts: c.each('accepts', npc.accepts, (gift) =>
      Object.assign(response(c, gift), {
        item: c.layout.indexOf('item', gift.item),
      }),
    ),
  };
}

function compileQuest(c: RuleCompiler, quest: Quest, watched: Footprint): CompiledQuest {
  c.enter('quest', quest.id, true);
  const state = c.layout.quest(quest.id);
  const stage = c.layout.declare('stage', quest.id, { min: 0, max: quest.stages?.length ?? 0 });
  watched.facts.add(state.fact).add(stage.fact);
  return {
    id: quest.id,
    title: c.text(quest, 'title') ?? quest.id,
    description: c.text(quest, 'description'),
    stateSlot: state.slot,
    stageSlot: stage.slot,
    startWhen: quest.autoStart === false ? undefined : c.noting(watched, () => c.test(quest, 'startWhen')),
    failWhen: quest.failWhen && c.noting(watched, () => c.test(quest, 'failWhen')),
    stages: c.each('stages', quest.stages, (stage) => ({
      objective: c.text(stage, 'objective'),
      when: stage.when && c.noting(watched, () => c.test(stage, 'when')),
      run: c.run(stage, 'effects'),
    })),
    onComplete: c.run(quest, 'effects'),
  };
}

function compileTrigger(c: RuleCompiler, trigger: Trigger, watched: Footprint): CompiledTrigger {
  const perPlayer = trigger.scope === 'player';
  c.enter('trigger', trigger.id, !perPlayer);
  const fired = trigger.recurring
    ? undefined
    : c.layout.declare('fired', trigger.id, { min: 0, max: perPlayer ? 2 ** c.layout.seats - 1 : 1 });
  // Watched so that a state which is put back, with the trigger not yet fired, wakes it.
  if (fired) watched.facts.add(fired.fact);
  return {
    address: c.address,
    perPlayer,
    firedSlot: fired?.slot ?? -1,
    when: c.noting(watched, () => c.test(trigger, 'when')),
    run: c.run(trigger, 'effects'),
  };
}

function compileEnding(c: RuleCompiler, ending: Ending, watched: Footprint): CompiledEnding {
  c.enter('ending', ending.id);
  return {
    id: ending.id,
    title: c.text(ending, 'title') ?? ending.id,
    text: c.text(ending, 'text'),
    rank: c.text(ending, 'rank'),
    perPlayer: ending.scope === 'player',
    when: ending.when && c.noting(watched, () => c.test(ending, 'when')),
    finish: c.finish(statedOutcome(ending) ?? 'lost', { ending: ending.id }),
  };
}

export interface CompileOptions {
  /** For the debugger: every step is reported, and the state holds all that any condition could ask about. */
  traced?: boolean;
  compilerFor?(layout: Layout): RuleCompiler;
}

/** Compiles a world that has no errors, for games of this many players. */
export function compileWorld(
  source: World,
  seats: number,
  { traced = false, compilerFor }: CompileOptions = {},
): CompiledWorld {
  const layout = new Layout(source, seats);
  const c = compilerFor?.(layout) ?? new RuleCompiler(source, layout, traced);
  if (traced) {
    for (const { id } of source.rooms) for (const kind of ['visited', 'entered'] as const) layout[kind](id);
    for (const { id } of source.items) layout.itemSwitch(id);
  }
  const { game } = source;
  const welcome = c.text(game, 'welcomeMessage');
  const rank = (key: keyof CompiledWorld['ranks']): CompiledWorld['ranks']['other'] =>
    c.at('ranks', () => c.text(game.ranks ?? {}, key));
  const ranks = { perfect: rank('perfect'), victory: rank('victory'), other: rank('other') };

  const reach = new Footprint();
  reach.facts.add(layout.room.fact);
  const rooms = source.rooms.map((room) => compileRoom(c, room, reach));
  const items = source.items.map((item) => compileItem(c, item, reach));
  if (layout.hasCopies)
    for (const item of [...items]) for (const copy of layout.copiesOf(item.original) ?? []) items[copy] = item;
  const npcs = source.npcs.map((npc) => compileNpc(c, npc));
  const actions = source.actions.map((action) => {
    c.enter('action', action.id);
    return Object.assign(gated(c, action), { id: action.id });
  });

  const factsOfRule: Set<number>[] = [];
  const watch = (): Footprint => {
    const footprint = new Footprint();
    factsOfRule.push(footprint.facts);
    return footprint;
  };
  const quests = source.quests.map((quest) => compileQuest(c, quest, watch()));
  const triggers = source.triggers.map((trigger) => compileTrigger(c, trigger, watch()));
  const endings = source.endings.map((ending) => compileEnding(c, ending, watch()));

  const parts = partPlay.of(partsOf(source)).map((part) => part.compile(c));
  const turnKeeper = parts.find(({ moveOn }) => moveOn);

  for (const kind of ['visited', 'entered'] as const) {
    for (const variable of layout.ofKind(kind)) rooms[layout.indexOf('room', variable.id)]![kind] = variable;
  }
  return {
    source,
    layout,
    rotates: game.players?.turnOrder === 'rotate' || turnKeeper !== undefined,
    turnKeeper,
    welcome,
    ranks,
    score: game.score === undefined ? undefined : layout.counter(game.score),
    rooms,
    items,
    npcs,
    things: [...items, ...npcs],
    actions,
    phrases: new PhraseBook(source.actions, layout, items.length),
    quests,
    triggers,
    endings,
    watchers: new Watchers(factsOfRule, layout.factCount, layout.reachFact, reach.facts),
    parts,
  };
}
