import { EMPTY, END, type NodeStore } from './node-store.ts';
import type { Relation, Relations } from './relations.ts';

/** A multi-valued decision diagram. A node has, for each value of its level's digit, the set of the digits below. */
export type StateSet = number;

// A result of `fire` is kept under its bound, which is never negative.
const Op = { union: -1, common: -2, without: -3, image: -4 } as const;
const UNBOUNDED = 0;

export class StateSets {
  private readonly top: number;
  /** A node in the making at each level, for the set operations and for saturation, which calls them. */
  private readonly merging: Int32Array[];
  private readonly growing: Int32Array[];
  private readonly due: Int32Array[];
  private readonly isDue: Uint8Array[];
  /** For each level, the relation that begins there, and where the arcs from each value begin in it. */
  private events: { arcs: Int32Array; first: Int32Array }[] = [];

  constructor(
    readonly store: NodeStore,
    private readonly relations: Relations,
    private readonly sizes: readonly number[],
  ) {
    this.top = sizes.length - 1;
    const lists = (): Int32Array[] => sizes.map((size) => new Int32Array(size));
    [this.merging, this.growing, this.due] = [lists(), lists(), lists()];
    this.isDue = sizes.map((size) => new Uint8Array(size));
  }

  /** @param digits The value of each level. */
  of(digits: readonly number[]): StateSet {
    return digits.reduce((below, value, level) => {
      const list = this.merging[level]!.fill(EMPTY);
      list[value] = below;
      return this.node(level, list);
    }, END);
  }

  has(set: StateSet, digitAt: (level: number) => number): boolean {
    let node = set;
    for (let level = this.top; level >= 0 && node !== EMPTY; level--) {
      const value = digitAt(level);
      node = value < 0 ? EMPTY : this.store.words[node + value]!;
    }
    return node !== EMPTY;
  }

  count(set: StateSet): number {
    const counts = new Map([
      [EMPTY, 0],
      [END, 1],
    ]);
    const count = (node: StateSet): number => {
      if (!counts.has(node))
        counts.set(
          node,
          this.below(node).reduce((sum, next) => sum + count(next), 0),
        );
      return counts.get(node)!;
    };
    return count(set);
  }

  /** The state of a set that isn't empty whose digits cost least in all. */
  cheapest(set: StateSet, costOf: (level: number, value: number) => number): number[] {
    const best = new Map([
      [EMPTY, { cost: Infinity, value: 0 }],
      [END, { cost: 0, value: 0 }],
    ]);
    const least = (node: StateSet, level: number): number => {
      if (!best.has(node)) {
        const costs = Array.from(this.below(node), (next, value) => least(next, level - 1) + costOf(level, value));
        const cost = costs.reduce((a, b) => Math.min(a, b));
        best.set(node, { cost, value: costs.indexOf(cost) });
      }
      return best.get(node)!.cost;
    };
    least(set, this.top);
    const digits: number[] = [];
    for (let node = set; node > END; node = this.store.words[node + digits[0]!]!) digits.unshift(best.get(node)!.value);
    return digits;
  }

  union(a: StateSet, b: StateSet): StateSet {
    return a === b || b === EMPTY
      ? a
      : a === EMPTY
        ? b
        : a < b
          ? this.merged(Op.union, a, b)
          : this.merged(Op.union, b, a);
  }

  common(a: StateSet, b: StateSet): StateSet {
    return a === b ? a : a === EMPTY || b === EMPTY ? EMPTY : this.merged(Op.common, a, b);
  }

  without(a: StateSet, b: StateSet): StateSet {
    return a === b || a === EMPTY ? EMPTY : b === EMPTY ? a : this.merged(Op.without, a, b);
  }

  /** Where one step of a relation leads. For a condition, those of the states in which it holds. */
  image(set: StateSet, relation: Relation): StateSet {
    if (relation === EMPTY || set === EMPTY || relation === END) return relation && set;
    const { store } = this;
    const known = store.known(set, relation, Op.image);
    if (known >= 0) return known;
    const [level, own] = [store.levelOf(set), this.relations.store];
    const list = this.growing[level]!;
    if (own.levelOf(relation) < level)
      for (let value = 0; value < list.length; value++) list[value] = this.image(store.words[set + value]!, relation);
    else {
      list.fill(EMPTY);
      for (let i = relation, end = i + own.lengthOf(relation); i < end; i += 3) {
        const to = own.words[i + 1]!;
        list[to] = this.union(list[to]!, this.image(store.words[set + own.words[i]!]!, own.words[i + 2]!));
      }
    }
    return store.keep(set, relation, Op.image, this.node(level, list));
  }

  /**
   * All that any number of steps lead to. Each node is closed under the steps that begin at its level before the node above is
   * looked at, which keeps the diagrams small on the way (saturation, after Ciardo, Lüttgen and Siminiceanu).
   * @param steps From `byTopLevel`.
   * @param within The steps may not leave it.
   */
  closure(from: StateSet, steps: readonly Relation[], within?: StateSet): StateSet {
    const own = this.relations.store;
    this.events = steps.map((step, level) => {
      const arcs = own.words.slice(step, step === EMPTY ? step : step + own.lengthOf(step));
      const first = new Int32Array(this.sizes[level]! + 1);
      for (let i = 0; i < arcs.length; i += 3) first[arcs[i]! + 1]! += 3;
      for (let value = 1; value < first.length; value++) first[value]! += first[value - 1]!;
      return { arcs, first };
    });
    this.store.forget();
    return within === EMPTY
      ? EMPTY
      : this.saturated(within === undefined ? from : this.common(from, within), within ?? UNBOUNDED);
  }

  private below(node: StateSet): Int32Array {
    return this.store.words.slice(node, node + this.store.lengthOf(node));
  }

  private node(level: number, list: Int32Array): StateSet {
    for (let value = 0; value < list.length; value++)
      if (list[value] !== EMPTY) return this.store.node(level, list, list.length);
    return EMPTY;
  }

  private merged(op: number, a: StateSet, b: StateSet): StateSet {
    const { store } = this;
    const known = store.known(a, b, op);
    if (known >= 0) return known;
    const level = store.levelOf(a);
    const list = this.merging[level]!;
    // Neighbouring values mostly have the same sets below.
    let [lastOne, lastOther, last] = [EMPTY, EMPTY, EMPTY];
    for (let value = 0; value < list.length; value++) {
      const one = store.words[a + value]!;
      const other = store.words[b + value]!;
      if (one !== lastOne || other !== lastOther) {
        last =
          op === Op.union
            ? this.union(one, other)
            : op === Op.common
              ? this.common(one, other)
              : this.without(one, other);
        lastOne = one;
        lastOther = other;
      }
      list[value] = last;
    }
    return store.keep(a, b, op, this.node(level, list));
  }

  private saturated(set: StateSet, bound: StateSet): StateSet {
    if (set <= END || set === bound) return set;
    const { store } = this;
    const known = store.known(set, END, bound);
    if (known >= 0) return known;
    const level = store.levelOf(set);
    const list = this.growing[level]!;
    for (let value = 0; value < list.length; value++)
      list[value] = this.saturated(store.words[set + value]!, bound && store.words[bound + value]!);
    return store.keep(set, END, bound, this.closed(level, bound));
  }

  /** The image of a saturated set, saturated. */
  private fire(set: StateSet, relation: Relation, bound: StateSet): StateSet {
    if (relation === END) return bound === UNBOUNDED ? set : this.saturated(this.common(set, bound), bound);
    const { store } = this;
    const known = store.known(set, relation, bound);
    if (known >= 0) return known;
    const level = store.levelOf(set);
    const list = this.growing[level]!;
    const own = this.relations.store;
    if (own.levelOf(relation) < level) {
      let [lastSet, lastBound, last] = [EMPTY, EMPTY, EMPTY];
      for (let value = 0; value < list.length; value++) {
        const below = store.words[set + value]!;
        const limit = bound && store.words[bound + value]!;
        if (below !== lastSet || limit !== lastBound) {
          last = below === EMPTY || (bound && !limit) ? EMPTY : this.fire(below, relation, limit);
          lastSet = below;
          lastBound = limit;
        }
        list[value] = last;
      }
    } else {
      list.fill(EMPTY);
      for (let i = relation, end = i + own.lengthOf(relation); i < end; i += 3)
        this.follow(list, store.words[set + own.words[i]!]!, own.words[i + 1]!, own.words[i + 2]!, bound);
    }
    return store.keep(set, relation, bound, this.closed(level, bound));
  }

  /** Adds to a node in the making what one arc leads to. Gives whether that is anything new. */
  private follow(list: Int32Array, from: StateSet, to: number, next: Relation, bound: StateSet): boolean {
    const limit = bound && this.store.words[bound + to]!;
    const before = list[to]!;
    if (from === EMPTY || (bound !== UNBOUNDED && before === limit)) return false;
    list[to] = this.union(before, this.fire(from, next, limit));
    return list[to] !== before;
  }

  /** Closes the node in the making at a level under the steps that begin there. */
  private closed(level: number, bound: StateSet): StateSet {
    const list = this.growing[level]!;
    const { arcs, first } = this.events[level]!;
    const [due, isDue] = [this.due[level]!, this.isDue[level]!];
    let [head, count] = [0, 0];
    for (let value = 0; arcs.length > 0 && value < list.length; value++) {
      if (list[value] === EMPTY) continue;
      due[count++] = value;
      isDue[value] = 1;
    }
    while (count > 0) {
      const from = due[head]!;
      head = head + 1 === due.length ? 0 : head + 1;
      count--;
      isDue[from] = 0;
      for (let i = first[from]!, end = first[from + 1]!; i < end; i += 3) {
        const to = arcs[i + 1]!;
        if (!this.follow(list, list[from]!, to, arcs[i + 2]!, bound) || isDue[to]) continue;
        isDue[to] = 1;
        due[(head + count++) % due.length] = to;
      }
    }
    return this.node(level, list);
  }
}
