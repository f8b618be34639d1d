import { DIFFICULTIES } from '../schemas/stats.ts';
import type { CombatView } from './view.ts';

/** The combat commands that make sense for a player who may move now. Those for a thing are among the thing's own. */
export function combatLines(
  { me, abilities, fight, canChooseDifficulty }: CombatView,
  exits: readonly string[],
): string[] {
  return [
    ...(fight
      ? [
          ...fight.monsters.filter(({ key }) => fight.inReach.includes(key)).map(({ noun }) => `attack ${noun}`),
          'defend',
          ...(fight.flight ? ['flee'] : []),
          ...fight.monsters.map(({ noun }) => `examine ${noun}`),
        ]
      : exits.map((exit) => `peek ${exit}`)),
    ...abilities.flatMap(({ uses }) => uses.map(({ line }) => line)),
    `row ${me.row === 'front' ? 'back' : 'front'}`,
    'stats',
    ...(canChooseDifficulty ? DIFFICULTIES.map((level) => `difficulty ${level}`) : []),
  ];
}
