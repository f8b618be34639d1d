import type { Machine } from '../../engine/machine/machine.ts';
import { listInWords } from '../../engine/text/narration.ts';
import type { Address } from '../../format/kinds.ts';
import { wordsOf } from '../../format/words.ts';
import type { Obstacle } from '../../playtest/leads/obstacles.ts';
import { obstacleAt, passing, unmetAt } from '../../playtest/leads/obstacles.ts';
import { effectsOfPart } from '../../playtest/leads/sites.ts';
import { sourceInWords } from '../../playtest/leads/source-words.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import { exitKey } from '../../rules/verbs/main-verbs.ts';
import { cardsInZone } from '../play/piles.ts';
import { HAND } from '../state/slots.ts';
import { cardRulesOf, faceOf } from '../state/templates.ts';
import { isDiscarding } from './addresses.ts';

export function isInADeck(machine: Machine, id: string): boolean {
  return cardRulesOf(machine).slots.faceOf.includes(machine.layout.indexOf('card', id));
}

/** Where pawns don't walk, an exit is taken only by `advance`. */
function exitObstacle(playable: PlayableWorld, machine: Machine, { id, path }: Address, seat: number): Obstacle {
  const keyOf = (label: unknown): string => exitKey(wordsOf(String(label)));
  const advances = effectsOfPart(machine, 'cards').filter(
    ({ effect: { advance, along = path[1] } }) => advance !== undefined && keyOf(along) === keyOf(path[1]),
  );
  if (advances.length === 0) return { words: 'pawns do not walk, and nothing advances one this way', final: true };
  const mark = machine.journal.length;
  machine.set(machine.layout.room.slot + seat, machine.layout.indexOf('room', id));
  // An exit's own effects may advance the pawn, so those are not followed up.
  const ready = advances.filter(
    ({ address }) => address.path[0] !== 'exits' && !obstacleAt(playable, machine, address, seat),
  );
  machine.rollBack(mark);
  const sources = [...new Set(ready.map(({ address }) => sourceInWords(playable, address)))];
  return { words: sources.length ? `by ${listInWords(sources, 'or')}` : 'once a rule advances the pawn', final: false };
}

export function cardsObstacles(playable: PlayableWorld, machine: Machine, address: Address, seat: number): Obstacle[] {
  const { kind, id, path } = address;
  if (kind === 'room' && path[0] === 'exits' && !cardRulesOf(machine).walking)
    return [exitObstacle(playable, machine, address, seat)];
  const gateAt = (depth: number): Obstacle[] =>
    unmetAt(playable, machine, { kind, id, path: path.slice(0, depth) }, seat);
  if (isDiscarding(address)) return gateAt(2);
  if (kind !== 'card') return [];
  if (!isInADeck(machine, id)) return [{ words: 'it is in no deck', final: true }];
  const isHeld = cardsInZone(machine, seat, HAND).some((card) => faceOf(machine, card).id === id);
  if (path[0] === 'onDraw') return [];
  return [
    ...(isHeld ? [] : [passing('it is not in the hand')]),
    ...(path[0] === 'onDiscard' ? [] : gateAt(0)),
    ...(path[0] === 'choices' ? gateAt(2) : []),
  ];
}
