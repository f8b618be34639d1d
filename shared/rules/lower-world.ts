import { ownValue } from '../common/plain-data.ts';
import type { Rule, Story } from '../format/fields.ts';
import { addressUnder } from '../format/kinds.ts';
import { ANY_NOUN, isOpenAction, openSlotOf } from '../format/nouns.ts';
import { statedOutcome } from '../format/schemas/ending.ts';
import type { On } from '../format/schemas/on.ts';
import { smallWordFor } from '../format/small-words.ts';
import { nounKey, PHRASE_SLOT, wordings, wordsOf } from '../format/words.ts';
import type { DataOf } from '../format/world/world.ts';
import { block, branch, first, is, NEVER, not, set } from '../program/build.ts';
import { readsOf } from '../program/footprint.ts';
import type { Layout } from '../program/layout.ts';
import type { Case } from '../program/nodes.ts';
import type {
  Action,
  Answer,
  Ending,
  Item,
  Npc,
  Phrase,
  Program,
  Room,
  Routine,
  Trigger,
  VerbAnswer,
} from '../program/program.ts';
import { ruleKinds } from './kinds/catalogue.ts';
import { opennessOf } from './lowering/items.ts';
import { Lowering, type WrittenAnswer } from './lowering/lowering.ts';
import { lowerQuest } from './lowering/quests.ts';
import { isInSceneWith, lowerScenes } from './lowering/scenes.ts';
import { respond } from './verbs/answers.ts';
import { exitKey, withMainVerb } from './verbs/main-verbs.ts';
import { actionName } from './verbs/own.ts';
import { builtInVerbs } from './verbs/table.ts';

const SLOT_MARK = '\u0001';

// Answers are extended with Object.assign: spreading gives each its own hidden class, which slows all that reads them.
function answer(l: Lowering, written: WrittenAnswer & { text?: Story; effects?: Rule[] }): Answer {
  return l.answer(written, 'text', 'effects');
}

/** Gives an answer its template, if it has a use for the line's nouns. */
function withNouns(l: Lowering, written: Parameters<typeof answer>[1]): Answer {
  const lowered = answer(l, written);
  if (l.layout.format > 1 && /\$(?:noun|second|number)/.test(JSON.stringify(written)))
    lowered.template = written as Rule;
  return lowered;
}

function commandNames({ layout }: Lowering, entries: string[]): string[] {
  return entries.flatMap((entry) => {
    const [builtIn, exit] = [builtInVerbs(layout.format).commandCalled(entry), `go ${exitKey(wordsOf(entry))}`];
    // Format 2 has so many verbs that an exit's label may well be one.
    return [actionName(entry), builtIn ?? exit, ...(builtIn && layout.format > 1 ? [exit] : [])];
  });
}

function lowerOn(l: Lowering, entries: On[] | undefined): VerbAnswer[] {
  return l.each('on', entries, (entry) =>
    Object.assign(withNouns(l, entry), {
      verbs: entry.verb.flatMap((written) => [actionName(written), builtInVerbs(2).called(written)?.name ?? []].flat()),
      other:
        entry.with === undefined ? undefined : entry.with === ANY_NOUN ? ('any' as const) : l.layout.thing(entry.with),
      continues: entry.continue ?? false,
    }),
  );
}

function lowerRoom(l: Lowering, room: DataOf<'room'>): Room {
  l.enter('room', room.id);
  const exits: Room['exits'] = new Map();
  const names = ownValue(l.layout.world.game.translated?.exits, room.id);
  for (const [label, written] of Object.entries(room.exits ?? {})) {
    const ways = l.at('exits', () =>
      l.each(label, written, (way) =>
        Object.assign(answer(l, way), {
          to: way.to === undefined ? -1 : l.layout.indexOf('room', way.to),
          door: way.door === undefined ? -1 : l.layout.thing(way.door),
          hidden: l.switch(way, 'hidden'),
        }),
      ),
    );
    const key = exitKey(wordsOf(label));
    const name = ownValue(names, label) ?? smallWordFor(l.layout.language, key) ?? label;
    exits.set(key, { label, name, ways });
  }
  const dark = l.switch(room, 'dark');
  return {
    id: room.id,
    name: l.prose(room, 'name') ?? room.id,
    description: l.prose(room, 'description'),
    dark: dark === NEVER ? undefined : dark,
    exits,
    onEnter: { address: l.address, guards: [], body: l.effects(room, 'onEnter') },
    instead: l.each('instead', room.instead, (rule) => {
      const own = answer(l, rule);
      return {
        address: own.address,
        guards: [],
        body: respond(own, { id: 'instead.refused' }),
        when: own.when,
        only: rule.only && commandNames(l, rule.only),
        except: commandNames(l, rule.except ?? []),
      };
    }),
    on: lowerOn(l, room.on),
    details: l.each('details', room.details, (detail) => ({ words: detail.words, text: l.prose(detail, 'text') })),
  };
}

function nameFromId({ layout }: Lowering, id: string): string {
  return layout.options.addsArticles ? id.replaceAll('_', ' ') : id;
}

function lowerItem(l: Lowering, item: DataOf<'item'>, original: number): Item {
  l.enter('item', item.id);
  const { id, type = 'plain', light = false } = item;
  const { layout } = l;
  const scenery = item.scenery === true || layout.spread.has(original);
  const [open, locked] = [layout.propertyOf(original, 'open'), layout.propertyOf(original, 'locked')];
  const isSwitch = type === 'switchable';
  const reactions = (key: 'onTake' | 'onDrop' | 'onExamine'): Item['onTake'] =>
    l.each(key, item[key], (reaction: WrittenAnswer & { block?: boolean }) =>
      Object.assign(answer(l, reaction), { block: reaction.block ?? false }),
    );
  const lowered: Item = {
    kind: 'item',
    id,
    original,
    use: l.answer(item, isSwitch ? 'onText' : 'text', 'effects'),
    name: l.prose(item, 'name') ?? nameFromId(l, id),
    article: item.article,
    plural: item.plural ?? false,
    description: l.prose(item, 'description'),
    type,
    portable:
      !scenery &&
      (type === 'container' ? layout.options.nestsThings && item.portable === true : (item.portable ?? true)),
    scenery,
    light,
    isUsedUp: item.gear?.type === 'consumable',
    hasMedia: !!(item.image || item.sound),
    switchOff: isSwitch ? l.answer(item, 'offText', 'offEffects') : undefined,
    isOpen: opennessOf(l, original),
    lid: open && {
      open,
      locked: locked!,
      key: item.key === undefined ? -1 : layout.thing(item.key),
      hasLock: item.key !== undefined || item.locked === true,
    },
    surface: item.surface ?? false,
    capacity: item.capacity,
    worn: layout.propertyOf(original, 'worn'),
    on: lowerOn(l, item.on),
    onTake: reactions('onTake'),
    onDrop: reactions('onDrop'),
    onExamine: reactions('onExamine'),
  };
  for (const verb of builtInVerbs(layout.format).rows) verb.declare?.(lowered, l.layout);
  return lowered;
}

function lowerNpc(l: Lowering, npc: DataOf<'npc'>): Npc {
  l.enter('npc', npc.id);
  return {
    kind: 'npc',
    id: npc.id,
    name: l.prose(npc, 'name') ?? nameFromId(l, npc.id),
    article: npc.article,
    plural: npc.plural ?? false,
    on: lowerOn(l, npc.on),
    description: l.prose(npc, 'description'),
    scene: npc.scene,
    dialogue: l.each('dialogue', npc.dialogue, (line) => answer(l, line)),
    topics: l.each('topics', npc.topics, (topic) => {
      const { id, prompt, aliases = [] } = topic;
      const keys = [id, id.replace(/[_-]/g, ' '), ...wordings(prompt), ...aliases].map(nounKey);
      return Object.assign(answer(l, topic), {
        id,
        keys,
        prompt: l.prose(topic, 'prompt'),
        hidden: l.switch(topic, 'hidden'),
      });
    }),
    accepts: l.each('accepts', npc.accepts, (gift) =>
      Object.assign(answer(l, gift), { item: l.layout.thing(gift.item) }),
    ),
  };
}

function lowerAction(l: Lowering, written: DataOf<'action'>, action: number): Action {
  l.enter('action', written.id);
  const lowerPhrase = (phrase: string): Phrase => {
    const marked = phrase.replace(PHRASE_SLOT, (slot, id: string) =>
      openSlotOf(id) ? slot : ` ${SLOT_MARK}${l.layout.thing(id.normalize('NFC'))}${SLOT_MARK}`,
    );
    const pattern = withMainVerb(wordsOf(marked)).map((word) =>
      word[0] === SLOT_MARK ? Number.parseInt(word.slice(1), 10) : word,
    );
    return { action, pattern, things: pattern.filter((part) => typeof part === 'number'), written: phrase };
  };
  const { id, free = false } = written;
  const phrases = written.phrases.map(lowerPhrase);
  return Object.assign(withNouns(l, written), {
    id,
    phrases,
    typed: ownValue(l.layout.world.game.translated?.phrases, id)?.map(lowerPhrase) ?? phrases,
    isOpen: isOpenAction(written),
    free,
    hidden: l.switch(written, 'hidden'),
  });
}

function lowerWalks(l: Lowering, npc: DataOf<'npc'>): Routine[] {
  const { id, moves } = npc;
  if (!moves?.length) return [];
  l.enter('npc', id);
  const { layout } = l;
  const cases = l.each('moves', moves, (written): Case => {
    const { toward, follow, wander = [] } = written;
    const rooms = wander.map((room) => layout.indexOf('room', room));
    const goal =
      toward !== undefined ? layout.indexOf('room', toward) : follow ? 'player' : rooms.length ? rooms : undefined;
    const { address } = l;
    const body =
      goal === undefined
        ? []
        : [block({ as: 'response', address }, [{ op: 'walk', thing: layout.thing(id, 'npc'), goal }])];
    return { when: l.when(written, 'when'), body, address };
  });
  const isDetained = isInSceneWith(layout, npc);
  const body = isDetained === NEVER ? first(cases) : branch(not(isDetained), first(cases));
  return [{ address: addressUnder(l.address, 'moves'), guards: [], body }];
}

function lowerTrigger(l: Lowering, trigger: DataOf<'trigger'>): Trigger {
  const { id, recurring = false } = trigger;
  const eachPlayer = trigger.scope === 'player';
  l.enter('trigger', id, !eachPlayer);
  const fired = recurring
    ? undefined
    : l.layout.declare('fired', id, { min: 0, max: 1, perSeat: eachPlayer, onlyRises: true });
  return {
    address: l.address,
    guards: fired ? [{ holds: is(fired, 0), refusal: [] }] : [],
    when: l.when(trigger, 'when'),
    body: [...(fired ? [set(fired, 1)] : []), ...l.effects(trigger, 'effects')],
    eachPlayer,
    recurring,
  };
}

function lowerEnding(l: Lowering, ending: DataOf<'ending'>): Ending {
  l.enter('ending', ending.id);
  return {
    id: ending.id,
    title: l.prose(ending, 'title') ?? ending.id,
    text: l.prose(ending, 'text'),
    rank: l.prose(ending, 'rank'),
    eachPlayer: ending.scope === 'player',
    when: ending.when && l.when(ending, 'when'),
    finish: l.finish(statedOutcome(ending) ?? 'lost', { ending: ending.id }),
  };
}

/** The rules of a world that has no errors. The variables that they need are added to its layout. */
export function lowerWorld(layout: Layout): Program {
  const l = new Lowering(ruleKinds, layout);
  const { game, rooms, items, npcs, actions, quests, triggers, endings } = layout.world;
  const rank = (key: keyof Program['ranks']): Program['welcome'] => l.at('ranks', () => l.prose(game.ranks ?? {}, key));
  const welcome = l.prose(game, 'welcomeMessage');
  const ranks = { perfect: rank('perfect'), victory: rank('victory'), other: rank('other') };
  const places = rooms.map((room) => lowerRoom(l, room));
  const things: Program['things'] = items.map((item, i) => lowerItem(l, item, i));
  for (const i of items.keys()) for (const copy of layout.copiesOf(i) ?? []) things[copy] = things[i]!;
  for (const npc of npcs) things.push(lowerNpc(l, npc));
  for (const [thing, item] of things.entries())
    if (item.kind === 'item' && item.type === 'container' && item.portable)
      layout.carrying.push(layout.placeOf(thing), ...readsOf(item.isOpen, layout));
  const deeds = actions.map((action, i) => lowerAction(l, action, i));
  const tasks = quests.map((quest) => lowerQuest(l, quest));
  return {
    layout,
    welcome,
    ranks,
    rooms: places,
    things,
    actions: deeds,
    walks: npcs.flatMap((npc) => lowerWalks(l, npc)),
    scenes: lowerScenes(l),
    quests: tasks.map(({ quest }) => quest),
    triggers: [...tasks.flatMap((task) => task.triggers), ...triggers.map((trigger) => lowerTrigger(l, trigger))],
    endings: endings.map((ending) => lowerEnding(l, ending)),
    routines: tasks.map(({ completing }) => completing),
    partRoutines: [],
    finishes: l.finishes,
  };
}
