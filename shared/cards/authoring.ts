import { counted } from '../common/wording.ts';
import type { PartAuthoring } from '../load/part-authoring.ts';
import { DEFAULT_HAND_LIMIT } from './schemas/zone.ts';

const OWNERS = { player: 'per player', workspace: 'per workspace', table: 'on the table' };

export const authoring: PartAuthoring = {
  summaries: {
    card: ({ value, choices = [], effects = [], onDraw }) => [
      value !== undefined && `value ${value}`,
      onDraw && 'acts when drawn',
      choices.length ? counted(choices.length, 'choice') : effects.length && counted(effects.length, 'effect'),
    ],
    deck: ({ cards = [], shuffle }) => [
      counted(
        cards.reduce((sum, { count = 1 }) => sum + count, 0),
        'card',
      ),
      shuffle === false && 'in order',
    ],
    zone: ({ id, owner = id === 'hand' ? 'player' : 'workspace', limit = id === 'hand' ? DEFAULT_HAND_LIMIT : 0 }) => [
      OWNERS[owner],
      limit && `holds ${limit}`,
    ],
  },
  playtestIds: [
    { path: 'stack.*.top.*', kind: 'card', as: 'value' },
    { path: 'stack.*.deck', kind: 'deck', as: 'head' },
    { path: 'expect.cards.decks.*.*.*', kind: 'card', as: 'value' },
    { path: 'expect.cards.decks.*', kind: 'deck', as: 'key' },
    { path: 'expect.cards.players.*.*.*', kind: 'card', as: 'value' },
    { path: 'expect.cards.players.*.*', kind: 'zone', as: 'key' },
  ],
  typed: { verbs: new Set(['play', 'discard', 'examine']) },
};
