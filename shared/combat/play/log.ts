import { capitalised } from '../../common/wording.ts';
import type { Shown } from '../../engine/machine/events.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import type { Language } from '../../messages/language.ts';
import { type Message, message } from '../../messages/message.ts';
import type { Element } from '../schemas/stats.ts';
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
  message: Message;
  spans: Span[];
}

/** A message that has the argument `working` is a figure, and those messages are its steps. */
function spansOf(language: Language, line: Message): Span[] {
  const spans: Span[] = [];
  let text = '';
  for (const piece of language.wordAround(line)) {
    if (typeof piece === 'string') text += piece;
    else if (!piece.args?.working) text += language.wordMessage(piece);
    else {
      if (text) spans.push(text);
      spans.push({
        figure: language.wordMessage(piece),
        working: (piece.args.working as Message[]).map((step) => language.wordMessage(step)),
      });
      text = '';
    }
  }
  if (text) spans.push(text);
  return spans;
}

/** Words that begin a sentence, and may begin with a monster's article. A player's name stays as they wrote it. */
export function asOpening({ layout, players }: Machine, words: string): string {
  const isAsWritten = !layout.options.addsArticles || players.some((name) => `${words} `.startsWith(`${name} `));
  return isAsWritten ? words : capitalised(words);
}

export function logTo(
  machine: Machine,
  audience: number,
  kind: CombatEvent['kind'],
  message: Message,
  details?: Details,
): void {
  if (!machine.events || !audience) return;
  const spans = spansOf(machine.layout.language, message);
  if (typeof spans[0] === 'string') spans[0] = asOpening(machine, spans[0]);
  let text = '';
  for (const span of spans) text += typeof span === 'string' ? span : span.figure;
  machine.events.push({ type: 'part', part: 'combat', kind, audience, text, message, spans, ...details });
}

/** Tells all in a fighter's room. The line is made only if someone reads along. */
export function log(
  about: Fighter,
  kind: CombatEvent['kind'],
  line: (who: { fighter: string; you: boolean }) => Message,
  amount?: number,
): void {
  const { machine, room, key } = about;
  if (!machine.events) return;
  const details = amount === undefined ? { target: key } : { target: key, amount };
  logTo(machine, machine.seatsIn(room), kind, line({ fighter: about.called, you: isYou(about) }), details);
}

export function isYou({ side, machine }: Fighter): boolean {
  return side === 'players' && machine.layout.seats === 1;
}

/** The steps from a base chance to the one that two speeds give. */
export function chanceBySpeed(base: number, chance: number, own: number, theirs: number): Message[] {
  return [
    message('combat.working.base', { chance: base }),
    message('combat.working.speed', { change: signed(chance - base), own, theirs, chance }),
  ];
}

export function resistanceInWords(element: Element, percent: number): Message {
  return message('combat.sheet.resistance', {
    element: message(`combat.element.${element}`),
    percent: signed(percent),
  });
}

export function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`;
}
