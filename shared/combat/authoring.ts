import { counted } from '../common/wording.ts';
import type { PartAuthoring } from '../load/part-authoring.ts';
import { COMBAT_VERBS } from './rules/commands.ts';
import { MONSTER_DEFAULTS, STATS, type Stats } from './schemas/stats.ts';
import { DEFAULT_DURATION } from './schemas/status.ts';

const SHORT = { health: 'HP', mana: 'mana', speed: 'spd', attack: 'atk', defense: 'def', magic: 'mag' };

function modifiers(stats: Partial<Stats>): string[] {
  return STATS.flatMap((stat) => {
    const by = stats[stat];
    return by ? `${SHORT[stat]} ${by < 0 ? '−' : '+'}${Math.abs(by)}` : [];
  });
}

export const authoring: PartAuthoring = {
  summaries: {
    monster: (monster) =>
      (['health', 'attack', 'defense'] as const).map(
        (stat) => `${SHORT[stat]} ${monster[stat] ?? MONSTER_DEFAULTS[stat]}`,
      ),
    ability: ({ type = 'physical', element, power, mana, cooldown }) => [
      power === undefined ? type : `${type === 'healing' ? 'heals' : (element ?? type)} +${power}`,
      mana ? `${mana} mana` : cooldown && `cooldown ${cooldown}`,
    ],
    status: ({ duration = DEFAULT_DURATION, damage, heal, stun, ...stats }) => [
      stun && 'stuns',
      damage && `${damage} damage`,
      heal && `heals ${heal}`,
      ...modifiers(stats),
      counted(duration, 'go', 'goes'),
    ],
    encounter: ({ monsters = [], extras = [], minExtras, maxExtras }, nameOf) => {
      const fewest = minExtras ?? Math.min(1, maxExtras ?? 1);
      const most = maxExtras ?? fewest;
      const fixed = monsters.flatMap(({ monster, count = 1 }) =>
        monster ? `${count > 1 ? `${count} × ` : ''}${nameOf('monster', monster)}` : [],
      );
      const drawn = extras.length && most ? [`${most > fewest ? `${fewest}–` : ''}${most} drawn`] : [];
      return [[...fixed, ...drawn].join(' + ') || 'no monsters'];
    },
    item: ({ gear }) => (gear ? [gear.type, ...modifiers(gear)] : []),
  },
  badges: {
    monster: ({ boss }) => (boss ? 'boss' : ''),
    room: ({ wayOut }) => (wayOut ? 'way out' : ''),
    ability: ({ id }, { combat }) => (combat?.sheets?.some(({ abilities }) => abilities?.includes(id)) ? 'known' : ''),
    encounter: ({ id }, { combat }) =>
      combat?.wandering?.table?.some(({ encounter }) => encounter === id) ? 'wandering' : '',
  },
  starts: {
    monster: { health: MONSTER_DEFAULTS.health, attack: MONSTER_DEFAULTS.attack },
    ability: { power: 2, cooldown: 2 },
    status: { duration: DEFAULT_DURATION },
  },
  playtestIds: [
    { path: 'expect.combat.defeated.*', kind: 'monster', as: 'key' },
    { path: 'expect.combat.cleared.*', kind: 'encounter', as: 'key' },
    { path: 'expect.combat.players.*.statuses.*', kind: 'status', as: 'key' },
    { path: 'expect.combat.players.*.equipment.*', kind: 'item', as: 'value' },
    { path: 'expect.combat.players.*.abilities.*', kind: 'ability', as: 'value' },
    { path: 'expect.combat.monsters.*.*.id', kind: 'monster', as: 'value' },
    { path: 'expect.combat.monsters.*.*.statuses.*', kind: 'status', as: 'key' },
    { path: 'expect.combat.monsters.*', kind: 'room', as: 'key' },
  ],
  typed: { verbs: COMBAT_VERBS, bare: 'ability' },
};
