import { z } from 'zod';
import { defineNativeEffect, type Footprint } from '../../engine/compiler/native.ts';
import type { Run } from '../../engine/machine/compiled.ts';
import { mapping, optional, ref, required, story, text, usually } from '../../format/fields.ts';
import { dieFace, fixedDice } from '../../format/variant.ts';
import { wordsOf } from '../../format/words.ts';
import { message } from '../../messages/message.ts';
import { show } from '../../program/build.ts';
import { defineEffect } from '../../rules/lowering/definition.ts';
import { exitKey } from '../../rules/verbs/main-verbs.ts';
import { fixDice, rollDice } from '../play/dice.ts';
import { log } from '../play/log.ts';
import { addMoves } from '../play/moves.ts';
import { advancePawn } from '../play/pawns.ts';
import { cardsIn, deckName, drawCards, moveCards, restock, roomIn, stack, zoneName } from '../play/piles.ts';
import { endTurn } from '../play/turns.ts';
import { cardCount } from '../schemas/zone.ts';
import { CardSlots } from '../state/slots.ts';
import { amount, amountInWords, cardsFinder, compileAmount } from './amounts.ts';

const part = 'cards';

function slotsFor(
  footprint: Footprint,
  written: 'pile' | 'roll' | 'phase' | 'movesLeft' | 'skips' | 'fixedCount',
): CardSlots {
  const slots = footprint.layout.extension(CardSlots);
  footprint.writes(slots[written]);
  return slots;
}

const draw = defineNativeEffect({
  key: 'draw',
  title: 'Draw cards',
  part,
  schema: mapping({
    draw: required(
      ref('deck', 'writes'),
      'Draws from this deck, as far as the zone has room. Each card has its onDraw.',
    ),
    count: optional(cardCount.min(1), 'How many are drawn.', { default: 1 }),
    into: optional(ref('zone', 'writes'), 'The zone that they go to.', { default: 'hand' }),
  }),
  sentence: 'draw {count} from {draw} into {into}',
  compile(rule, footprint) {
    const slots = slotsFor(footprint, 'pile');
    const zone = slots.zoneNamed(rule.into ?? 'hand');
    const deck = footprint.layout.indexOf('deck', rule.draw);
    return (machine, seat) => {
      if (roomIn(machine, slots.zonePile(zone, seat)) > 0) drawCards(machine, seat, deck, zone, rule.count ?? 1);
      else
        log(machine, seat, 'note', (who) =>
          message('cards.log.drawsNothing', { ...who, zone: zoneName(machine, seat, zone) }),
        );
    };
  },
});

const whichCards = {
  card: optional(ref('card', 'names'), 'Only cards of this kind.', { absent: 'any' }),
  count: optional(cardCount.min(1), 'At most this many, the earliest laid first.', { absent: 'all' }),
};

function mover(
  footprint: Footprint,
  from: string,
  { card, count }: { card?: string; count?: number },
  to?: string,
): Run {
  const slots = slotsFor(footprint, 'pile');
  const find = cardsFinder(footprint, from, card);
  const zone = to === undefined ? undefined : slots.zoneNamed(to);
  return (machine, seat) => moveCards(machine, seat, find(machine, seat).slice(0, count), zone);
}

const discard = defineNativeEffect({
  key: 'discard',
  title: 'Discard cards from a zone',
  part,
  schema: mapping({
    discard: required(
      ref('zone', 'writes'),
      "Discards cards from the player's zone. It is no move, and runs no onDiscard.",
    ),
    ...whichCards,
  }),
  sentence: 'discard {count}[ {card}] from {discard}',
  compile: (rule, footprint) => mover(footprint, rule.discard, rule),
});

const move = defineNativeEffect({
  key: 'moveCards',
  title: 'Move cards between zones',
  part,
  schema: mapping({
    moveCards: required(
      ref('zone', 'writes'),
      "Moves cards from this zone of the player's, as far as the other has room.",
    ),
    to: required(ref('zone', 'writes'), 'The zone that they go to.'),
    ...whichCards,
  }),
  sentence: 'move {count}[ {card}] from {moveCards} to {to}',
  compile: (rule, footprint) => mover(footprint, rule.moveCards, rule, rule.to),
});

const shuffle = defineNativeEffect({
  key: 'shuffle',
  title: 'Shuffle a deck',
  part,
  schema: mapping({
    shuffle: required(ref('deck', 'writes'), "Shuffles this deck's discards back in with its draw pile."),
  }),
  sentence: 'shuffle {shuffle}',
  compile(rule, footprint) {
    const slots = slotsFor(footprint, 'pile');
    const deck = footprint.layout.indexOf('deck', rule.shuffle);
    return (machine, seat) => {
      restock(machine, deck, [
        ...cardsIn(machine, slots.drawPile(deck)).reverse(),
        ...cardsIn(machine, slots.discardPile(deck)),
      ]);
      log(machine, seat, 'shuffle', () => message('cards.log.shuffled', { deck: deckName(machine, seat, deck) }));
    };
  },
});

const stackDeck = defineNativeEffect({
  key: 'stack',
  title: 'Stack a deck',
  part,
  schema: mapping({
    stack: required(ref('deck', 'writes'), 'Puts cards on top of this deck, from its draw pile or else its discards.'),
    top: required(
      z.array(ref('card', 'names')),
      'The cards, the first uppermost. One that lies in a zone is left out.',
    ),
  }),
  sentence: 'put {top} on top of {stack}',
  listInWords: (ids, nameOf) => (ids as string[]).map((id) => nameOf('card', id)).join(', '),
  compile(rule, footprint) {
    slotsFor(footprint, 'pile');
    const { layout } = footprint;
    const [deck, faces] = [layout.indexOf('deck', rule.stack), rule.top.map((id) => layout.indexOf('card', id))];
    return (machine) => stack(machine, deck, faces);
  },
});

const roll = defineNativeEffect({
  key: 'roll',
  title: 'Roll dice',
  part,
  schema: mapping({
    roll: required(
      usually(6, dieFace.min(2)),
      'Rolls a die of this many sides, for all to see. { the: roll } is then the total.',
    ),
    dice: optional(z.int().min(1).max(20), 'How many dice are rolled.', { default: 1 }),
  }),
  sentence: 'roll {dice} d{roll}',
  compile(rule, footprint) {
    slotsFor(footprint, 'roll');
    return (machine, seat) => rollDice(machine, seat, rule.dice ?? 1, rule.roll);
  },
});

const fix = defineNativeEffect({
  key: 'fixDice',
  title: 'Fix the next dice',
  part,
  schema: mapping({ fixDice: required(fixedDice, 'The next dice show these faces, in order.') }),
  sentence: 'fix the next dice to {fixDice}',
  listInWords: (faces) => (faces as number[]).join(', '),
  compile(rule, footprint) {
    slotsFor(footprint, 'fixedCount');
    return (machine) => fixDice(machine, rule.fixDice);
  },
});

const addValue = defineNativeEffect({
  key: 'addValue',
  title: 'Add a value to a counter',
  part,
  schema: mapping({
    addValue: required(amount, 'Adds this value, such as the roll or the numbers on some cards.'),
    to: required(ref('counter', 'writes'), 'The counter or tracker that gains it.'),
  }),
  sentence: 'add {addValue} to {to}',
  listInWords: amountInWords,
  compile(rule, footprint) {
    const reckon = compileAmount(footprint, rule.addValue);
    const counter = footprint.writes(footprint.reads(footprint.layout.counter(rule.to)));
    return (machine, seat) => {
      const sum = machine.get(counter, seat) + reckon(machine, seat);
      machine.set(counter.slot + counter.stride * seat, Math.max(counter.min, Math.min(counter.max, sum)));
    };
  },
});

const advance = defineNativeEffect({
  key: 'advance',
  title: 'Advance the pawn',
  part,
  schema: mapping({
    advance: required(
      amount,
      "Moves the player's pawn this many tiles along open exits, and stops where there is none.",
    ),
    along: optional(text, 'The label of the exits to follow.', { absent: 'the first open exit' }),
  }),
  sentence: 'advance the pawn by {advance}[ along {along}]',
  listInWords: amountInWords,
  compile(rule, footprint) {
    const steps = compileAmount(footprint, rule.advance);
    const key = rule.along === undefined ? undefined : exitKey(wordsOf(rule.along));
    footprint.writes(footprint.layout.room);
    return (machine, seat) => advancePawn(machine, seat, steps(machine, seat), key);
  },
});

const end = defineNativeEffect({
  key: 'endTurn',
  title: 'End the turn',
  part,
  schema: mapping({
    endTurn: required(z.boolean(), 'true ends the turn of whoever has it, once this command is done.'),
  }),
  sentence: 'end the turn: {endTurn}',
  rephrase: (rule) => (rule.endTurn ? 'end the turn' : undefined),
  compile(rule, footprint) {
    slotsFor(footprint, 'phase');
    return rule.endTurn ? endTurn : () => {};
  },
});

const moreMoves = defineNativeEffect({
  key: 'addMoves',
  title: 'Give or take moves',
  part,
  schema: mapping({
    addMoves: required(
      z.int().min(-999).max(999),
      'Adds to the moves left in this turn. -1 makes an action cost a move.',
    ),
  }),
  sentence: 'change the moves left by {addMoves}',
  compile(rule, footprint) {
    slotsFor(footprint, 'movesLeft');
    return (machine) => addMoves(machine, rule.addMoves);
  },
});

const missTurns = defineNativeEffect({
  key: 'missTurns',
  title: 'Make the player miss turns',
  part,
  schema: mapping({
    missTurns: required(usually(1, z.int().min(1).max(20)), 'The player misses this many of their next turns.'),
  }),
  sentence: 'the player misses {missTurns} of their turns',
  compile(rule, footprint) {
    const { skips } = slotsFor(footprint, 'skips');
    return (machine, seat) => machine.set(skips.slot + seat, machine.get(skips, seat) + rule.missTurns);
  },
});

const announce = defineEffect({
  key: 'announce',
  title: 'Show text to the whole table',
  part,
  schema: mapping({ announce: required(story, 'Shows this text to all players.') }),
  sentence: 'announce {announce}',
  lower: (rule, l) => show({ shows: 'text', text: l.prose(rule, 'announce'), toAll: true, otherwise: undefined }),
});

export const cardEffects = [
  draw,
  discard,
  move,
  shuffle,
  roll,
  addValue,
  advance,
  end,
  moreMoves,
  missTurns,
  announce,
  stackDeck,
  fix,
];
