// In play, an ending that is closed stays closed. So between two leaps one proof holds for all later moments, and the move
// that closed an ending is found by halving.

import type { Line } from '../by-play/trial-game.ts';
import type { Goal } from '../model/goals.ts';
import type { Position } from './position.ts';
import type { Inquiry, Open, Proof, Prospect, Prospects, Stage, Survey } from './prospects.ts';

export interface Closed extends Proof {
  /** The first line after which it is proved closed. */
  since: number;
  /** That very line closed it: it was open just before. */
  isExact: boolean;
}

/** How an ending stands after a line. */
export type EndingOutlook = Exclude<Prospect, Proof> | Closed;

export interface NextInquiry {
  line: number;
  inquiry: Inquiry;
  /** Takes the answer. */
  learn(prospects: Prospects): void;
}

/** Ways that have not been replayed in this game, by ending. */
export interface Guesses {
  fromStart: ReadonlyMap<string, Line[]>;
  fromHere: ReadonlyMap<string, Line[]>;
}

interface Stop extends Stage {
  position: Position;
  /** The index of the last leap up to it, or 0. */
  first: number;
}

/** What is known along one line of play, and what to ask next. */
export class LineOutlook {
  readonly goals: Goal[];
  guesses: Guesses = { fromStart: new Map(), fromHere: new Map() };
  private readonly stops: Stop[] = [];
  /** A stop's index and an ending's id. */
  private readonly replayed = new Set<string>();

  constructor(start: Position, { goals, stages }: Survey) {
    this.goals = goals;
    for (const [index, stage] of stages.entries()) {
      const before = this.stops.at(-1);
      const position = before?.position.after(stage) ?? start;
      for (const goal of stage.reached) position.prospects.set(goal, { verdict: 'reached' });
      this.stops.push({ ...stage, position, first: before && !stage.isLeap ? before.first : index });
    }
  }

  isOverAt(line: number): boolean {
    return this.stops[this.indexOf(line)]!.isOver;
  }

  /** Undefined while it has not been asked, and for an ending that was not closed until the game was over. */
  at(line: number, goal: string): EndingOutlook | undefined {
    const index = this.indexOf(line);
    let closed = this.firstClosed(index, goal);
    if (closed === undefined) return this.known(index, goal) as EndingOutlook | undefined;
    const proof = this.known(closed, goal) as Proof;
    // A leap from closed to closed has changed nothing.
    for (let earlier: number | undefined = closed; earlier !== undefined; earlier = this.firstClosed(earlier - 1, goal))
      closed = earlier;
    const isExact = this.known(closed - 1, goal)?.verdict === 'open';
    const { answer } = this.known(closed, goal) as Proof;
    return { ...proof, answer, since: this.stops[closed]!.line, isExact };
  }

  /** By line, the endings that it is proved to have closed. */
  closings(): Map<number, Goal[]> {
    const closings = new Map<number, Goal[]>();
    for (const [index, { line, position, isOver }] of this.stops.entries()) {
      if (isOver || position.prospects.size === 0) continue;
      const closed = this.goals.filter(
        ({ id }) => this.known(index, id)?.verdict === 'closed' && this.known(index - 1, id)?.verdict === 'open',
      );
      if (closed.length > 0) closings.set(line, closed);
    }
    return closings;
  }

  /** What a hint from this line still waits for. */
  nextForHint(line: number, goal: string): NextInquiry | undefined {
    const index = this.indexOf(line);
    const open = this.known(index, goal);
    if (open?.verdict !== 'open') return this.settling(index, [goal]) ?? this.insisting(index, [goal]);
    return open.hint === undefined ? this.asking(index, { to: 'hint', goal, open }) : undefined;
  }

  /** Undefined once all has been asked. */
  next(line: number): NextInquiry | undefined {
    for (const next of this.inquiries(this.indexOf(line))) if (next) return next;
    return undefined;
  }

  /** First the stop in view, then the moves that closed something, and last what needs a long search. */
  private *inquiries(view: number): Generator<NextInquiry | undefined> {
    const { stops } = this;
    const all = this.goals.map(({ id }) => id);
    const goesOn = (next: Stop | undefined): boolean => !!next && !next.isLeap && !next.isOver;
    const ends = [...stops.keys()].filter((index) => !stops[index]!.isOver && !goesOn(stops[index + 1])).reverse();
    for (const end of [view, ...ends]) {
      yield this.settling(end, all);
      for (const goal of all) yield this.halving(end, goal);
    }
    const promising = all.filter((goal) => this.isPromising(view, goal));
    yield this.insisting(view, promising);
    for (const end of ends)
      for (const goal of all) {
        const closed = this.firstClosed(end, goal);
        if (closed) yield this.insisting(closed - 1, [goal]);
      }
  }

  private indexOf(line: number): number {
    return this.stops.findLastIndex((stop) => stop.line <= line);
  }

  private known(index: number, goal: string): Prospect | undefined {
    return this.stops[index]?.position.prospects.get(goal);
  }

  /** The earliest stop whose proof holds at this one. */
  private firstClosed(index: number, goal: string): number | undefined {
    for (let at = this.stops[index]?.first ?? Infinity; at <= index; at++)
      if (this.known(at, goal)?.verdict === 'closed') return at;
    return undefined;
  }

  private asking(index: number, inquiry: Inquiry): NextInquiry {
    const { line, position } = this.stops[index]!;
    const learn = (prospects: Prospects): void => {
      if (inquiry.to === 'replay') for (const goal of inquiry.ways.keys()) this.replayed.add(`${index} ${goal}`);
      position.learn(prospects);
    };
    return { line, inquiry, learn };
  }

  private inDoubt(index: number, goals: string[]): string[] {
    const isUnknown = (goal: string): boolean => (this.known(index, goal)?.verdict ?? 'unknown') === 'unknown';
    return this.stops[index]!.isOver
      ? []
      : goals.filter((goal) => isUnknown(goal) && this.firstClosed(index, goal) === undefined);
  }

  /** Known ways are tried, and then there is a brief search. */
  private settling(index: number, goals: string[]): NextInquiry | undefined {
    const doubted = this.inDoubt(index, goals);
    const ways = new Map<string, Open[]>();
    for (const goal of doubted.filter((each) => !this.replayed.has(`${index} ${each}`))) {
      const likely = this.likelyWays(index, goal);
      if (likely.length > 0) ways.set(goal, likely);
    }
    if (ways.size > 0) return this.asking(index, { to: 'replay', ways });
    const unasked = doubted.filter((goal) => !this.known(index, goal));
    return unasked.length > 0 ? this.asking(index, { to: 'search', goals: unasked, isThorough: false }) : undefined;
  }

  private insisting(index: number, goals: string[]): NextInquiry | undefined {
    const left = this.inDoubt(index, goals).filter((goal) => !this.wasSoughtInVain(index, goal));
    return left.length > 0 ? this.asking(index, { to: 'search', goals: left, isThorough: true }) : undefined;
  }

  private halving(end: number, goal: string): NextInquiry | undefined {
    const closed = this.firstClosed(end, goal);
    if (closed === undefined) return undefined;
    const { first } = this.stops[closed]!;
    let asked = closed - 1;
    while (asked >= first && !this.known(asked, goal)) asked--;
    if (asked === closed - 1) return undefined;
    return this.settling(asked < first ? first : (asked + closed) >> 1, [goal]);
  }

  private wasSoughtInVain(index: number, goal: string): boolean {
    const known = this.known(index, goal);
    return known?.verdict === 'unknown' && known.isThorough;
  }

  /** Once a long search has failed, there is none for each later turn. */
  private isPromising(index: number, goal: string): boolean {
    for (let at = index - 1; at >= 0 && this.known(at, goal)?.verdict !== 'open'; at--)
      if (this.wasSoughtInVain(at, goal)) return false;
    return true;
  }

  /** The rest of the last known way, and the way that this line itself takes. The shortest come first. */
  private likelyWays(index: number, goal: string): Open[] {
    const { stops, guesses } = this;
    const ways: Open[] = [];
    const add = (way: Line[] | undefined, isTrim = false): void => {
      if (way?.length) ways.push({ verdict: 'open', way, isTrim });
    };
    const movesBetween = (from: number, to: number): Line[] =>
      stops.slice(from + 1, to + 1).flatMap(({ played }) => played.filter((input) => 'command' in input));

    const earlier = stops.findLastIndex((_, at) => at < index && this.known(at, goal)?.verdict === 'open');
    const open = this.known(earlier, goal) as Open | undefined;
    const last = open?.way ?? guesses.fromStart.get(goal);
    const gone = movesBetween(Math.max(0, earlier), index).length;
    for (const count of new Set([gone, Math.min(gone, 1), 0])) add(last?.slice(count), count === gone && open?.isTrim);

    for (let at = index + 1; stops[at]?.isLeap === false; at++) {
      const later = this.known(at, goal);
      if (later?.verdict !== 'open' && later?.verdict !== 'reached') continue;
      add([...movesBetween(index, at), ...(later.verdict === 'open' ? later.way : [])]);
      break;
    }
    add(guesses.fromHere.get(goal));
    return ways.sort((a, b) => a.way.length - b.way.length);
  }
}
