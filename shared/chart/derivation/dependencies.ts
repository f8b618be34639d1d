import { ALWAYS_SO, both, either, type Formula, NEVER_SO } from './formula.ts';

/** A search for what a circle is entered by may look at so many vertices. */
const MOST_UNFOLDED = 400;

/**
 * Milestones and steps, each with what it needs before it first comes about. Every change here asks for less than the rules do,
 * or for the same, so whatever order a real game takes is one that this allows.
 */
export class Dependencies {
  readonly needs = new Map<number, Formula>();
  /** For some, how many of their alternatives are needed. */
  readonly counts = new Map<number, number>();
  /** Those whose alternatives add up, so that one which needs another still counts. */
  readonly tallied = new Set<number>();
  /** Each vertex that can come about, in an order in which they can. */
  private ranks = new Map<number, number>();
  /** For each, itself and all that must come before it, as bits by rank. */
  private landmarks = new Map<number, bigint>();

  /** Takes in all that the roots lead back to. */
  constructor(
    private readonly roots: readonly number[],
    needsOf: (vertex: number) => Formula,
  ) {
    const open = new Set(roots);
    for (const vertex of open) {
      this.needs.set(vertex, needsOf(vertex));
      for (const list of this.needs.get(vertex)!) for (const member of list) open.add(member);
    }
  }

  /** Those that the roots still lead back to, each after all of one of its alternatives. */
  inUse(): number[] {
    const used = new Set(this.roots);
    for (const vertex of used) for (const list of this.needs.get(vertex)!) for (const member of list) used.add(member);
    return [...used].sort((a, b) => (this.ranks.get(a) ?? Infinity) - (this.ranks.get(b) ?? Infinity) || 0);
  }

  /** As of the last simplifying. */
  canComeAbout(vertex: number): boolean {
    return this.ranks.has(vertex);
  }

  /** Whether some root can't do without it. */
  isUnavoidable(vertex: number): boolean {
    return this.roots.some((root) => (this.landmarks.get(root) ?? 0n) & this.bitOf(vertex));
  }

  /** One vertex takes the place of several, and comes about when any of them does. */
  merge(groups: number[][]): void {
    const heads = new Map(groups.flatMap(([head, ...rest]) => rest.map((other) => [other, head!] as const)));
    for (const group of groups) this.needs.set(group[0]!, either(group.map((each) => this.needs.get(each)!)));
    for (const [vertex, formula] of this.needs) {
      const renamed = formula.map((list) =>
        [...new Set(list.map((each) => heads.get(each) ?? each))].sort((a, b) => a - b),
      );
      this.needs.set(vertex, either([renamed], Infinity));
    }
  }

  /** Leaves out the alternatives that can't be the first, and the needs that other needs imply. */
  simplify(): void {
    this.findLandmarks();
    for (const [vertex, formula] of this.needs) {
      const own = this.bitOf(vertex);
      let lists = formula
        .filter((list) => list.every((member) => this.ranks.has(member)))
        .map((list) => ({ list, before: this.landmarksOf(list) }))
        .filter(({ before }) => (before & own) === 0n);
      for (const one of this.tallied.has(vertex) ? [] : [...lists]) {
        const isMetSooner = ({ list }: typeof one): boolean => list.every((member) => one.before & this.bitOf(member));
        if (lists.some((other) => other !== one && isMetSooner(other))) lists = lists.filter((other) => other !== one);
      }
      this.needs.set(
        vertex,
        lists.map(({ list }) => this.withoutImplied(list)),
      );
    }
  }

  /** Alternatives may each be able to come first, and so need each other. The later is then replaced by what it is entered by. */
  breakCircles(): void {
    this.findLandmarks();
    for (const vertex of this.inUse().reverse()) {
      const rank = this.ranks.get(vertex) ?? Infinity;
      const leadsBack = this.usersOf(vertex, (member) => this.ranks.get(member)! > rank);
      const formula = this.needs.get(vertex)!;
      const onward = formula.filter((list) => !list.some(leadsBack));
      if (onward.length === formula.length) continue;
      const count = (this.counts.get(vertex) ?? 1) - (formula.length - onward.length);
      this.counts.set(vertex, Math.max(1, count));
      this.needs.set(vertex, count > 0 ? onward : this.unfolded(vertex, leadsBack));
    }
  }

  /** Gives whether a later vertex leads back to this one. */
  private usersOf(vertex: number, isLater: (member: number) => boolean): (member: number) => boolean {
    const known = new Map<number, boolean>();
    return (member) => {
      if (!isLater(member)) return false;
      if (!known.has(member)) {
        const behind = new Set([member]);
        for (const each of behind)
          for (const list of this.needs.get(each)!) for (const other of list) behind.add(other);
        known.set(member, behind.has(vertex));
      }
      return known.get(member)!;
    };
  }

  private unfolded(vertex: number, leadsBack: (member: number) => boolean): Formula {
    let left = MOST_UNFOLDED;
    const unfold = (at: number, path: number[]): Formula => {
      if (path.includes(at)) return NEVER_SO;
      if (left-- < 0) return ALWAYS_SO;
      const member = (each: number): Formula =>
        each === vertex || leadsBack(each) ? unfold(each, [...path, at]) : [[each]];
      return either(this.needs.get(at)!.map((list) => both(list.map(member))));
    };
    return unfold(vertex, []);
  }

  private bitOf(vertex: number): bigint {
    return this.ranks.has(vertex) ? 1n << BigInt(this.ranks.get(vertex)!) : 0n;
  }

  private landmarksOf(list: readonly number[]): bigint {
    return list.reduce((all, member) => all | this.landmarks.get(member)!, 0n);
  }

  private withoutImplied(list: readonly number[]): readonly number[] {
    if (list.length < 2) return list;
    let implied = 0n;
    const kept: number[] = [];
    for (const member of list.toSorted((a, b) => this.ranks.get(b)! - this.ranks.get(a)!)) {
      if (implied & this.bitOf(member)) continue;
      kept.push(member);
      implied |= this.landmarks.get(member)!;
    }
    return kept.sort((a, b) => a - b);
  }

  private findLandmarks(): void {
    const users = new Map<number, Set<number>>();
    for (const [vertex, formula] of this.needs)
      for (const list of formula)
        for (const member of list) if (!users.get(member)?.add(vertex)) users.set(member, new Set([vertex]));
    [this.ranks, this.landmarks] = [new Map(), new Map()];
    const waiting = new Set([...this.needs.keys()].reverse());
    for (const vertex of waiting) {
      waiting.delete(vertex);
      const possible = this.needs.get(vertex)!.filter((list) => list.every((member) => this.ranks.has(member)));
      if (possible.length === 0) continue;
      if (!this.ranks.has(vertex)) this.ranks.set(vertex, this.ranks.size);
      const now = possible.map((list) => this.landmarksOf(list)).reduce((a, b) => a & b) | this.bitOf(vertex);
      if (now === this.landmarks.get(vertex)) continue;
      this.landmarks.set(vertex, now);
      for (const user of users.get(vertex) ?? []) waiting.add(user);
    }
  }
}
