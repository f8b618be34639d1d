import { LIMITS } from '../format/limits.ts';
import type { Mode } from '../format/variant.ts';
import { modeOf } from '../format/world/workspaces.ts';
import type { World } from '../format/world/world.ts';
import { languageOf } from '../messages/language.ts';
import { screenLanguage } from '../messages/word.ts';

export function seatLimits({ game }: Pick<World, 'game'>): { min: number; max: number } {
  return { min: game.players?.min ?? 1, max: game.players?.max ?? LIMITS.players };
}

/** `player`, `player2` and so on. */
export function defaultNames(count: number): string[] {
  return Array.from({ length: count }, (_, seat) => (seat === 0 ? 'player' : `player${seat + 1}`));
}

export function defaultRoster(world: World): string[] {
  const { min } = seatLimits(world);
  return defaultNames(modeOf(world) === 'pairs' ? min + (min % 2) : min);
}

function nameKey(name: string): string {
  return name.trim().normalize('NFC').toLowerCase();
}

/** Why these players can't play this world, or undefined when they can. */
export function rosterFault(world: World, players: readonly string[]): string | undefined {
  const { min, max } = seatLimits(world);
  const language = languageOf(world.game);
  if (players.length < min || players.length > max)
    return language.word(min === max ? 'roster.exactly' : 'roster.between', { min, max, count: players.length });
  return modeFault(modeOf(world), players.length, language) ?? namesFault(players, language);
}

export function modeFault(mode: Mode, count: number, language = screenLanguage()): string | undefined {
  return mode === 'pairs' && count % 2 === 1 ? language.word('roster.oddPairs', { count }) : undefined;
}

export function namesFault(players: readonly string[], language = screenLanguage()): string | undefined {
  const bad = players.find((name) => nameKey(name) === '' || /[:\p{Cc}]/u.test(name));
  if (bad !== undefined) return language.word('roster.badName', { name: JSON.stringify(bad) });
  const twice = players.find((name, seat) => players.findIndex((other) => nameKey(other) === nameKey(name)) !== seat);
  return twice === undefined ? undefined : language.word('roster.sameName', { name: twice });
}

/** Splits `ada: go north`. The seat is -1 for a line that names no player. */
export function splitSpeaker(players: readonly string[], line: string): { seat: number; command: string } {
  const colon = line.indexOf(':');
  const seat = colon < 0 ? -1 : players.findIndex((name) => nameKey(name) === nameKey(line.slice(0, colon)));
  return { seat, command: (seat < 0 ? line : line.slice(colon + 1)).trim() };
}
