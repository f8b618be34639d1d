import type { Trap } from './solution.ts';

export interface TrapGroup {
  title: string;
  traps: Trap[];
}

/** For people: the traps that each need a look, and those that are many of a kind. */
export function groupedTraps(traps: Trap[]): { apart: Trap[]; groups: TrapGroup[] } {
  const titleOf = ({ meant, byTimer, leavesBehind }: Trap): string | undefined =>
    meant ? 'Meant' : byTimer ? 'Time runs out' : leavesBehind ? 'Something is left behind' : undefined;
  const groups = ['Something is left behind', 'Time runs out', 'Meant'].map((title) => ({
    title,
    traps: traps.filter((trap) => titleOf(trap) === title),
  }));
  return { apart: traps.filter((trap) => !titleOf(trap)), groups: groups.filter((group) => group.traps.length > 0) };
}
