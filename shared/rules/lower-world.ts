import type { Rule, Story } from '../format/fields.ts';
import { statedOutcome } from '../format/schemas/ending.ts';
import { nounKey, PHRASE_SLOT, wordings, wordsOf } from '../format/words.ts';
import type { DataOf } from '../format/world/world.ts';
import { is, set } from '../program/build.ts';
import type { Layout } from '../program/layout.ts';
import type { Action, Answer, Ending, Item, Npc, Phrase, Program, Room, Trigger } from '../program/program.ts';
import { ruleKinds } from './catalogue.ts';
import { Lowering, type WrittenAnswer } from './lowering/lowering.ts';
import { lowerQuest } from './lowering/quests.ts';
import { respond } from './verbs/answers.ts';
import { actionName, builtInCommand, exitKey, verbs, withMainVerb } from './verbs/table.ts';

const SLOT_MARK = '\u0001';

// Answers are extended with Object.assign: spreading gives each its own hidden class, which slows all that reads them.
function answer(l: Lowering, written: WrittenAnswer & { text?: Story; effects?: Rule[] }): Answer {
  return l.answer(written, 'text', 'effects');
}

function commandNames(entries: string[]): string[] {
  return entries.flatMap((entry) => [actionName(entry), builtInCommand(entry) ?? `go ${exitKey(wordsOf(entry))}`]);
}

function lowerRoom(l: Lowering, room: DataOf<'room'>): Room {
  l.enter('room', room.id);
  const exits: Room['exits'] = new Map();
  for (const [label, written] of Object.entries(room.exits ?? {})) {
    const ways = l.at('exits', () =>
      l.each(label, written, (way) =>
        Object.assign(answer(l, way), { to: way.to === undefined ? -1 : l.layout.indexOf('room', way.to) }),
      ),
    );
    exits.set(exitKey(wordsOf(label)), { label, ways });
  }
  const dark = room.dark === true ? [] : room.dark === false || room.dark?.length === 0 ? undefined : room.dark;
  return {
    id: room.id,
    name: l.prose(room, 'name') ?? room.id,
    description: l.prose(room, 'description'),
    dark: dark && l.when({ dark }, 'dark'),
    exits,
    onEnter: { address: l.address, guards: [], body: l.effects(room, 'onEnter') },
    instead: l.each('instead', room.instead, (rule) => {
      const own = answer(l, rule);
      return {
        address: own.address,
        guards: [],
        body: respond(own, { id: 'instead.refused' }),
        when: own.when,
        only: rule.only && commandNames(rule.only),
        except: commandNames(rule.except ?? []),
      };
    }),
  };
}

function lowerItem(l: Lowering, item: DataOf<'item'>, original: number): Item {
  l.enter('item', item.id);
  const { id, type = 'plain', light = false, scenery = false } = item;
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
    name: l.prose(item, 'name') ?? id,
    description: l.prose(item, 'description'),
    type,
    portable: (item.portable ?? true) && !scenery && type !== 'container',
    scenery,
    light,
    isUsedUp: item.gear?.type === 'consumable',
    hasMedia: !!(item.image || item.sound),
    switchOff: isSwitch ? l.answer(item, 'offText', 'offEffects') : undefined,
    isOpen: l.when(item, 'openWhen'),
    onTake: reactions('onTake'),
    onDrop: reactions('onDrop'),
    onExamine: reactions('onExamine'),
  };
  for (const verb of verbs) verb.declare?.(lowered, l.layout);
  return lowered;
}

function lowerNpc(l: Lowering, npc: DataOf<'npc'>): Npc {
  l.enter('npc', npc.id);
  return {
    kind: 'npc',
    id: npc.id,
    name: l.prose(npc, 'name') ?? npc.id,
    description: l.prose(npc, 'description'),
    dialogue: l.each('dialogue', npc.dialogue, (line) => answer(l, line)),
    topics: l.each('topics', npc.topics, (topic) => {
      const { id, prompt, aliases = [] } = topic;
      const keys = [id, id.replace(/[_-]/g, ' '), ...wordings(prompt), ...aliases].map(nounKey);
      return Object.assign(answer(l, topic), { id, keys, prompt: l.prose(topic, 'prompt') });
    }),
    accepts: l.each('accepts', npc.accepts, (gift) =>
      Object.assign(answer(l, gift), { item: l.layout.thing(gift.item) }),
    ),
  };
}

function lowerAction(l: Lowering, written: DataOf<'action'>, action: number): Action {
  l.enter('action', written.id);
  const phrases = written.phrases.map((phrase): Phrase => {
    const marked = phrase.replace(
      PHRASE_SLOT,
      (_, id: string) => ` ${SLOT_MARK}${l.layout.thing(id.normalize('NFC'))}${SLOT_MARK}`,
    );
    const pattern = withMainVerb(wordsOf(marked)).map((word) =>
      word[0] === SLOT_MARK ? Number.parseInt(word.slice(1), 10) : word,
    );
    return { action, pattern, things: pattern.filter((part) => typeof part === 'number'), written: phrase };
  });
  return Object.assign(answer(l, written), { id: written.id, phrases });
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
  const deeds = actions.map((action, i) => lowerAction(l, action, i));
  const tasks = quests.map((quest) => lowerQuest(l, quest));
  return {
    layout,
    welcome,
    ranks,
    rooms: places,
    things,
    actions: deeds,
    quests: tasks.map(({ quest }) => quest),
    triggers: [...tasks.flatMap((task) => task.triggers), ...triggers.map((trigger) => lowerTrigger(l, trigger))],
    endings: endings.map((ending) => lowerEnding(l, ending)),
    routines: tasks.map(({ completing }) => completing),
    partRoutines: [],
    finishes: l.finishes,
  };
}
