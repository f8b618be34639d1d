import { type EntryKey, splitKey } from '../../format/kinds.ts';
import type { Trap } from '../../playtest/debugger/breakpoints.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import type { Recording } from '../../playtest/recording/recording.ts';
import { CardSlots } from '../state/slots.ts';

/** A card stops play when it is played, and a deck or a zone when it gains or loses one. */
export function cardsTrap(playable: PlayableWorld, { world, changes }: Recording, key: EntryKey): Trap | undefined {
  const { kind, id } = splitKey(key);
  if (kind === 'card')
    return (step) => {
      const isPlay = step.kind === 'part' && step.address?.kind === kind && step.address.path.length === 0;
      return isPlay && step.address!.id === id ? step.words : undefined;
    };
  if (kind !== 'deck' && kind !== 'zone') return undefined;
  const { layout, source } = world;
  const slots = layout.extension(CardSlots);
  const isOwn = (pile: number): boolean => (kind === 'zone' ? slots.zoneAt(pile) : source.decks[pile >> 1])?.id === id;
  return (step, end) => {
    const move = changes
      .slice(step.at, end)
      .find(({ slot, from, to }) => layout.variableAt[slot] === slots.pile && isOwn(from) !== isOwn(to));
    if (!move) return undefined;
    const card = playable.nameOf('card', source.cards[slots.faceOf[move.slot - slots.pile.slot]!]!.id);
    return `${kind} ${playable.nameOf(kind, id)} ${isOwn(move.to) ? 'gains' : 'loses'} ${card}`;
  };
}
