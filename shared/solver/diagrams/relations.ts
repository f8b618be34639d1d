import { EMPTY, END, type NodeStore } from './node-store.ts';

/**
 * Pairs of a state before and a state after. A node's arcs are triples, in order: a digit's value before, its value after, and
 * the relation of the digits below. A level that is skipped stays as it is, so `END` is the relation that changes nothing.
 * A condition is the relation that keeps the states in which it holds.
 */
export type Relation = number;

const Op = { union: 1, common: 2, without: 3, compose: 4, inverse: 5, sources: 6, firstChange: 7 } as const;

export class Relations {
  private changes = 0;

  /** @param sizes How many values the digit of each level has, from the bottom up. */
  constructor(
    readonly store: NodeStore,
    private readonly sizes: readonly number[],
  ) {}

  /** The condition that a digit has one of these values, which are in order. */
  where(level: number, values: readonly number[]): Relation {
    return this.node(
      level,
      values.flatMap((value) => [value, value, END]),
    );
  }

  union(a: Relation, b: Relation): Relation {
    return a === b || b === EMPTY ? a : a === EMPTY ? b : this.merged(Op.union, Math.min(a, b), Math.max(a, b));
  }

  unionOf(all: readonly Relation[], from = 0, to = all.length): Relation {
    if (to - from <= 1) return all[from] ?? EMPTY;
    const middle = (from + to) >> 1;
    return this.union(this.unionOf(all, from, middle), this.unionOf(all, middle, to));
  }

  common(a: Relation, b: Relation): Relation {
    return a === b ? a : a === EMPTY || b === EMPTY ? EMPTY : this.merged(Op.common, a, b);
  }

  without(a: Relation, b: Relation): Relation {
    return a === b || a === EMPTY ? EMPTY : b === EMPTY ? a : this.merged(Op.without, a, b);
  }

  /** One and then the other. For two conditions, that both hold. */
  compose(a: Relation, b: Relation): Relation {
    if (a === EMPTY || b === EMPTY) return EMPTY;
    if (a === END || b === END) return a === END ? b : a;
    const { store } = this;
    const known = store.known(a, b, Op.compose);
    if (known >= 0) return known;
    const [levelA, levelB] = [store.levelOf(a), store.levelOf(b)];
    if (levelA !== levelB) {
      const below =
        levelA > levelB
          ? this.withEachBelow(a, (next) => this.compose(next, b))
          : this.withEachBelow(b, (next) => this.compose(a, next));
      return store.keep(a, b, Op.compose, below);
    }
    const arcs: number[] = [];
    const end = b + store.lengthOf(b);
    for (let i = a, last = a + store.lengthOf(a); i < last; i += 3) {
      const between = store.words[i + 1]!;
      for (let j = this.firstArcFrom(b, between); j < end && store.words[j] === between; j += 3) {
        const next = this.compose(store.words[i + 2]!, store.words[j + 2]!);
        if (next !== EMPTY) arcs.push(store.words[i]!, store.words[j + 1]!, next);
      }
    }
    return store.keep(a, b, Op.compose, this.node(levelA, this.inOrder(arcs)));
  }

  /** Gives what makes a relation go on to change one digit. */
  changing(level: number, change: (value: number) => number): (relation: Relation) => Relation {
    const { store } = this;
    const op = Op.firstChange + this.changes++;
    const changed = (relation: Relation): Relation => {
      if (relation === EMPTY) return EMPTY;
      const known = store.known(relation, 0, op);
      if (known >= 0) return known;
      if (store.levelOf(relation) > level) return store.keep(relation, 0, op, this.withEachBelow(relation, changed));
      const arcs = this.arcsAt(relation, level);
      for (let i = 1; i < arcs.length; i += 3) arcs[i] = change(arcs[i]!);
      return store.keep(relation, 0, op, this.node(level, this.inOrder(arcs)));
    };
    return changed;
  }

  inverse(relation: Relation): Relation {
    return this.rewritten(relation, Op.inverse, (arcs, i) => arcs.splice(i, 2, arcs[i + 1]!, arcs[i]!));
  }

  /** The condition that the relation leads somewhere. */
  sources(relation: Relation): Relation {
    return this.rewritten(relation, Op.sources, (arcs, i) => arcs.splice(i + 1, 1, arcs[i]!));
  }

  /** The values that a digit may have afterwards, in order. */
  valuesAfter(relation: Relation, level: number): number[] {
    const [values, met] = [new Set<number>(), new Set([relation])];
    for (const node of met) {
      const own = this.store.levelOf(node);
      if (own < level) return Array.from({ length: this.sizes[level]! }, (_, value) => value);
      const arcs = this.arcsAt(node, own);
      for (let i = 0; i < arcs.length; i += 3) own === level ? values.add(arcs[i + 1]!) : met.add(arcs[i + 2]!);
    }
    return [...values].sort((a, b) => a - b);
  }

  /** The levels that a condition asks about in one of its states, each with its value there. */
  example(condition: Relation): Map<number, number> {
    const { store } = this;
    const digits = new Map<number, number>();
    for (let node = condition; node > END; node = store.words[node + 2]!)
      digits.set(store.levelOf(node), store.words[node]!);
    return digits;
  }

  /** Parts a union of relations by the highest level that each part has to look at. */
  byTopLevel(all: readonly Relation[]): Relation[] {
    const parts = this.sizes.map((): Relation[] => []);
    const add = (part: Relation): void => void parts[this.store.levelOf(part)]?.push(part);
    for (const part of new Set(all)) add(part);
    const events = this.sizes.map(() => EMPTY);
    for (let level = parts.length - 1; level >= 0; level--) {
      const whole = this.unionOf(parts[level]!);
      const arcs = whole === EMPTY ? [] : this.arcsAt(whole, level);
      const keeping = arcs.filter((_, i) => i % 3 === 2 && arcs[i - 1] === arcs[i - 2]);
      const forAll = keeping.length === this.sizes[level] ? keeping.reduce((a, b) => this.common(a, b)) : EMPTY;
      add(forAll);
      events[level] = this.without(whole, forAll);
    }
    return events;
  }

  private arcsAt(relation: Relation, level: number): number[] {
    const { store } = this;
    const arcs: number[] = [];
    if (store.levelOf(relation) < level)
      for (let value = 0; value < this.sizes[level]!; value++) arcs.push(value, value, relation);
    else for (let i = relation, end = i + store.lengthOf(relation); i < end; i++) arcs.push(store.words[i]!);
    return arcs;
  }

  private firstArcFrom(relation: Relation, value: number): number {
    const { words } = this.store;
    let [low, high] = [0, this.store.lengthOf(relation) / 3];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (words[relation + 3 * middle]! < value) low = middle + 1;
      else high = middle;
    }
    return relation + 3 * low;
  }

  private withEachBelow(relation: Relation, change: (next: Relation) => Relation): Relation {
    const { store } = this;
    const arcs: number[] = [];
    for (let i = relation, end = i + store.lengthOf(relation); i < end; i += 3) {
      const next = change(store.words[i + 2]!);
      if (next !== EMPTY) arcs.push(store.words[i]!, store.words[i + 1]!, next);
    }
    return this.node(store.levelOf(relation), arcs);
  }

  private rewritten(relation: Relation, op: number, change: (arcs: number[], at: number) => void): Relation {
    if (relation <= END) return relation;
    const known = this.store.known(relation, 0, op);
    if (known >= 0) return known;
    const level = this.store.levelOf(relation);
    const arcs = this.arcsAt(relation, level);
    for (let i = 0; i < arcs.length; i += 3) {
      change(arcs, i);
      arcs[i + 2] = this.rewritten(arcs[i + 2]!, op, change);
    }
    return this.store.keep(relation, 0, op, this.node(level, this.inOrder(arcs)));
  }

  private merged(op: number, a: Relation, b: Relation): Relation {
    const { store } = this;
    const known = store.known(a, b, op);
    if (known >= 0) return known;
    const level = Math.max(store.levelOf(a), store.levelOf(b));
    const [ones, others, arcs] = [this.arcsAt(a, level), this.arcsAt(b, level), [] as number[]];
    for (let i = 0, j = 0; i < ones.length || j < others.length; ) {
      const order =
        i === ones.length ? 1 : j === others.length ? -1 : ones[i]! - others[j]! || ones[i + 1]! - others[j + 1]!;
      const one = order <= 0 ? ones[i + 2]! : EMPTY;
      const other = order >= 0 ? others[j + 2]! : EMPTY;
      const next =
        op === Op.union
          ? this.union(one, other)
          : op === Op.common
            ? this.common(one, other)
            : this.without(one, other);
      if (next !== EMPTY)
        order <= 0 ? arcs.push(ones[i]!, ones[i + 1]!, next) : arcs.push(others[j]!, others[j + 1]!, next);
      if (order <= 0) i += 3;
      if (order >= 0) j += 3;
    }
    return store.keep(a, b, op, this.node(level, arcs));
  }

  /** Sorted, and with one arc for each pair of values. */
  private inOrder(arcs: number[]): number[] {
    const order = (i: number, j: number): number => arcs[i]! - arcs[j]! || arcs[i + 1]! - arcs[j + 1]!;
    let at = 3;
    while (at < arcs.length && order(at - 3, at) < 0) at += 3;
    if (at >= arcs.length) return arcs;
    const sorted: number[] = [];
    for (const i of Array.from({ length: arcs.length / 3 }, (_, arc) => 3 * arc).sort(order)) {
      const last = sorted.length - 3;
      if (sorted[last] === arcs[i] && sorted[last + 1] === arcs[i + 1])
        sorted[last + 2] = this.union(sorted[last + 2]!, arcs[i + 2]!);
      else sorted.push(arcs[i]!, arcs[i + 1]!, arcs[i + 2]!);
    }
    return sorted;
  }

  private node(level: number, arcs: number[]): Relation {
    if (arcs.length === 0) return EMPTY;
    let isSkipped = arcs.length === 3 * this.sizes[level]!;
    for (let i = 0; isSkipped && i < arcs.length; i += 3)
      isSkipped = 3 * arcs[i]! === i && arcs[i + 1] === arcs[i] && arcs[i + 2] === arcs[2];
    return isSkipped ? arcs[2]! : this.store.node(level, arcs, arcs.length);
  }
}
