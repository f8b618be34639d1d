import { arrive } from './arrival.ts';
import { type Command, NOT_HERE } from './command.ts';
import type { CompiledItem, CompiledNpc, Reaction, Response } from './compiled.ts';
import { stacksOf, withCount } from './copies.ts';
import { NOWHERE } from './layout.ts';
import type { Machine } from './machine.ts';
import { hasMedia, withMedia, writtenItem } from './media.ts';
import { listInWords, nameOf, reply, roomView, tellOr, witness } from './narration.ts';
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
  fallback: string,
  thing = -1,
): void {
  const shown = machine.events?.length;
  machine.tell(response?.text, seat);
  response?.run(machine, seat);
  if (machine.events?.length === shown) reply(machine, seat, fallback, thing);
}

function namesOf(machine: Machine, seat: number, place: number): string {
  return listInWords(
    stacksOf(machine, machine.contents.of(place)).map(([thing, count]) =>
      withCount(nameOf(machine, seat, thing), count),
    ),
  );
}

function needsItem(perform: (machine: Machine, seat: number, command: Command, item: CompiledItem) => void): Perform {
  return (machine, seat, command) => {
    const item = machine.world.items[command.subject];
    if (item) perform(machine, seat, command, item);
    else reply(machine, seat, '% is not a thing to be handled.', command.subject);
  };
}

function needsHeldItem(perform: Parameters<typeof needsItem>[0]): Perform {
  return needsItem((machine, seat, command, item) => {
    if (isHeld(machine, seat, command.subject)) perform(machine, seat, command, item);
    else reply(machine, seat, "You aren't holding %.", command.subject);
  });
}

function npcAt({ world }: Machine, thing: number): CompiledNpc | undefined {
  return thing >= world.items.length ? world.npcs[thing - world.items.length] : undefined;
}

function needsNpc(perform: (machine: Machine, seat: number, command: Command, npc: CompiledNpc) => void): Perform {
  return (machine, seat, command) => {
    const npc = npcAt(machine, command.subject);
    if (npc) perform(machine, seat, command, npc);
    else reply(machine, seat, "You can't talk to %.", command.subject);
  };
}

/** Moves an item unless its reaction blocks that; the reaction's text and effects follow either way. */
function moveWithReaction(
  machine: Machine,
  seat: number,
  thing: number,
  reactions: Reaction[],
  place: number | undefined,
  lines: MoveLines,
): void {
  const reaction = firstThatHolds(machine, seat, reactions);
  if (place === undefined || reaction?.block) {
    respond(machine, seat, reaction, lines.refused, thing);
    return;
  }
  machine.place(thing, place);
  witness(machine, seat, lines.seen, thing);
  tellOr(machine, seat, reaction?.text, lines.done, thing);
  reaction?.run(machine, seat);
}

interface MoveLines {
  done: string;
  seen: string;
  refused: string;
}
const TAKING: MoveLines = { done: 'Taken: %.', seen: 'takes %.', refused: "You can't take %." };
const DROPPING: MoveLines = { done: 'Dropped: %.', seen: 'drops %.', refused: "You can't let go of %." };
const PUTTING: MoveLines = { ...DROPPING, done: 'Put away: %.', seen: 'puts % away.' };

const go: Perform = (machine, seat, { words }) => {
  const { id, exits } = machine.world.rooms[machine.roomOf(seat)]!;
  const exit = exits.get(words);
  const ways = exit?.ways ?? [];
  const way = firstThatHolds(machine, seat, ways);
  if (!way || way.to < 0) {
    machine.observer?.step('refusal', exit ? { kind: 'room', id, path: ['exits', exit.label] } : null, seat);
    const refusal = way?.blockedText ?? ways.find(({ blockedText }) => blockedText !== undefined)?.blockedText;
    tellOr(machine, seat, refusal, ways.length ? 'The way is blocked.' : "You can't go that way.");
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
  else tellOr(machine, seat, description, 'You see nothing special about %.', subject);
  if (machine.events && item?.type === 'switchable')
    reply(machine, seat, machine.values[item.switchSlot] ? 'It is on.' : 'It is off.');
  if (machine.events && item?.type === 'container') {
    const inside = namesOf(machine, seat, machine.layout.inContainer(subject));
    reply(
      machine,
      seat,
      !item.isOpen(machine, seat) ? 'It is closed.' : inside ? `It holds ${inside}.` : 'It is empty.',
    );
  }
  machine.tell(reaction?.text, seat);
  reaction?.run(machine, seat);
};

const use = needsItem((machine, seat, { subject }, item) => {
  if (!item.use.when(machine, seat)) {
    machine.observer?.step('refusal', { kind: 'item', id: item.id, path: ['when'] }, seat);
    tellOr(machine, seat, item.use.blockedText, "You can't use % just now.", subject);
  } else if (item.switchOff) {
    const on = machine.values[item.switchSlot] === 0;
    machine.set(item.switchSlot, Number(on));
    witness(machine, seat, on ? 'switches % on.' : 'switches % off.', subject);
    const response = on ? item.use : item.switchOff;
    tellOr(machine, seat, response.text, on ? 'You switch % on.' : 'You switch % off.', subject);
    response.run(machine, seat);
  } else {
    if (item.isUsedUp) machine.place(subject, NOWHERE);
    respond(machine, seat, item.use, 'You use %, and nothing seems to happen.', subject);
  }
});

const put = needsHeldItem((machine, seat, { subject, target }, item) => {
  const container = machine.world.items[target];
  if (target === NOT_HERE) reply(machine, seat, 'There is no such place to put it here.');
  else if (container?.type !== 'container') reply(machine, seat, "% can't hold things.", target);
  else if (!container.isOpen(machine, seat)) reply(machine, seat, '% is closed.', target);
  else moveWithReaction(machine, seat, subject, item.onDrop, machine.layout.inContainer(target), PUTTING);
});

const give = needsHeldItem((machine, seat, { subject, target, receiver }, { original }) => {
  if (receiver >= 0) {
    machine.place(subject, machine.layout.heldBy(receiver));
    if (!machine.events) return;
    reply(machine, seat, `You give % to ${machine.players[receiver]}.`, subject);
    witness(machine, seat, `gives % to ${machine.players[receiver]}.`, subject);
    return;
  }
  const npc = npcAt(machine, target);
  const gift = npc?.accepts.find(({ item, when }) => item === original && when(machine, seat));
  if (!gift) {
    machine.observer?.step('refusal', null, seat);
    reply(machine, seat, npc ? "% doesn't want it." : 'There is nobody here by that name.', npc ? target : -1);
    return;
  }
  machine.place(subject, NOWHERE);
  witness(machine, seat, 'hands over %.', subject);
  tellOr(machine, seat, gift.text, '% takes it.', target);
  gift.run(machine, seat);
});

function offerTopics(machine: Machine, seat: number, npc: CompiledNpc): void {
  if (!machine.events) return;
  const prompts = offeredTopics(machine, seat, npc).map(([, prompt]) => prompt);
  if (prompts.length) reply(machine, seat, `You could ask about: ${prompts.join('; ')}`);
}

const talk = needsNpc((machine, seat, { subject }, npc) => {
  const line = firstThatHolds(machine, seat, npc.dialogue);
  respond(machine, seat, line, npc.topics.length ? '% waits for a question.' : '% has nothing to say.', subject);
  offerTopics(machine, seat, npc);
});

const ask = needsNpc((machine, seat, { subject, words }, npc) => {
  const named = topicNamed(npc, words);
  const topic = npc.topics.find(({ keys, when }) => keys[0] === named && when(machine, seat));
  respond(machine, seat, topic, '% has nothing to say about that.', subject);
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
    if (isHeld(machine, seat, subject)) reply(machine, seat, 'You already have %.', subject);
    else
      moveWithReaction(
        machine,
        seat,
        subject,
        item.onTake,
        item.portable ? machine.layout.heldBy(seat) : undefined,
        TAKING,
      );
  }),
  drop: needsHeldItem((machine, seat, { subject }, item) =>
    moveWithReaction(machine, seat, subject, item.onDrop, machine.layout.inRoom(machine.roomOf(seat)), DROPPING),
  ),
  read: (machine, seat, command) =>
    machine.world.items[command.subject]?.type === 'readable'
      ? illustratedUse(machine, seat, command)
      : reply(machine, seat, 'There is nothing to read on %.', command.subject),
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
      respond(machine, seat, machine.world.actions[command.subject], 'Done.');
      break;
    case 'blockedAction':
      machine.observer?.step(
        'refusal',
        { kind: 'action', id: machine.world.actions[command.subject]!.id, path: ['when'] },
        seat,
      );
      tellOr(machine, seat, machine.world.actions[command.subject]!.blockedText, "You can't do that just now.");
      break;
    case 'look':
      machine.events?.push(roomView(machine, seat));
      break;
    case 'wait':
      reply(machine, seat, 'Time passes.');
      break;
    case 'inventory':
      if (machine.events)
        reply(machine, seat, `You are carrying ${namesOf(machine, seat, machine.layout.heldBy(seat)) || 'nothing'}.`);
      break;
    default:
      if (command.subject !== NOT_HERE) WITH_NOUN[command.verb]!(machine, seat, command);
      else {
        machine.observer?.step('refusal', null, seat);
        if (machine.events) reply(machine, seat, whyNotFound(machine, seat, command));
      }
  }
}
