import type { PlayerView } from '../../bots/bot.ts';
import { KINDS, type Move, type MoveKind } from '../../bots/moves.ts';
import type { PartBots } from '../../bots/part-bots.ts';

const OWN = {
  equip: { weight: 1.5, appeal: 5, again: 0.02, sameAnywhere: true },
  attack: { weight: 6, appeal: 14, again: 1 },
  cast: { weight: 3, appeal: 8, again: 1 },
  defend: { weight: 0.5, appeal: 0.3, again: 1 },
  flee: { weight: 0.7, appeal: 0.3, again: 1 },
} satisfies Record<string, MoveKind>;

export function combatMoves({ combat }: PlayerView): ReturnType<PartBots['moves']> {
  const { gear = [], abilities = [], fight } = combat ?? {};
  const moves: Move[] = [];
  if (!fight) {
    for (const { id, noun, type, held, equipped } of gear)
      if (held && !equipped && type !== 'consumable' && type !== 'quest')
        moves.push({ line: `equip ${noun}`, kind: OWN.equip, thing: id });
    return { moves };
  }
  moves.push({ line: 'defend', kind: OWN.defend });
  moves.push({ line: fight.inReach.length > 0 ? 'attack' : 'row front', kind: OWN.attack });
  if (fight.flight) moves.push({ line: 'flee', kind: OWN.flee });
  for (const { uses } of abilities) for (const { line } of uses) moves.push({ line, kind: OWN.cast });
  for (const { noun, held, type } of gear)
    if (held && type === 'consumable') moves.push({ line: `use ${noun}`, kind: KINDS.useHeld });
  // Any other line would give the monsters a round for nothing.
  return { moves, areAll: true };
}
