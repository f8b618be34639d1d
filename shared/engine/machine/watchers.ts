/** For each fact, the rules that read it. */
export class Watchers {
  /** The rules of fact `f` are `rules[starts[f]]` up to `rules[starts[f + 1]]`. */
  readonly starts: Int32Array;
  readonly rules: Int32Array;
  /** 1 for a fact that has a say in what is in reach, where some rule asks about that. */
  readonly feedsReach: Uint8Array;
  readonly ruleCount: number;

  constructor(
    factsOfRule: ReadonlySet<number>[],
    factCount: number,
    readonly reachFact: number,
    reachFacts: Iterable<number>,
  ) {
    this.ruleCount = factsOfRule.length;
    this.starts = new Int32Array(factCount + 1);
    for (const facts of factsOfRule) for (const fact of facts) this.starts[fact + 1]!++;
    for (let fact = 0; fact < factCount; fact++) this.starts[fact + 1]! += this.starts[fact]!;
    this.rules = new Int32Array(this.starts[factCount]!);
    const next = this.starts.slice();
    for (const [rule, facts] of factsOfRule.entries()) for (const fact of facts) this.rules[next[fact]!++] = rule;
    this.feedsReach = new Uint8Array(factCount);
    if (this.starts[reachFact + 1]! > this.starts[reachFact]!) for (const fact of reachFacts) this.feedsReach[fact] = 1;
  }
}

/** The rules that may have something to do. One that is asleep was tested since all that it reads last changed. */
export class Agenda {
  private readonly awake: Int32Array;

  constructor(private readonly watchers: Watchers) {
    this.awake = new Int32Array((watchers.ruleCount >> 5) + 1).fill(-1);
  }

  wakeAll(): void {
    this.awake.fill(-1);
  }

  wake(rule: number): void {
    this.awake[rule >> 5]! |= 1 << rule;
  }

  changed(fact: number): void {
    const { starts, rules, feedsReach, reachFact } = this.watchers;
    for (let i = starts[fact]!, end = starts[fact + 1]!; i < end; i++) this.wake(rules[i]!);
    if (feedsReach[fact]) this.changed(reachFact);
  }

  /** Takes the first waking rule from `from` and below `end` off the agenda. Gives `end` when there is none. */
  take(from: number, end: number): number {
    const { awake } = this;
    for (let word = from >> 5, mask = -1 << from; word << 5 < end; word++, mask = -1) {
      const bits = awake[word]! & mask;
      if (bits === 0) continue;
      const rule = (word << 5) + 31 - Math.clz32(bits & -bits);
      if (rule >= end) break;
      awake[word]! &= ~(1 << rule);
      return rule;
    }
    return end;
  }
}
