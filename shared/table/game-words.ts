import { word } from '../messages/word.ts';
import type { GameStatus, GameSummary } from './protocol.ts';

export const STATUS_WORDS: Record<GameStatus, string> = {
  waiting: 'Waiting',
  running: 'In play',
  over: 'Over',
  closed: 'Closed',
};

export const LOST_SEAT = 'If you had a seat in this game, ask the host or a coach for a link to it.';

/** "For 3 players", "For 2 to 6 players, in pairs". */
export function sizeInWords({ min, max, mode }: GameSummary): string {
  const together = { competitive: '', pairs: ', in pairs', ensemble: ', all together' }[mode];
  return `For ${min === max ? min : `${min} to ${max}`} player${max === 1 ? '' : 's'}${together}`;
}

/** A team has the name of its first game: "Team 2: Evening". */
export function teamInWords({ id, name }: { id: number; name: string }): string {
  return `Team ${id}: ${name}`;
}

export function seatLinkInWords(name: string): string {
  return `The first browser to open this link plays on as ${name}, and the one that has the seat now loses it. Give it to that player alone.`;
}

/** "Ada (won), Bo". */
export function playersInWords({ players }: GameSummary): string {
  const each = players.map(({ name, outcome }) =>
    outcome ? `${name} (${word(`outcome.${outcome}`).toLowerCase()})` : name,
  );
  return each.join(', ') || 'No players';
}
