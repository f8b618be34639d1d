import type { Shown } from '../../engine/events.ts';
import type { Machine } from '../../engine/machine.ts';
import type { Fighter } from '../state/fighter.ts';

/** A number in the log, with the steps of its formula. */
export interface Figure {
  figure: string;
  working: string[];
}

export type Span = string | Figure;

export const THREAT_RATINGS = ['none', 'low', 'moderate', 'high', 'deadly'] as const;

/** What a peek showed. `threat` is the percentage of the player's present health that those seen would cost. */
export interface Sighting {
  exit: string;
  seen: { id: string; name: string; boss: boolean }[];
  threat: number;
  rating: (typeof THREAT_RATINGS)[number];
}

interface Details {
  /** The key of the fighter that it befalls. */
  target?: string;
  /** The damage or the healing. */
  amount?: number;
  sighting?: Sighting;
}

/** One line of the combat log. `text` is its spans joined. */
export interface CombatEvent extends Shown, Details {
  type: 'part';
  part: 'combat';
  kind:
    | 'fight'
    | 'round'
    | 'deed'
    | 'hit'
    | 'miss'
    | 'heal'
    | 'status'
    | 'fall'
    | 'flight'
    | 'victory'
    | 'loot'
    | 'peek'
    | 'death';
  text: string;
  spans: Span[];
}

export function logTo(
  machine: Machine,
  audience: number,
  kind: CombatEvent['kind'],
  spans: Span[],
  details?: Details,
): void {
  const text = spans.map((span) => (typeof span === 'string' ? span : span.figure)).join('');
  if (audience) machine.events?.push({ type: 'part', part: 'combat', kind, audience, text, spans, ...details });
}

/** Tells all in a fighter's room. The line is made only if someone reads along. */
export function log(about: Fighter, kind: CombatEvent['kind'], line: () => string | Span[], amount?: number): void {
  const { machine, room, key } = about;
  if (!machine.events) return;
  const spans = line();
  const details = amount === undefined ? { target: key } : { target: key, amount };
  logTo(machine, machine.seatsIn(room), kind, typeof spans === 'string' ? [spans] : spans, details);
}

function isYou({ side, machine }: Fighter): boolean {
  return side === 'players' && machine.layout.seats === 1;
}

/** "You hit", "ada hits", "Goblin 2 hits". */
export function does(fighter: Fighter, verb: string, third = `${verb}s`): string {
  return isYou(fighter) ? `You ${verb}` : `${fighter.name} ${third}`;
}

export function whom(fighter: Fighter): string {
  return isYou(fighter) ? 'you' : fighter.name;
}

export function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`;
}
