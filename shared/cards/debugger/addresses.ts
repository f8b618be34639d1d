import type { Address } from '../../format/kinds.ts';
import { dataAt } from '../../playtest/leads/source-words.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';

export const DISCARDING: Address = { kind: 'game', id: 'game', path: ['cards', 'discard'] };

export function isDiscarding({ kind, path }: Address): boolean {
  return kind === 'game' && DISCARDING.path.every((step, i) => path[i] === step);
}

/** What brings about a rule of a card, or of `cards` in game.yaml. */
export function cardSource(playable: PlayableWorld, address: Address): string | undefined {
  const { kind, id, path } = address;
  if (isDiscarding(address)) return 'discarding a card';
  if (kind === 'game')
    return path[0] === 'cards' && path[1] === 'turn'
      ? `the ${path[2] === 'onEnd' ? 'end' : 'start'} of a turn`
      : undefined;
  if (kind !== 'card') return undefined;
  const name = playable.nameOf(kind, id);
  if (path[0] === 'onDraw') return `drawing ${name}`;
  if (path[0] === 'onDiscard') return `discard ${name}`;
  const label = path[0] === 'choices' && dataAt(playable, { kind, id, path: [...path.slice(0, 2), 'label'] });
  return `play ${name}${label ? `: ${label}` : ''}`;
}
