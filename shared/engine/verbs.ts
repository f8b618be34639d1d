import type { MessageId } from '../messages/message.ts';
import { arrive } from './arrival.ts';
import { type Command, NOT_HERE } from './command.ts';
import type { CompiledItem, CompiledNpc, Reaction, Response } from './compiled.ts';
import { stacksOf, withCount } from './copies.ts';
import { NOWHERE } from './layout.ts';
import type { Machine } from './machine.ts';
import { hasMedia, withMedia, writtenItem } from './media.ts';
import { nameOf, reply, roomView, show, tellOr, witness } from './narration.ts';
import { whyNotFound } from './not-found.ts';
import { isDark, isHeld } from './reach.ts';
import { offeredTopics, topicNamed } from './topics.ts';

type Perform = (machine: Machine, seat: number, command: Command) => void;

export function firstThatHolds<R extends Response>(
  machine: Machine,
  seat: number,
  responses: readonly R[],
): R | undefined {
  for (const response of responses) if (response.when(machine, seat)) return response;
  return undefined;
}

/** Shows the text and runs the effects. The game's own answer stands in only when the author's gave none at all. */
export function respond(
  machine: Machine,
  seat: number,
  response: Response | undefined,
  fallback: MessageId,
  thing = -1,
): void {
  const shown = machine.events?.length;
  machine.tell(response?.text, seat);
  response?.run(machine, seat);
  // Named only now, since the effects may have changed the name.
  if (machine.events && machine.events.length === shown)
    reply(machine, seat, fallback, thing < 0 ? undefined : thingNamed(machine, seat, thing));
}

function thingNamed(machine: Machine, seat: number, thing: number): { thing: string } {
  return { thing: nameOf(machine, seat, thing) };
}

function namesOf(machine: Machine, seat: number, place: number): string[] {
  return stacksOf(machine, machine.contents.of(place)).map(([thing, count]) =>
    withCount(nameOf(machine, seat, thing), count),
  );
}

function needsItem(perform: (machine: Machine, seat: number, command: Command, item: CompiledItem) => void): Perform {
  return (machine, seat, command) => {
    const item = machine.world.items[command.subject];
    if (item) perform(machine, seat, command, item);
    else reply(machine, seat, 'thing.notHandled', thingNamed(machine, seat, command.subject));
  };
}

function needsHeldItem(perform: Parameters<typeof needsItem>[0]): Perform {
  return needsItem((machine, seat, command, item) => {
    if (isHeld(machine, seat, command.subject)) perform(machine, seat, command, item);
    else reply(machine, seat, 'thing.notHeld', thingNamed(machine, seat, command.subject));
  });
}

function npcAt({ world }: Machine, thing: number): CompiledNpc | undefined {
  return thing >= world.items.length ? world.npcs[thing - world.items.length] : undefined;
}

function needsNpc(perform: (machine: Machine, seat: number, command: Command, npc: CompiledNpc) => void): Perform {
  return (machine, seat, command) => {
    const npc = npcAt(machine, command.subject);
    if (npc) perform(machine, seat, command, npc);
    else reply(machine, seat, 'thing.notAPerson', thingNamed(machine, seat, command.subject));
  };
}

/** Moves an item unless its reaction blocks that; the reaction's text and effects follow either way. */
function moveWithReaction(
  machine: Machine,
  seat: number,
  thing: number,
  reactions: Reaction[],
  place: number | undefined,
  verb: 'take' | 'drop' | 'put',
): void {
  const lines = MOVE_LINES[verb];
  const reaction = firstThatHolds(machine, seat, reactions);
  if (place === undefined || reaction?.block) {
    respond(machine, seat, reaction, lines.refused, thing);
    return;
  }
  machine.place(thing, place);
  witness(machine, seat, lines.seen, thingNamed(machine, seat, thing));
  tellOr(machine, seat, reaction?.text, lines.done, thingNamed(machine, seat, thing));
  reaction?.run(machine, seat);
}

const MOVE_LINES = {
  take: { done: 'take.done', seen: 'take.seen', refused: 'take.refused' },
  drop: { done: 'drop.done', seen: 'drop.seen', refused: 'drop.refused' },
  put: { done: 'put.done', seen: 'put.seen', refused: 'put.refused' },
} as const;

const go: Perform = (machine, seat, { words }) => {
  const { id, exits } = machine.world.rooms[machine.roomOf(seat)]!;
  const exit = exits.get(words);
  const ways = exit?.ways ?? [];
  const way = firstThatHolds(machine, seat, ways);
  if (!way || way.to < 0) {
    machine.observer?.step('refusal', exit ? { kind: 'room', id, path: ['exits', exit.label] } : null, seat);
    const refusal = way?.blockedText ?? ways.find(({ blockedText }) => blockedText !== undefined)?.blockedText;
    tellOr(machine, seat, refusal, ways.length ? 'go.blocked' : 'go.noExit');
    return;
  }
  const arrivals = machine.arrivalCount;
  machine.tell(way.text, seat);
  way.run(machine, seat);
  if (machine.arrivalCount === arrivals) arrive(machine, seat, way.to);
};

const examine: Perform = (machine, seat, { subject }) => {
  const item = machine.world.items[subject];
  const reaction = item && firstThatHolds(machine, seat, item.onExamine);
  const { description } = machine.world.things[subject]!;
  if (reaction?.text) machine.tell(description, seat);
  else tellOr(machine, seat, description, 'examine.nothingSpecial', thingNamed(machine, seat, subject));
  if (machine.events && item?.type === 'switchable')
    reply(machine, seat, machine.values[item.switchSlot] ? 'examine.on' : 'examine.off');
  if (machine.events && item?.type === 'container') {
    const things = namesOf(machine, seat, machine.layout.inContainer(subject));
    if (!item.isOpen(machine, seat)) reply(machine, seat, 'examine.closed');
    else reply(machine, seat, things.length ? 'examine.contents' : 'examine.empty', { things });
  }
  machine.tell(reaction?.text, seat);
  reaction?.run(machine, seat);
};

const use = needsItem((machine, seat, { subject }, item) => {
  if (!item.use.when(machine, seat)) {
    machine.observer?.step('refusal', { kind: 'item', id: item.id, path: ['when'] }, seat);
    tellOr(machine, seat, item.use.blockedText, 'use.refused', thingNamed(machine, seat, subject));
  } else if (item.switchOff) {
    const on = machine.values[item.switchSlot] === 0;
    machine.set(item.switchSlot, Number(on));
    witness(machine, seat, on ? 'use.seenOn' : 'use.seenOff', thingNamed(machine, seat, subject));
    const response = on ? item.use : item.switchOff;
    tellOr(machine, seat, response.text, on ? 'use.on' : 'use.off', thingNamed(machine, seat, subject));
    response.run(machine, seat);
  } else {
    if (item.isUsedUp) machine.place(subject, NOWHERE);
    respond(machine, seat, item.use, 'use.done', subject);
  }
});

const put = needsHeldItem((machine, seat, { subject, target }, item) => {
  const container = machine.world.items[target];
  if (target === NOT_HERE) reply(machine, seat, 'put.noPlace');
  else if (container?.type !== 'container')
    reply(machine, seat, 'put.notAContainer', thingNamed(machine, seat, target));
  else if (!container.isOpen(machine, seat)) reply(machine, seat, 'put.closed', thingNamed(machine, seat, target));
  else moveWithReaction(machine, seat, subject, item.onDrop, machine.layout.inContainer(target), 'put');
});

const give = needsHeldItem((machine, seat, { subject, target, receiver }, { original }) => {
  if (receiver >= 0) {
    machine.place(subject, machine.layout.heldBy(receiver));
    if (!machine.events) return;
    const args = { thing: nameOf(machine, seat, subject), receiver: machine.players[receiver]! };
    reply(machine, seat, 'give.toPlayer', args);
    witness(machine, seat, 'give.seenToPlayer', args);
    return;
  }
  const npc = npcAt(machine, target);
  const gift = npc?.accepts.find(({ item, when }) => item === original && when(machine, seat));
  if (!gift) {
    machine.observer?.step('refusal', null, seat);
    if (npc) reply(machine, seat, 'give.unwanted', thingNamed(machine, seat, target));
    else reply(machine, seat, 'give.nobody');
    return;
  }
  machine.place(subject, NOWHERE);
  witness(machine, seat, 'give.seen', thingNamed(machine, seat, subject));
  tellOr(machine, seat, gift.text, 'give.accepted', thingNamed(machine, seat, target));
  gift.run(machine, seat);
});

function offerTopics(machine: Machine, seat: number, npc: CompiledNpc): void {
  if (!machine.events) return;
  const prompts = offeredTopics(machine, seat, npc).map(([, prompt]) => prompt);
  if (prompts.length) reply(machine, seat, 'talk.topics', { topics: prompts });
}

const talk = needsNpc((machine, seat, { subject }, npc) => {
  const line = firstThatHolds(machine, seat, npc.dialogue);
  respond(machine, seat, line, npc.topics.length ? 'talk.waits' : 'talk.silent', subject);
  offerTopics(machine, seat, npc);
});

const ask = needsNpc((machine, seat, { subject, words }, npc) => {
  const named = topicNamed(npc, words);
  const topic = npc.topics.find(({ keys, when }) => keys[0] === named && when(machine, seat));
  respond(machine, seat, topic, 'ask.silent', subject);
  if (!topic) offerTopics(machine, seat, npc);
});

/** Puts the item's picture and sound with the first thing that the player is told, unless it is dark throughout. */
function illustrated(perform: Perform): Perform {
  return (machine, seat, command) => {
    const { subject, verb } = command;
    if (!hasMedia(machine, subject) || (verb !== 'examine' && !machine.world.items[subject]!.use.when(machine, seat)))
      return perform(machine, seat, command);
    const [from, wasDark, name] = [machine.events!.length, isDark(machine, seat), nameOf(machine, seat, subject)];
    perform(machine, seat, command);
    const told = machine.events!.slice(from).find(({ audience }) => audience & (1 << seat));
    if ((told?.type === 'story' || told?.type === 'reply') && !(wasDark && isDark(machine, seat)))
      withMedia(told, writtenItem(machine, subject), name);
  };
}

const illustratedUse = illustrated(use);

const WITH_NOUN: Partial<Record<Command['verb'], Perform>> = {
  examine: illustrated(examine),
  use: illustratedUse,
  put,
  give,
  talk,
  ask,
  take: needsItem((machine, seat, { subject }, item) => {
    if (isHeld(machine, seat, subject)) reply(machine, seat, 'take.alreadyHeld', thingNamed(machine, seat, subject));
    else
      moveWithReaction(
        machine,
        seat,
        subject,
        item.onTake,
        item.portable ? machine.layout.heldBy(seat) : undefined,
        'take',
      );
  }),
  drop: needsHeldItem((machine, seat, { subject }, item) =>
    moveWithReaction(machine, seat, subject, item.onDrop, machine.layout.inRoom(machine.roomOf(seat)), 'drop'),
  ),
  read: (machine, seat, command) =>
    machine.world.items[command.subject]?.type === 'readable'
      ? illustratedUse(machine, seat, command)
      : reply(machine, seat, 'read.nothing', thingNamed(machine, seat, command.subject)),
};

/** Carries out a command that no `instead` replaced. */
export function perform(machine: Machine, seat: number, command: Command): void {
  switch (command.verb) {
    case 'go':
      go(machine, seat, command);
      break;
    case 'part':
      command.act!(machine, seat);
      break;
    case 'action':
      respond(machine, seat, machine.world.actions[command.subject], 'action.done');
      break;
    case 'blockedAction':
      machine.observer?.step(
        'refusal',
        { kind: 'action', id: machine.world.actions[command.subject]!.id, path: ['when'] },
        seat,
      );
      tellOr(machine, seat, machine.world.actions[command.subject]!.blockedText, 'action.refused');
      break;
    case 'look':
      machine.events?.push(roomView(machine, seat));
      break;
    case 'wait':
      reply(machine, seat, 'wait.done');
      break;
    case 'inventory':
      if (machine.events) {
        const things = namesOf(machine, seat, machine.layout.heldBy(seat));
        reply(machine, seat, things.length ? 'inventory.contents' : 'inventory.empty', { things });
      }
      break;
    default:
      if (command.subject !== NOT_HERE) WITH_NOUN[command.verb]!(machine, seat, command);
      else {
        machine.observer?.step('refusal', null, seat);
        if (machine.events) show(machine, 'reply', 1 << seat, whyNotFound(machine, seat, command));
      }
  }
}
