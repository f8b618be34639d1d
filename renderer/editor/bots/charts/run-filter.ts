import type { RunResult } from '../../../../shared/bots/run.ts';
import { placeOf } from '../../../../shared/cards/bots/seat-wins.ts';
import { counted } from '../../../../shared/wording.ts';
import type { RunFilter } from '../../session/bots/simulation.ts';
import { session } from '../../session/session.ts';

export function isListed(chosen: RunFilter, filter: RunFilter): boolean {
  return JSON.stringify(chosen) === JSON.stringify(filter);
}

export function toggleFilter(filter: RunFilter): void {
  session.simulation.set((state) => ({ filter: isListed(state.filter, filter) ? { by: 'none' } : filter }));
}

export function passes({ endings, turns, outcome, loop, deaths, seating }: RunResult, filter: RunFilter): boolean {
  if (filter.by === 'ending') return endings.includes(filter.id);
  if (filter.by === 'death') return deaths?.includes(filter.id) ?? false;
  if (filter.by === 'seat') return seating?.winners.includes(filter.index) ?? false;
  if (filter.by === 'place')
    return seating?.winners.some((seat) => placeOf(seat, seating, filter.seats) === filter.index) ?? false;
  if (filter.by === 'length') return turns >= filter.from && turns <= filter.to;
  if (filter.by === 'loop') return loop !== undefined;
  return filter.by === 'none' || outcome === 'unfinished';
}

export function turnsInWords({ from, to }: { from: number; to: number }): string {
  return from === to ? counted(to, 'turn') : `${from.toLocaleString('en')} to ${counted(to, 'turn')}`;
}

export function filterInWords(filter: RunFilter): string {
  if ('title' in filter) return filter.title;
  if (filter.by === 'length') return turnsInWords(filter);
  return { unfinished: 'Unfinished', loop: 'Met a loop', none: '' }[filter.by];
}
