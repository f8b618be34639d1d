// What the program's `show` statements and framings put before the players.

import type { Argument, Arguments } from '../../messages/message.ts';
import type { LineFacts, Narration, QuestNews, Stock } from '../../program/nodes.ts';
import type { Item } from '../../program/program.ts';
import { isSceneDue } from '../machine/choices.ts';
import type { CompiledQuest, Run } from '../machine/compiled.ts';
import type { TextEvent } from '../machine/events.ts';
import type { Machine } from '../machine/machine.ts';
import { nameOf, nameWithArticle } from '../machine/names.ts';
import { isDark } from '../machine/reach.ts';
import { offeredTopics } from '../machine/topics.ts';
import { withMedia, writtenItem } from '../text/media.ts';
import { contentsInWords, objectiveOf, reply, showRoom, witness } from '../text/narration.ts';
import type { Closures } from './closures.ts';

function argumentsOf(machine: Machine, seat: number, { thing, second, receiver }: Stock): Arguments | undefined {
  if (thing === undefined) return undefined;
  const args: Record<string, Argument> = { thing: nameWithArticle(machine, seat, thing) };
  if (machine.world.program.things[thing]!.plural) args.plural = true;
  if (second !== undefined) args.second = nameWithArticle(machine, seat, second);
  if (receiver !== undefined) args.receiver = machine.players[receiver]!;
  return args;
}

function replyWith(machine: Machine, seat: number, stock: Stock): void {
  reply(machine, seat, stock.id, argumentsOf(machine, seat, stock));
}

function listContents(machine: Machine, seat: number, place: number): void {
  const container = machine.world.program.things[machine.layout.containerAt(place)] as Item | undefined;
  const as = !container ? 'inventory' : container.surface ? 'surface' : 'examine';
  const [things, agreeing] = [contentsInWords(machine, seat, place), container?.plural ? { plural: true } : undefined];
  if (things.length) reply(machine, seat, `${as}.contents`, { things, ...agreeing });
  else reply(machine, seat, `${as}.empty`, agreeing);
}

function announce(machine: Machine, seat: number, quest: CompiledQuest, change: QuestNews): void {
  const { text: description, emphasis } = machine.styledFor(change === 'started' ? quest.description : '', seat, true);
  machine.events!.push({
    type: 'quest',
    audience: machine.everySeat,
    id: quest.id,
    title: machine.textFor(quest.title, seat) || quest.id,
    change,
    description,
    ...(emphasis && { emphasis }),
    objective: change === 'started' || change === 'advanced' ? objectiveOf(machine, quest, seat) : '',
  });
}

function attribute(machine: Machine, seat: number, told: TextEvent, { id, speaker, tags }: LineFacts): void {
  told.line = id;
  if (typeof speaker === 'number')
    told.speaker = { id: machine.world.things[speaker]!.id, name: nameOf(machine, seat, speaker) };
  else if (speaker) told.speaker = { id: null, name: speaker };
  if (tags) told.tags = tags;
}

function showing(narration: Narration, closures: Closures): Run | undefined {
  switch (narration.shows) {
    case 'text': {
      const { toAll, otherwise, line } = narration;
      const text = closures.text(narration.text);
      if (!text && !otherwise) return undefined;
      return (machine, seat) => {
        const told = machine.tell(text, seat, toAll ? machine.everySeat : 1 << seat);
        if (!told && otherwise) replyWith(machine, seat, otherwise);
        else if (told && line) attribute(machine, seat, told, line);
      };
    }
    case 'reply':
      return (machine, seat) => replyWith(machine, seat, narration.message);
    case 'witness':
      if (closures.layout.seats === 1) return undefined;
      return (machine, seat) =>
        witness(machine, seat, narration.message.id, argumentsOf(machine, seat, narration.message));
    case 'room':
      return (machine, seat) => showRoom(machine, seat);
    case 'inventory':
      return (machine, seat) => listContents(machine, seat, machine.layout.heldBy(seat));
    case 'contents':
      return (machine, seat) => listContents(machine, seat, machine.layout.inContainer(narration.thing));
    case 'topics':
      return (machine, seat) => {
        const topics = offeredTopics(machine, seat, narration.thing).map(([, prompt]) => prompt);
        if (topics.length) reply(machine, seat, 'talk.topics', { topics });
      };
    case 'quest':
      return (machine, seat) => announce(machine, seat, machine.world.quests[narration.quest]!, narration.news);
  }
}

/** Undefined where it would never show anything. */
export function narrating(narration: Narration, closures: Closures): Run | undefined {
  const show = showing(narration, closures);
  // A text looks for itself whether anyone reads along.
  if (narration.shows === 'text' && !narration.otherwise) return show;
  return show && ((machine, seat) => void (machine.events && show(machine, seat)));
}

export function answering(body: Run, otherwise: Stock): Run {
  return (machine, seat) => {
    const shown = machine.events?.length;
    body(machine, seat);
    // A scene that is about to start is answer enough.
    if (machine.events && machine.events.length === shown && !isSceneDue(machine, seat))
      replyWith(machine, seat, otherwise);
  };
}

/** Nothing is added where it is dark throughout. */
export function illustrating(body: Run, thing: number): Run {
  return (machine, seat) => {
    if (!machine.events) return body(machine, seat);
    const [from, wasDark, name] = [machine.events.length, isDark(machine, seat), nameOf(machine, seat, thing)];
    body(machine, seat);
    const told = machine.events.slice(from).find(({ audience }) => audience & (1 << seat));
    if ((told?.type === 'story' || told?.type === 'reply') && !(wasDark && isDark(machine, seat)))
      withMedia(told, writtenItem(machine, thing), name);
  };
}
