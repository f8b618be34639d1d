import type { Machine } from '../../engine/machine/machine.ts';
import { isIdOf, Match } from '../../engine/machine/names.ts';
import type { Parsed } from '../../engine/machine/nouns.ts';
import { NoTurn } from '../../engine/machine/nouns.ts';
import { keptWith, partCommand } from '../../engine/turn/perform.ts';
import { asId } from '../../format/tokens.ts';
import { message } from '../../messages/message.ts';
import type { PartVerb } from '../../rules/verbs/verb.ts';
import { log } from '../play/log.ts';
import {
  type Choice,
  discardCard,
  playBlindly,
  playCard,
  seesOwnHand,
  whyNotDiscard,
  whyNotDraw,
  whyNotPlay,
} from '../play/moves.ts';
import { cardsInZone } from '../play/piles.ts';
import { drawForTurn, endTurn } from '../play/turns.ts';
import { HAND } from '../state/slots.ts';
import { cardName, faceOf } from '../state/templates.ts';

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
  if (hand.length === 0) return new NoTurn('cards.refusal.emptyHand');
  const nameable = seesOwnHand(machine) ? hand : [];
  const namesOf = (cards: number[]): string[] => [...new Set(cards.map((card) => cardName(machine, seat, card)))];
  for (let end = words.length; end > 0; end--) {
    const matches = nameable.map((card) => faceOf(machine, card).names.match(words.slice(0, end).join(' ')));
    const best = Math.min(Match.loose, ...matches);
    const meant = nameable.filter((_, i) => matches[i] === best);
    if (new Set(meant.map((card) => faceOf(machine, card))).size > 1)
      return new NoTurn('parser.which', { names: namesOf(meant) });
    const atPlace = end === 1 && /^\d+$/.test(words[0]!) ? hand[Number(words[0]) - 1] : undefined;
    // "play 2", where the second card is not the 2 of Cups.
    if (meant.length && atPlace !== undefined && best >= Match.word && !meant.includes(atPlace))
      return new NoTurn('cards.refusal.nameOrPlace', {
        names: namesOf(meant),
        place: words[0]!,
        card: cardName(machine, seat, atPlace),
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
  const options = nameable.length
    ? message('cards.refusal.byName', { verb, names: namesOf(nameable) })
    : message('cards.refusal.byPlace', { verb, count: hand.length });
  return words.length ? new NoTurn('cards.refusal.notHeld', { options }) : new NoTurn(options.id, options.args);
}

function choiceFor(machine: Machine, seat: number, { card, rest }: Named): Choice | NoTurn | undefined {
  const { choices } = faceOf(machine, card);
  if (choices.length === 0) return undefined;
  const open = choices.filter((choice) => !whyNotPlay(machine, seat, card, choice));
  const said = rest.join(' ');
  const exact =
    choices.find(({ key }) => key === said) ??
    choices.find(({ sourceKey }) => sourceKey === said || isIdOf(machine, said, sourceKey));
  const typed = rest.filter((word) => !JOINERS.has(word));
  const meant = exact
    ? [exact]
    : typed.length
      ? choices.filter(({ key, sourceKey }) => typed.every((word) => `${key} ${sourceKey}`.split(' ').includes(word)))
      : open;
  if (meant.length === 1) return meant[0];
  if (open.length === 0) return choices[0];
  return new NoTurn('cards.refusal.how', {
    card: cardName(machine, seat, card),
    choices: open.map(({ label }) => message('cards.refusal.choice', { choice: label })),
  });
}

/** Its id; or its place, where the id would give another card that is like it. */
function keptName(machine: Machine, seat: number, card: number): string {
  const [hand, face] = [cardsInZone(machine, seat, HAND), faceOf(machine, card)];
  const isFirst = hand.find((each) => faceOf(machine, each) === face) === card;
  return isFirst && seesOwnHand(machine) ? asId(face.id) : `card ${hand.indexOf(card) + 1}`;
}

function readPlay(machine: Machine, seat: number, words: string[]): Parsed {
  const named = cardInHand(machine, seat, words, 'play');
  if (named instanceof NoTurn) return named;
  if (!seesOwnHand(machine)) return partCommand('play', () => playBlindly(machine, seat, named.card));
  const choice = choiceFor(machine, seat, named);
  if (choice instanceof NoTurn) return choice;
  const why = whyNotPlay(machine, seat, named.card, choice);
  if (why) return new NoTurn(why.id, why.args);
  const play = partCommand('play', () => playCard(machine, seat, named.card, choice));
  return keptWith(play, keptName(machine, seat, named.card), ...(choice ? [asId(choice.sourceKey)] : []));
}

function readDiscard(machine: Machine, seat: number, words: string[]): Parsed {
  const named = cardInHand(machine, seat, words, 'discard');
  if (named instanceof NoTurn) return named;
  const why = whyNotDiscard(machine, seat);
  if (why) return new NoTurn(why.id, why.args);
  const discard = partCommand('discard', () => discardCard(machine, seat, named.card));
  return keptWith(discard, keptName(machine, seat, named.card));
}

function readDraw(machine: Machine, seat: number): Parsed {
  const why = whyNotDraw(machine, seat);
  return why ? new NoTurn(why.id, why.args) : partCommand('draw', () => drawForTurn(machine, seat));
}

export function finishTurn(machine: Machine, seat: number): void {
  log(machine, seat, 'note', (who) => message('cards.log.endsTurn', who));
  endTurn(machine);
}

const part = 'cards';

export const cardVerbs: (PartVerb & { read(machine: Machine, seat: number, rest: string[]): Parsed | undefined })[] = [
  { name: 'play', part, read: readPlay },
  { name: 'discard', part, read: readDiscard },
  {
    name: 'draw',
    part,
    read: (machine, seat, rest) => (rest.every((word) => DRAWN.has(word)) ? readDraw(machine, seat) : undefined),
  },
  {
    name: 'pass',
    part,
    synonyms: ['end turn', 'end my turn', 'end', 'done'],
    read: (_, __, rest) => (rest.length ? undefined : partCommand('pass', finishTurn)),
  },
];

export function parseCards(machine: Machine, seat: number, words: string[]): Parsed | undefined {
  const line = words.join(' ');
  const verb = cardVerbs.find(({ name, synonyms }) => name === words[0] || synonyms?.includes(line));
  return verb?.read(machine, seat, verb.name === words[0] ? words.slice(1) : []);
}

/** The minutes that a line such as `clock 5` says have passed since the game began. Hosts send it. */
export function clockIn(words: string[]): number | undefined {
  return words.length === 2 && words[0] === 'clock' && /^\d{1,6}$/.test(words[1]!) ? Number(words[1]) : undefined;
}
