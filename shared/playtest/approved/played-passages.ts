import { renderEvents } from '../../engine/text/transcript.ts';
import type { Recording } from '../recording/recording.ts';
import { ruleAsText } from '../recording/typed-rules.ts';
import { type Passage, passageOf } from './transcript-file.ts';

export interface PlayedPassage extends Passage {
  /** The turns taken by its end. */
  turn: number;
}

/** A playthrough's whole text, as on one screen that all the players share. There is one passage for each of its lines. */
export function passagesOf({ lines, players, game }: Recording): PlayedPassage[] {
  return lines.map(({ input, shown, events, turns }) => {
    const speaker = input && players.length > 1 ? `${players[input.seat]}: ` : '';
    const command = !input ? '' : 'change' in input ? ruleAsText({ change: input.change }) : (shown ?? input.command);
    return { ...passageOf(speaker + command, renderEvents(events, game, input?.seat)), turn: turns };
  });
}
