import { partCommand } from '../engine/command.ts';
import type { Machine } from '../engine/machine.ts';
import { Match } from '../engine/names.ts';
import { listInWords } from '../engine/narration.ts';
import { NoTurn } from '../engine/nouns.ts';
import type { Parsed } from '../engine/parser.ts';
import { does, log } from './output/log.ts';
import {
  type Choice,
  discardCard,
  playBlindly,
  playCard,
  seesOwnHand,
  whyNotDiscard,
  whyNotDraw,
  whyNotPlay,
} from './play/moves.ts';
import { cardsInZone } from './play/piles.ts';
import { drawForTurn, endTurn } from './play/turns.ts';
import { HAND } from './state/slots.ts';
import { cardName, faceOf } from './state/templates.ts';

const ENDING_A_TURN = new Set(['end turn', 'end my turn', 'end', 'pass', 'done']);
const DRAWN = new Set(['card', 'cards', 'one', 'up']);
const JOINERS = new Set(['for', 'to', 'on', 'as', 'and', 'card']);

interface Named {
  card: number;
  /** The words after its name. */
  rest: string[];
}

/** The card of the hand that the first words name, by its name or its place from 1. */
function cardInHand(machine: Machine, seat: number, words: string[], verb: string): Named | NoTurn {
  const hand = cardsInZone(machine, seat, HAND);
  if (hand.length === 0) return new NoTurn('verbatim', { text: 'You have no cards in your hand.' });
  const nameable = seesOwnHand(machine) ? hand : [];
  const namesOf = (cards: number[]): string =>
    listInWords([...new Set(cards.map((card) => cardName(machine, seat, card)))], 'or');
  for (let end = words.length; end > 0; end--) {
    const matches = nameable.map((card) => faceOf(machine, card).names.match(words.slice(0, end).join(' ')));
    const best = Math.min(Match.loose, ...matches);
    const meant = nameable.filter((_, i) => matches[i] === best);
    if (new Set(meant.map((card) => faceOf(machine, card))).size > 1)
      return new NoTurn('verbatim', { text: `Which do you mean: ${namesOf(meant)}?` });
    const atPlace = end === 1 && /^\d+$/.test(words[0]!) ? hand[Number(words[0]) - 1] : undefined;
    // "play 2", where the second card is not the 2 of Cups.
    if (meant.length && atPlace !== undefined && best >= Match.word && !meant.includes(atPlace))
      return new NoTurn('verbatim', {
        text: `Which do you mean: "${namesOf(meant)}", or "card ${words[0]}", which is ${namesOf([atPlace])}?`,
      });
    const rest = words.slice(end).join(' ') === 'card' ? [] : words.slice(end);
    // "play less code" is not "play [write] code", nor "play write nonsense" a way to play Write Code.
    if (meant.length && (rest.length === 0 || (verb === 'play' && faceOf(machine, meant[0]!).choices.length)))
      return { card: meant[0]!, rest };
  }
  const [place, ...rest] = words[0] === 'card' ? words.slice(1) : words;
  const card = /^\d+$/.test(place ?? '') ? hand[Number(place) - 1] : undefined;
  const takesMore =
    verb === 'play' && card !== undefined && nameable.length > 0 && faceOf(machine, card).choices.length > 0;
  if (card !== undefined && (rest.length === 0 || takesMore)) return { card, rest };
  const options = nameable.length ? namesOf(nameable) : `a card by its place, from 1 to ${hand.length}`;
  return new NoTurn('verbatim', {
    text: `${words.length ? 'You hold no such card. ' : ''}You can ${verb} ${options}.`,
  });
}

function choiceFor(machine: Machine, seat: number, { card, rest }: Named): Choice | NoTurn | undefined {
  const { choices } = faceOf(machine, card);
  if (choices.length === 0) return undefined;
  const open = choices.filter((choice) => !whyNotPlay(machine, seat, card, choice));
  const exact = choices.find(({ key }) => key === rest.join(' '));
  const typed = rest.filter((word) => !JOINERS.has(word));
  const meant = exact
    ? [exact]
    : typed.length
      ? choices.filter(({ key }) => typed.every((word) => key.split(' ').includes(word)))
      : open;
  if (meant.length === 1) return meant[0];
  if (open.length === 0) return choices[0];
  return new NoTurn('verbatim', {
    text: `Play ${cardName(machine, seat, card)} how: ${listInWords(
      open.map(({ label }) => `"${label}"`),
      'or',
    )}?`,
  });
}

function readPlay(machine: Machine, seat: number, words: string[]): Parsed {
  const named = cardInHand(machine, seat, words, 'play');
  if (named instanceof NoTurn) return named;
  if (!seesOwnHand(machine)) return partCommand('play', () => playBlindly(machine, seat, named.card));
  const choice = choiceFor(machine, seat, named);
  if (choice instanceof NoTurn) return choice;
  const why = whyNotPlay(machine, seat, named.card, choice);
  if (why) return new NoTurn('verbatim', { text: why });
  return partCommand('play', () => playCard(machine, seat, named.card, choice));
}

function readDiscard(machine: Machine, seat: number, words: string[]): Parsed {
  const named = cardInHand(machine, seat, words, 'discard');
  if (named instanceof NoTurn) return named;
  const why = whyNotDiscard(machine, seat);
  return why
    ? new NoTurn('verbatim', { text: why })
    : partCommand('discard', () => discardCard(machine, seat, named.card));
}

function readDraw(machine: Machine, seat: number): Parsed {
  const why = whyNotDraw(machine, seat);
  return why ? new NoTurn('verbatim', { text: why }) : partCommand('draw', () => drawForTurn(machine, seat));
}

export function finishTurn(machine: Machine, seat: number): void {
  log(machine, seat, 'note', () => `${does(machine, seat, 'end')} the turn.`);
  endTurn(machine);
}

export function parseCards(machine: Machine, seat: number, words: string[]): Parsed | undefined {
  const [verb, ...rest] = words;
  if (verb === 'play') return readPlay(machine, seat, rest);
  if (verb === 'discard') return readDiscard(machine, seat, rest);
  if (verb === 'draw' && rest.every((word) => DRAWN.has(word))) return readDraw(machine, seat);
  return ENDING_A_TURN.has(words.join(' ')) ? partCommand('pass', finishTurn) : undefined;
}

/** The minutes that a line such as `clock 5` says have passed since the game began. Hosts send it. */
export function clockIn(words: string[]): number | undefined {
  return words.length === 2 && words[0] === 'clock' && /^\d{1,6}$/.test(words[1]!) ? Number(words[1]) : undefined;
}
