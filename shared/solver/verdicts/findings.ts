import { addressKey } from '../../format/kinds.ts';
import type { Goal } from '../model/goals.ts';
import type {
  DeadEnd,
  DeadEndKind,
  DeadEndVerdict,
  NeverReached,
  Reachability,
  Reason,
  Solution,
  Trap,
  Walkthrough,
} from '../model/solution.ts';

export const MOST_DEAD_ENDS = 5;

interface DeadEnds {
  /** By the move that made each. */
  found: Map<string, DeadEnd>;
  none: boolean;
  onlyByDropping: boolean;
}

/** What one run can tell another of the same world. */
export type Proved = Pick<Findings, 'deadEnds' | 'canBeWon' | 'traps' | 'everyTrap'> & { proofs: Map<string, Reason> };

function plainestFirst(a: DeadEnd, b: DeadEnd): number {
  return Number(a.byDropping) - Number(b.byDropping) || a.walkthrough.length - b.walkthrough.length;
}

/** All that the searches of one run have proved so far. */
export class Findings {
  readonly neverReached = new Map<string, NeverReached>();
  readonly deadEnds: Record<DeadEndKind, DeadEnds> = {
    unwinnable: { found: new Map(), none: false, onlyByDropping: false },
    stuck: { found: new Map(), none: false, onlyByDropping: false },
  };
  /** Undefined until it is known. A way that no seed has replayed counts here too. */
  canBeWon: boolean | undefined;
  /** By their keys. */
  readonly traps = new Map<string, Trap>();
  /** The keys of all the traps, once it is proved which they are. */
  everyTrap: string[] | undefined;
  /** The fewest turns that each goal can take, where that is known. */
  readonly fewestTurns = new Map<string, number>();
  /** The ways of saved playtests and earlier walkthroughs. They stand in until a search finds its own, which is mostly shorter. */
  readonly savedWays = new Map<string, Walkthrough>();
  private readonly walkthroughs = new Map<string, Walkthrough>();
  private readonly proofs = new Map<string, Reason>();

  /** @param only The goals that are asked about, if not all are. */
  constructor(
    readonly goals: Goal[],
    readonly only?: readonly string[],
  ) {}

  get asked(): Goal[] {
    return this.only ? this.goals.filter(({ id }) => this.only!.includes(id)) : this.goals;
  }

  isOpen(goal: string): boolean {
    return !this.walkthroughs.has(goal) && !this.proofs.has(goal);
  }

  /** Whether a walkthrough of this length would be the best so far. */
  isBetter(goal: string, turns: number): boolean {
    return turns < (this.walkthroughs.get(goal)?.walkthrough.length ?? Infinity);
  }

  reach(goal: string, walkthrough: Walkthrough): void {
    if (this.isBetter(goal, walkthrough.walkthrough.length)) this.walkthroughs.set(goal, walkthrough);
  }

  ruleOut(goal: string, reason: Reason): void {
    if (this.isOpen(goal)) this.proofs.set(goal, reason);
  }

  wayTo(goal: string): Walkthrough | undefined {
    return this.walkthroughs.get(goal);
  }

  hasShortest(goal: string): boolean {
    return this.walkthroughs.get(goal)?.walkthrough.length === (this.fewestTurns.get(goal) ?? -1);
  }

  isRuledOut(goal: string): boolean {
    return this.proofs.has(goal);
  }

  /** Whether a search for this kind of dead end could still change the verdict. */
  seeksDeadEnd(kind: DeadEndKind): boolean {
    const { none, found } = this.deadEnds[kind];
    return !none && found.size === 0 && !(kind === 'unwinnable' && this.canBeWon === false);
  }

  get hasEveryTrap(): boolean {
    return (
      this.canBeWon === false || this.deadEnds.unwinnable.none || !!this.everyTrap?.every((key) => this.traps.has(key))
    );
  }

  get hasEndings(): boolean {
    return (
      (!!this.only || this.canBeWon !== undefined) &&
      this.asked.every(({ id }) => !this.isOpen(id) || this.savedWays.has(id))
    );
  }

  /** All but the list of traps is known. */
  get hasVerdicts(): boolean {
    const isKnown = (kind: DeadEndKind): boolean => this.verdictOf(kind, '').verdict !== 'unknown';
    return isKnown('stuck') && isKnown('unwinnable') && this.hasEndings;
  }

  get proved(): Proved {
    const { deadEnds, canBeWon, traps, everyTrap, proofs } = this;
    return { deadEnds, canBeWon, traps, everyTrap, proofs };
  }

  takeIn({ deadEnds, canBeWon, traps, everyTrap, proofs }: Proved): void {
    for (const [goal, reason] of proofs) this.ruleOut(goal, reason);
    this.canBeWon ??= canBeWon;
    this.everyTrap ??= everyTrap;
    for (const [key, trap] of traps)
      if (!this.traps.has(key) || plainestFirst(trap, this.traps.get(key)!) < 0) this.traps.set(key, trap);
    for (const kind of ['unwinnable', 'stuck'] as const) {
      const [own, theirs] = [this.deadEnds[kind], deadEnds[kind]];
      own.none ||= theirs.none;
      own.onlyByDropping ||= theirs.onlyByDropping;
      for (const [key, deadEnd] of theirs.found) if (!own.found.has(key)) own.found.set(key, deadEnd);
    }
  }

  /** @param why The reasons for `unknown`, where no states were searched. */
  solution(states: number, limit: Solution['stoppedBy'], why?: { ending: string; deadEnd: string }): Solution {
    const searched = `${states.toLocaleString('en')} states were searched`;
    const unknown = limit
      ? `the ${limit} ran out after ${searched.replace(' were searched', '')}`
      : `not proved: ${searched}`;
    const endings = this.goals.map((goal) => ({ ...goal, ...this.verdictOn(goal.id, why?.ending ?? unknown) }));
    const [unwinnable, stuck] = [
      this.verdictOf('unwinnable', why?.deadEnd ?? unknown),
      this.verdictOf('stuck', why?.deadEnd ?? unknown),
    ];
    const isWhole = [...endings, unwinnable, stuck].every(({ verdict }) => verdict !== 'unknown');
    return {
      endings,
      winnable: this.canBeWon === undefined ? 'unknown' : this.canBeWon ? 'yes' : 'no',
      traps: this.listedTraps(),
      trapsComplete: this.hasEveryTrap,
      unwinnable,
      stuck,
      neverReached: [...this.neverReached.values()],
      states,
      stoppedBy: isWhole ? null : limit,
    };
  }

  /** Turns with several names may come down to one rule and move. */
  private listedTraps(): Trap[] {
    const proved = this.everyTrap && new Set(this.everyTrap);
    const listed = new Map<string, Trap>();
    for (const trap of [...this.traps]
      .flatMap(([key, each]) => (proved?.has(key) === false ? [] : each))
      .sort(plainestFirst)) {
      const key = `${trap.address && addressKey(trap.address)} ${trap.move}`;
      if (!listed.has(key)) listed.set(key, trap);
    }
    return [...listed.values()];
  }

  private verdictOn(goal: string, unknown: string): Reachability {
    const [searched, saved] = [this.walkthroughs.get(goal), this.savedWays.get(goal)];
    const found = searched && searched.walkthrough.length <= (saved?.walkthrough.length ?? Infinity) ? searched : saved;
    if (found)
      return { verdict: 'reachable', ...found, shortest: found.walkthrough.length === this.fewestTurns.get(goal) };
    const proof = this.proofs.get(goal);
    if (proof) return { verdict: 'unreachable', ...proof };
    return {
      verdict: 'unknown',
      reason: this.fewestTurns.has(goal) ? 'the search found a way, but no seed with which it replays' : unknown,
    };
  }

  private verdictOf(kind: DeadEndKind, unknown: string): DeadEndVerdict {
    const { found, none, onlyByDropping } = this.deadEnds[kind];
    if (none || (kind === 'unwinnable' && this.canBeWon === false)) return { verdict: 'none' };
    const [first, ...others] = [...found.values()].sort(plainestFirst);
    if (!first || (kind === 'unwinnable' && !this.canBeWon)) return { verdict: 'unknown', reason: unknown };
    return { verdict: 'found', ...first, onlyByDropping, others: others.slice(0, MOST_DEAD_ENDS - 1) };
  }
}
