import type { Fighter } from '../state/fighter.ts';

/** What the debugger's steps call a fighter. */
export function stepName({ side, machine, name }: Fighter): string {
  return side === 'players' && machine.players.length === 1 ? 'the player' : name;
}
