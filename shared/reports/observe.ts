// What a report keeps of a line, read from the game.

import type { Exchange, Game, Input } from '../engine/game.ts';
import { listOf } from '../engine/machine/choices.ts';
import type { GameEvent, TextEvent } from '../engine/machine/events.ts';
import type { Machine } from '../engine/machine/machine.ts';
import { COMPASS, wordsOf } from '../format/words.ts';
import type { MessageId } from '../messages/message.ts';
import { exitKey } from '../rules/verbs/main-verbs.ts';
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
export function missIn({ layout }: Machine, { command, events }: Exchange): Miss | undefined {
  for (const event of events) {
    const { message, text } = event as TextEvent;
    if (event.type !== 'reply' || !message) continue;
    // Format 1 has one answer for "go north" and "go stairs".
    const isNoWay = message.id === 'go.noExit' && layout.format === 1 && !COMPASS.has(exitKey(wordsOf(command)));
    const unknown = isNoWay ? 'way' : UNKNOWNS[message.id];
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

export function commandsIn(inputs: readonly Input[]): string[] {
  return inputs.flatMap((input) => ('command' in input ? input.command : []));
}

export function whoAndWhere({ machine }: Game, seat: number): ReportLine {
  return { ...(seat > 0 && { seat }), ...placeOf(machine, seat) };
}

/**
 * Plays a line, and gives it as a report keeps it.
 * @param typed Absent for a line that no player gave.
 */
export function observe(
  game: Game,
  seat: number,
  typed: string | undefined,
  play: () => Exchange,
): [ReportLine, Exchange] {
  const [kept, where] = [game.inputCount, whoAndWhere(game, seat)];
  const exchange = play();
  const as = exchange.replaced ? [] : commandsIn(game.inputsFrom(kept));
  const endings = exchange.replaced ? [] : endingsIn(exchange.events);
  const line = {
    // A button gives ids, and the player saw words.
    typed: typed?.includes('#') ? exchange.command : typed,
    ...(as.length > 0 && { as }),
    ...(missIn(game.machine, exchange) && { missed: true }),
    ...(endings.length > 0 && { endings }),
    ...where,
  };
  return [line, exchange];
}
