import type { Address } from '../../format/kinds.ts';
import type { Finish } from '../../program/nodes.ts';
import { EMPTY } from './node-store.ts';
import type { Relation, Relations } from './relations.ts';

/** One way that a turn has gone so far, for all the states in which it goes that way. The rest lasts only for the turn. */
export interface Branch {
  relation: Relation;
  /** A bit for each seat. */
  playing: number;
  /** The triggers, and after them the endings, that read something which has changed. In order. */
  woken: readonly number[];
  /** For each recurring trigger that has fired, its position times 8, plus the seat. */
  fired: readonly number[];
  /** The terminal effects that have run, in order. */
  finishes: readonly { finish: Finish; seats: number }[];
  /** The finishes that have taken effect. */
  finished: readonly Finish[];
  won: boolean;
  /** For each seat, the scene that is to start. */
  pending: readonly number[];
  arrivals: number;
  starts: number;
  /** Some statement has run that may change the state. */
  hasActed: boolean;
  /** What a trap is named by: the first of the author's answers, or for an idle command the last trigger. */
  rule: Address | undefined;
  /** And the last event that a command has set off. */
  event: Address | undefined;
}

/** Joins the branches that differ only in their states. */
export class Joiner {
  private readonly numbers = new Map<unknown, number>();

  constructor(private readonly relations: Relations) {}

  joined(branches: Branch[]): Branch[] {
    if (branches.length < 2) return branches;
    const alike = new Map<string, Branch[]>();
    for (const branch of branches) {
      const key = this.keyOf(branch);
      if (!alike.get(key)?.push(branch)) alike.set(key, [branch]);
    }
    return [...alike.values()].map((all) =>
      all.length > 1 ? { ...all[0]!, relation: this.relations.unionOf(all.map(({ relation }) => relation)) } : all[0]!,
    );
  }

  /** The branches in the states where a condition holds. */
  where(branches: Branch[], condition: Relation): Branch[] {
    const kept: Branch[] = [];
    for (const branch of branches) {
      const relation = this.relations.compose(branch.relation, condition);
      if (relation !== EMPTY) kept.push(relation === branch.relation ? branch : { ...branch, relation });
    }
    return kept;
  }

  private numberOf(thing: unknown): number {
    if (!this.numbers.has(thing)) this.numbers.set(thing, this.numbers.size);
    return this.numbers.get(thing)!;
  }

  keyOf(branch: Branch): string {
    const { playing, woken, fired, finishes, finished, won, pending, arrivals, starts, hasActed, rule, event } = branch;
    const ends = `${finishes.map(({ finish, seats }) => `${this.numberOf(finish)}:${seats}`)} ${finished.map((finish) => this.numberOf(finish))}`;
    return `${playing} ${woken} ${fired} ${ends} ${won} ${pending} ${arrivals} ${starts} ${hasActed} ${this.numberOf(rule)} ${this.numberOf(event)}`;
  }
}
