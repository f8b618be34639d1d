import { wordsOf } from '../../format/words.ts';
import type { Trap } from './solution.ts';

type Sorted = Partial<Pick<Trap, 'meant' | 'byTimer' | 'leavesBehind'>>;

export interface TrapGroup<T> {
  title: string;
  traps: T[];
}

/** For people: the traps that each need a look, and those that are many of a kind. */
export function groupedTraps<T extends Sorted>(traps: T[]): { apart: T[]; groups: TrapGroup<T>[] } {
  const titleOf = ({ meant, byTimer, leavesBehind }: Sorted): string | undefined =>
    meant ? 'Meant' : byTimer ? 'Time runs out' : leavesBehind ? 'Something is left behind' : undefined;
  const groups = ['Something is left behind', 'Time runs out', 'Meant'].map((title) => ({
    title,
    traps: traps.filter((trap) => titleOf(trap) === title),
  }));
  return { apart: traps.filter((trap) => !titleOf(trap)), groups: groups.filter((group) => group.traps.length > 0) };
}

/** Whether a line of `meantTraps` names a trap: by its move, or as `go north in cellar` by its place too. */
export function namesTrap(line: string, { move, place }: Pick<Trap, 'move' | 'place'>): boolean {
  const plain = (text: string): string => wordsOf(text.replace(/[#_]/g, ' ')).join(' ');
  return plain(line) === plain(move) || plain(line) === plain(`${move} in ${place}`);
}
