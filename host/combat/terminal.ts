import { combatView, type FighterView } from '../../shared/combat/output/view.ts';
import type { CombatEvent } from '../../shared/combat/play/log.ts';
import type { GameEvent } from '../../shared/engine/machine/events.ts';
import { type Machine, seatsOf } from '../../shared/engine/machine/machine.ts';
import { word } from '../../shared/messages/word.ts';
import { colours, plain } from '../cli/output.ts';

const CELLS = 16;
const LOW_HEALTH = 0.3;

export function colouredCombat(text: string, { kind, target }: CombatEvent): string {
  const { bold, cyan, dim, green, magenta, red, yellow } = colours;
  const harm = target?.startsWith('player:') ? red : yellow;
  const looks: Partial<Record<CombatEvent['kind'], (text: string) => string>> = {
    fight: bold,
    round: dim,
    hit: harm,
    miss: dim,
    heal: green,
    status: magenta,
    fall: (line) => bold(harm(line)),
    victory: (line) => bold(green(line)),
    loot: cyan,
    death: (line) => bold(red(line)),
  };
  return looks[kind]?.(text) ?? text;
}

function barOf({ health, maxHealth, monster }: FighterView): string {
  // Only the unhurt have a full bar, and only the fallen an empty one.
  const share = health / maxHealth;
  const filled = share >= 1 ? CELLS : Math.min(CELLS - 1, Math.ceil(CELLS * share));
  const colour = monster ? colours.red : share <= LOW_HEALTH ? colours.yellow : colours.green;
  return colour('█'.repeat(filled)) + colours.dim('░'.repeat(CELLS - filled));
}

/** Everyone in the fight that these events began or played a round of. Empty if they did neither. */
export function healthBars(machine: Machine, events: readonly GameEvent[]): string {
  const news = events.findLast(
    (event) => event.type === 'part' && event.part === 'combat' && (event.kind === 'round' || event.kind === 'fight'),
  );
  const views = seatsOf((news?.audience ?? 0) & machine.playing).map((seat) => combatView(machine, seat));
  const view = views.find(({ fight }) => fight) ?? views[0];
  if (!view) return '';
  const fighters = [view.me, ...view.allies, ...(view.fight?.monsters ?? [])];
  const width = Math.max(...fighters.map(({ name }) => name.length));
  const lines = fighters.map((fighter) => {
    const { name, health, maxHealth, mana, maxMana, monster, boss, row, statuses } = fighter;
    const notes = [
      !monster && maxMana > 0 && word('combat.terminal.mana', { mana, most: maxMana }),
      boss && word('combat.terminal.boss'),
      row === 'back' && word('combat.terminal.backRow'),
      ...statuses.map((status) => word('combat.sheet.status', { status: status.name, left: status.left })),
    ].filter(Boolean);
    const tail = notes.length > 0 ? `  ${colours.dim(plain(word('items', { items: notes })))}` : '';
    return `  ${plain(name).padEnd(width)}  ${barOf(fighter)} ${health}/${maxHealth}${tail}`;
  });
  return lines.join('\n');
}
