import type { Outcome } from '../../format/fields.ts';
import { compareCodePoints } from '../../format/file-names.ts';
import { statedOutcome } from '../../format/schemas/ending.ts';
import { displayName, type World } from '../../format/world/world.ts';
import type { RunOutcome, RunResult } from './run.ts';
import { type Seating, winRates } from './seat-wins.ts';
import type { Batch, Visits } from './simulator.ts';

export interface EndingLabel {
  id: string;
  title: string;
  /** Absent where only the effect that names it decides. */
  outcome?: Outcome;
}

export interface EndingShare extends EndingLabel {
  runs: number;
  /** False for a terminal effect that names no ending. */
  named: boolean;
}

export interface Lengths {
  min: number;
  median: number;
  mean: number;
  max: number;
}

/** The games of `from` to `to` turns. */
export interface LengthBar {
  from: number;
  to: number;
  runs: number;
}

export function endingLabels({ endings }: World): EndingLabel[] {
  return endings.map((ending) => ({
    id: ending.id,
    title: displayName(ending),
    outcome: statedOutcome(ending) ?? (ending.when ? 'lost' : undefined),
  }));
}

/** "61.2%". Only none is 0%, and only all is 100%. */
export function percent(part: number, whole: number): string {
  if (part === 0 || part === whole) return part === 0 ? '0%' : '100%';
  const share = (100 * part) / whole;
  return share < 0.1 ? '<0.1%' : share > 99.9 ? '>99.9%' : `${share.toFixed(1)}%`;
}

function countUp<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

/** The sum of many runs. It is the same in whatever order and batches they are added. */
export class Tally {
  runs = 0;
  readonly outcomes: Record<RunOutcome, number> = { won: 0, lost: 0, ended: 0, unfinished: 0 };
  readonly visits = new Map<string, Visits>();
  /** The runs that met a loop, the lowest of them, and how many of them never started. */
  readonly loops: { runs: number; first?: RunResult; unstarted: number } = { runs: 0, unstarted: 0 };
  /** The runs in which someone died, all who died, and those by room. */
  readonly deaths = { runs: 0, players: 0, rooms: new Map<string, number>() };
  private readonly endings = new Map<string, number>();
  /** By each seating as JSON: there are few. */
  private readonly seatings = new Map<string, number>();
  private readonly byLength = new Map<number, number>();

  constructor(private readonly labels: readonly EndingLabel[]) {}

  add({ results, visits }: Batch): void {
    const { loops } = this;
    this.runs += results.length;
    for (const result of results) {
      this.outcomes[result.outcome]++;
      for (const id of result.endings) countUp(this.endings, id);
      countUp(this.byLength, result.turns);
      if (result.seating) countUp(this.seatings, JSON.stringify(result.seating));
      if (result.deaths) {
        this.deaths.runs++;
        this.deaths.players += result.deaths.length;
        for (const room of result.deaths) countUp(this.deaths.rooms, room);
      }
      if (!result.loop) continue;
      loops.runs++;
      if (result.loop.turn === 0) loops.unstarted++;
      if (!loops.first || result.run < loops.first.run) loops.first = result;
    }
    for (const [room, { arrivals, runs }] of visits) {
      const before = this.visits.get(room) ?? { arrivals: 0, runs: 0 };
      this.visits.set(room, { arrivals: before.arrivals + arrivals, runs: before.runs + runs });
    }
  }

  /** Undefined in a world without cards. A shared win counts for each who has it. */
  wins(seats: number): ReturnType<typeof winRates> | undefined {
    const games = [...this.seatings].map(([seating, runs]): [Seating, number] => [JSON.parse(seating), runs]);
    return games.length > 0 ? winRates(games, seats) : undefined;
  }

  /** The rooms where players died, the deadliest first. */
  deadliest(): [room: string, deaths: number][] {
    return [...this.deaths.rooms].sort(([a, inA], [b, inB]) => inB - inA || compareCodePoints(a, b));
  }

  /** Why the game can't start, where that is so in every run. */
  get startFault(): string | undefined {
    return this.loops.unstarted === this.runs ? this.loops.first?.loop?.message : undefined;
  }

  /** Every ending of the world in file order, then the terminal effects with no ending that were met. */
  shares(): EndingShare[] {
    const unnamed = [...this.endings.keys()].filter((id) => id.includes(':')).sort(compareCodePoints);
    return [
      ...this.labels.map((label) => ({ ...label, runs: this.endings.get(label.id) ?? 0, named: true })),
      ...unnamed.map((id) => {
        const [kind, entry, outcome] = id.split(':') as [string, string, Outcome];
        // In game.yaml, only death and the rules of a card table finish a player.
        const ofTheGame = this.seatings.size > 0 && this.deaths.runs === 0 ? 'By the rules of the table' : 'By death';
        const title = kind === 'game' ? ofTheGame : `By the ${kind} ${entry}`;
        return { id, title, outcome, runs: this.endings.get(id)!, named: false };
      }),
    ];
  }

  /** Over all runs, of which there must be one. An unfinished run counts with the turns that it took. */
  lengths(): Lengths {
    const counts = [...this.byLength].sort(([a], [b]) => a - b);
    const lengthAt = (rank: number): number => {
      let passed = 0;
      return counts.find(([, runs]) => {
        passed += runs;
        return passed > rank;
      })![0];
    };
    const sum = counts.reduce((total, [turns, runs]) => total + turns * runs, 0);
    const middle = (this.runs - 1) / 2;
    return {
      min: counts[0]![0],
      median: (lengthAt(Math.floor(middle)) + lengthAt(Math.ceil(middle))) / 2,
      mean: Math.round((100 * sum) / this.runs) / 100,
      max: counts.at(-1)![0],
    };
  }

  /** Bars of one round width, from the shortest game to the longest. */
  histogram(mostBars: number): LengthBar[] {
    const { min, max } = this.lengths();
    const barsAt = (width: number): number => Math.floor(max / width) - Math.floor(min / width) + 1;
    let width = 1;
    for (let i = 1; barsAt(width) > mostBars; i++) width = [1, 2, 5][i % 3]! * 10 ** Math.floor(i / 3);
    const start = min - (min % width);
    const bars = Array.from({ length: barsAt(width) }, (_, i) => ({
      from: Math.max(min, start + i * width),
      to: Math.min(max, start + (i + 1) * width - 1),
      runs: 0,
    }));
    for (const [turns, runs] of this.byLength) bars[Math.floor((turns - start) / width)]!.runs += runs;
    return bars;
  }
}
