import { counted } from '../../../../shared/common/wording.ts';
import type { Address } from '../../../../shared/format/kinds.ts';
import type {
  DeadEnd,
  EndingVerdict,
  NeverReached,
  Solution,
  Trap,
  Walkthrough,
} from '../../../../shared/solver/model/solution.ts';

type Tone = 'good' | 'warning' | 'neutral';

export const NEVER_WORDS: Record<NeverReached['kind'], string> = {
  room: 'never entered',
  quest: 'never completed',
  trigger: 'never fires',
  choice: 'never offered',
};

export interface ListedDeadEnd extends DeadEnd, Partial<Pick<Trap, 'leavesBehind' | 'byTimer' | 'meant' | 'place'>> {
  kinds: ('unwinnable' | 'stuck')[];
}

/** Of a trap it is known whether what its walkthrough drops is to blame. */
export function isOfDropping({ leavesBehind, byDropping }: ListedDeadEnd): boolean {
  return leavesBehind ?? byDropping;
}

export function wayKey({ seed, walkthrough }: Walkthrough): string {
  return JSON.stringify([seed, walkthrough]);
}

/** Traps, where any are named, stand for the unwinnable states. One that is both unwinnable and stuck is listed once. */
export function deadEndsOf(solution: Solution): ListedDeadEnd[] {
  const byWay = new Map<string, ListedDeadEnd>();
  const { traps } = solution;
  for (const kind of ['unwinnable', 'stuck'] as const) {
    const verdict = solution[kind];
    const examples = verdict.verdict === 'found' ? [verdict, ...verdict.others] : [];
    for (const deadEnd of kind === 'unwinnable' && traps.length > 0 ? traps : examples) {
      const way = wayKey(deadEnd);
      if (!byWay.has(way)) byWay.set(way, { ...deadEnd, kinds: [] });
      byWay.get(way)!.kinds.push(kind);
    }
  }
  return [...byWay.values()];
}

export function settledCount({ endings, unwinnable, stuck, neverReached }: Solution): number {
  return [...endings, unwinnable, stuck].filter(({ verdict }) => verdict !== 'unknown').length + neverReached.length;
}

export function hasUnknowns({ endings, unwinnable, stuck, trapsComplete }: Solution): boolean {
  return !trapsComplete || [...endings, unwinnable, stuck].some(({ verdict }) => verdict === 'unknown');
}

/** The reason, or how long the walkthrough is. */
export function detailOf(ending: EndingVerdict): string {
  if (ending.verdict !== 'reachable') return ending.reason;
  if (ending.walkthrough.length === 0) return 'as the game starts';
  return `in ${counted(ending.walkthrough.length, 'move')}${ending.shortest ? ', the fewest possible' : ''}`;
}

/** One line for the status bar. It is good only where all is proved. */
export function summaryOf(solution: Solution): { tone: Tone; words: string } {
  const { endings, neverReached, unwinnable, stuck } = solution;
  // Such a world is stuck from the start, which is no news to its author.
  if (endings.length === 0) return { tone: 'neutral', words: 'No endings to reach yet' };
  const count = (verdict: string): number => endings.filter((ending) => ending.verdict === verdict).length;
  const deadEnds = deadEndsOf(solution).filter(({ meant }) => !meant);
  const meant = solution.traps.filter((trap) => trap.meant).length;
  const isTrapped = !deadEnds.every(isOfDropping);
  const mayBeTrapped = [unwinnable, stuck].some(
    (each) => each.verdict === 'unknown' || (each.verdict === 'found' && !each.onlyByDropping),
  );
  const parts = [
    count('reachable') === endings.length && 'Every ending reachable',
    count('unreachable') > 0 && `${counted(count('unreachable'), 'ending')} unreachable`,
    count('unknown') > 0 && `${counted(count('unknown'), 'ending')} unknown`,
    isTrapped
      ? 'dead end found'
      : deadEnds.length > 0
        ? `dead ends ${mayBeTrapped ? '' : 'only '}by dropping`
        : meant > 0
          ? `${counted(meant, 'trap')} meant`
          : mayBeTrapped
            ? 'dead ends unknown'
            : 'no dead ends',
    neverReached.length > 0 && `${counted(neverReached.length, 'entry', 'entries')} never reached`,
  ];
  const isFaulty = isTrapped || count('unreachable') > 0 || neverReached.length > 0;
  const isOpen = mayBeTrapped || count('unknown') > 0;
  return {
    tone: isFaulty ? 'warning' : isOpen ? 'neutral' : 'good',
    words: parts.filter(Boolean).join(' · '),
  };
}

/** Splits at `code` spans, which are then the odd pieces. A lone backtick is text. */
export function splitAtCode(reason: string): string[] {
  return reason.split(/`([^`]+)`/);
}

/** A choice is no entry, and its id begins with that of its scene. */
export function entryOf({ kind, id }: NeverReached): Address {
  return kind === 'choice' ? { kind: 'scene', id: id.split('/')[0]!, path: [] } : { kind, id, path: [] };
}
