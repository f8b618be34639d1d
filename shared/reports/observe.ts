// What a report keeps of a line, read from the game.

import { listOf } from '../engine/machine/choices.ts';
import type { GameEvent, TextEvent } from '../engine/machine/events.ts';
import type { Machine } from '../engine/machine/machine.ts';
import type { MessageId } from '../messages/message.ts';
import type { ReportLine } from './report.ts';

/** What the parser didn't know. */
export type Unknown = 'verb' | 'noun' | 'way' | 'topic' | 'choice';

/** By its answer, since in format 1 some of these take a turn as any command does. */
const UNKNOWNS: Partial<Record<MessageId, Unknown>> = {
  'parser.tryHelp': 'verb',
  'parser.tryNoun': 'verb',
  'parser.actionNotHere': 'verb',
  'parser.understoodSoFar': 'verb',
  'use.tryAlone': 'verb',
  'parser.outOfReach': 'noun',
  'thing.notHere': 'noun',
  'thing.onlyDescribed': 'noun',
  'examine.onlyDescribed': 'noun',
  'go.unknownWay': 'way',
  'ask.silent': 'topic',
  'scene.choose': 'choice',
};

export interface Miss {
  unknown: Unknown;
  /** What the player was told. */
  answer: string;
}

/** Undefined for a line that was understood, though the world may have refused it. */
export function missIn(events: readonly GameEvent[]): Miss | undefined {
  for (const event of events) {
    const { message, text } = event as TextEvent;
    const unknown = event.type === 'reply' && message && UNKNOWNS[message.id];
    if (unknown) return { unknown, answer: text };
  }
  return undefined;
}

export type Place = Pick<ReportLine, 'room' | 'scene'>;

export function placeOf(machine: Machine, seat: number): Place {
  const scene = listOf(machine, seat)?.scene;
  return {
    ...(machine.layout.hasRooms && { room: machine.world.rooms[machine.roomOf(seat)]!.id }),
    ...(scene !== undefined && { scene }),
  };
}

export function endingsIn(events: readonly GameEvent[]): string[] {
  return events.flatMap((event) =>
    event.type === 'finale' ? event.sections.map(({ ending, outcome }) => ending ?? outcome) : [],
  );
}
