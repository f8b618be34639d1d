import type { Machine } from '../../engine/machine.ts';
import { listInWords } from '../../engine/narration.ts';
import type { Address } from '../../format/kinds.ts';
import { exitKey, wordsOf } from '../../format/words.ts';
import { type Hitch, hitchOf } from '../../playtest/hitches.ts';
import { sourceInWords } from '../../playtest/source-words.ts';
import type { Stage } from '../../playtest/stage.ts';
import { cardsInZone } from '../play/piles.ts';
import { HAND } from '../state/slots.ts';
import { cardRulesOf, faceOf } from '../state/templates.ts';

export function isInADeck(machine: Machine, id: string): boolean {
  return cardRulesOf(machine).slots.faceOf.includes(machine.layout.indexOf('card', id));
}

/** Where pawns don't walk, an exit is taken only by `advance`. */
function exitHitch(stage: Stage, machine: Machine, { id, path }: Address, seat: number): Hitch {
  const keyOf = (label: unknown): string => exitKey(wordsOf(String(label)));
  const advances = stage
    .effectsOf('cards')
    .filter(({ effect: { advance, along = path[1] } }) => advance !== undefined && keyOf(along) === keyOf(path[1]));
  if (advances.length === 0) return { words: 'pawns do not walk, and nothing advances one this way', final: true };
  const mark = machine.journal.length;
  machine.set(machine.layout.room.slot + seat, machine.layout.indexOf('room', id));
  // An exit's own effects may advance the pawn, so those are not followed up.
  const ready = advances.filter(
    ({ address }) => address.path[0] !== 'exits' && !hitchOf(stage, machine, address, seat),
  );
  machine.rollBack(mark);
  const sources = [...new Set(ready.map(({ address }) => sourceInWords(stage, address)))];
  return { words: sources.length ? `by ${listInWords(sources, 'or')}` : 'once a rule advances the pawn', final: false };
}

export function cardsHitches(stage: Stage, machine: Machine, address: Address, seat: number): Hitch[] {
  const { kind, id, path } = address;
  if (kind === 'room' && path[0] === 'exits' && !cardRulesOf(machine).walking)
    return [exitHitch(stage, machine, address, seat)];
  if (kind !== 'card') return [];
  if (!isInADeck(machine, id)) return [{ words: 'it is in no deck', final: true }];
  const isHeld = cardsInZone(machine, seat, HAND).some((card) => faceOf(machine, card).id === id);
  return isHeld || path[0] === 'onDraw' ? [] : [{ words: 'it is not in the hand', final: false }];
}
