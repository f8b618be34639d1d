import { clamped, type Type, widthOfText } from '../../graph/layout/lettering.ts';
import type { Size } from '../../graph/layout/rect.ts';
import { isGoal, type Step } from '../model/chart.ts';
import { type Card, meetingInWords } from './cards.ts';

/** As in puzzles.module.css. */
export const TYPE: Type = { size: 12 };
export const CARD = { line: 15, padding: { x: 7, y: 4 }, badge: 19, widest: 206, narrowest: 72 };
/** The strip under a card, where its arrows are named. */
export const TAGS = { height: 15, gap: 10, widest: 150 };
const MOST_LINES = { text: 3, note: 5 };
/** An ending's card has room for these from the start, so that a verdict moves nothing. */
export const VERDICTS = { proved: 'unreachable', open: 'no way found yet' };

export interface FaceLine {
  text: string;
  /** `place` is the last line of a step or a stack, and has the badge before it. */
  role: 'text' | 'place' | 'note';
  step: string;
  /** It begins a way that is not the card's first. */
  startsWithOr: boolean;
}

/** Lines are broken here, so that the editor and a picture agree, and no card is measured. */
export interface Face extends Size {
  lines: FaceLine[];
}

const fitted = (text: string, most: number, indent = 0): string[] =>
  clamped(text, TYPE, CARD.widest - 2 * CARD.padding.x - indent, most);

export function placeInWords({ kind, place, outcome, text, address }: Step): string {
  if (kind === 'ending') return [outcome, place].filter(Boolean).join(' · ');
  if (kind === 'deed')
    return text.endsWith(` to ${place}`) && text.startsWith('go ') ? 'on arriving' : place || 'anywhere';
  if (kind === 'event' && address.path[0] === 'stages') return 'objective met';
  return { quest: 'quest', event: 'then, by itself', missing: 'the break', state: '' }[kind];
}

function linesOf({ steps, need }: Card): FaceLine[] {
  if (need)
    return fitted(meetingInWords(need), 2).map((text) => ({ text, role: 'text', step: '', startsWithOr: false }));
  return steps.flatMap((step, i) => {
    const as = (role: FaceLine['role'], texts: string[]): FaceLine[] =>
      texts.map((text, at) => ({ text, role, step: step.id, startsWithOr: role === 'text' && i > 0 && at === 0 }));
    const notes =
      step.kind === 'missing'
        ? [step.fault!.reason.replaceAll('`', '')]
        : step.isLast
          ? i === steps.length - 1
            ? ['last, or the game ends early']
            : []
          : (step.keeps ?? []).map((kept) => `while ${kept}`);
    const place = placeInWords(step);
    const isLastThere = steps[i + 1]?.place !== step.place;
    return [
      ...as('text', fitted(i > 0 ? `or ${step.text}` : step.text, MOST_LINES.text)),
      ...as(
        'note',
        notes.slice(0, 2).flatMap((note) => fitted(note, MOST_LINES.note)),
      ),
      ...as('place', place && isLastThere ? fitted(place, 1, CARD.badge) : []),
    ];
  });
}

export function faceOf(card: Card): Face {
  const lines = linesOf(card);
  const widths = lines.map(({ text, role }) => widthOfText(text, TYPE) + (role === 'place' ? CARD.badge : 0));
  if (card.steps.some(isGoal)) widths.push(widthOfText(VERDICTS.open, TYPE) + CARD.badge);
  return {
    lines,
    width: Math.ceil(Math.max(card.need ? 0 : CARD.narrowest, Math.max(...widths) + 2 * CARD.padding.x)),
    height: lines.length * CARD.line + 2 * CARD.padding.y,
  };
}

export function tagInWords(carries: string): string {
  return clamped(carries, TYPE, TAGS.widest, 1)[0]!;
}
