import type { BreadthFirst } from '../search/breadth-first.ts';
import type { Route } from '../state-space/route.ts';
import type { Memory } from '../state-space/state-store.ts';

/** The states of a searched graph from which no marked state can be reached. One that is not yet expanded may lead anywhere. */
export class DeadStates {
  private readonly alive: Int32Array;
  readonly count: number;

  constructor(
    private readonly search: BreadthFirst,
    mark: number,
    private readonly memory: Memory,
  ) {
    const { store, expanded, marks } = search;
    const [edges, starts] = [search.edges.items, search.edgeStarts.items];
    const taken: Int32Array[] = [];
    const take = (length: number): Int32Array => taken[taken.push(memory.take(length)) - 1]!;
    try {
      // The edges turned round, by counting sort.
      const firstInto = take(store.count + 2);
      const sources = take(starts[expanded]!);
      const queue = take(store.count);
      for (let edge = 0; edge < sources.length; edge++) firstInto[(edges[edge]! >> 1) + 2]!++;
      for (let id = 2; id < firstInto.length; id++) firstInto[id]! += firstInto[id - 1]!;
      for (let id = 0; id < expanded; id++) {
        for (let edge = starts[id]!; edge < starts[id + 1]!; edge++)
          sources[firstInto[(edges[edge]! >> 1) + 1]!++] = id;
      }
      const alive = memory.take(store.count);
      let end = 0;
      for (let id = 0; id < store.count; id++) {
        if (id < expanded && (marks.items[id]! & mark) === 0) continue;
        alive[id] = 1;
        queue[end++] = id;
      }
      for (let at = 0; at < end; at++) {
        for (let i = firstInto[queue[at]!]!, last = firstInto[queue[at]! + 1]!; i < last; i++) {
          if (alive[sources[i]!]) continue;
          alive[sources[i]!] = 1;
          queue[end++] = sources[i]!;
        }
      }
      this.alive = alive;
      this.count = store.count - end;
    } finally {
      for (const array of taken) memory.giveBack(array);
    }
  }

  /** Shortest routes to dead states whose last turn is the fatal one, nearest first. */
  routes(most: number, mayDrop: boolean): Route[] {
    const { space, store, expanded, firstStates } = this.search;
    const [edges, starts] = [this.search.edges.items, this.search.edgeStarts.items];
    const routes: Route[] = [];
    /** The state before, plus 2; 1 for a first state. */
    const from = this.memory.take(store.count).fill(1, 0, firstStates);
    const queue = this.memory.take(store.count);
    let end = 0;
    for (let id = 0; id < firstStates; id++) queue[end++] = id;
    for (let at = 0; at < end && routes.length < most; at++) {
      const id = queue[at]!;
      if (!this.alive[id]) {
        const states: Int32Array[] = [];
        for (let back = id; back >= 0; back = from[back]! - 2) states.push(store.at(back));
        routes.push({ space, states: states.reverse() });
      } else if (id < expanded) {
        for (let edge = starts[id]!; edge < starts[id + 1]!; edge++) {
          const to = edges[edge]! >> 1;
          if (from[to] || (!mayDrop && edges[edge]! & 1)) continue;
          from[to] = id + 2;
          queue[end++] = to;
        }
      }
    }
    this.memory.giveBack(from);
    this.memory.giveBack(queue);
    return routes;
  }

  free(): void {
    this.memory.giveBack(this.alive);
  }
}
