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

  isDead(state: Int32Array): boolean {
    return this.alive[this.search.store.find(state)] === 0;
  }

  /**
   * Goes through the states that are alive, nearest first. It gives a shortest route to each dead state beside them, and to each of
   * them that has such a neighbour.
   */
  *brink(mayDrop: boolean): Generator<{ isDead: boolean; state: Int32Array; route(): Route }> {
    const { space, store, expanded, firstStates } = this.search;
    const [edges, starts] = [this.search.edges.items, this.search.edgeStarts.items];
    /** The state before, plus 2; 1 for a first state. */
    const from = this.memory.take(store.count).fill(1, 0, firstStates);
    const queue = this.memory.take(store.count);
    const routeTo = (id: number): Route => {
      const states: Int32Array[] = [];
      for (let back = id; back >= 0; back = from[back]! - 2) states.push(store.at(back));
      return { space, states: states.reverse() };
    };
    try {
      let end = 0;
      for (let id = 0; id < firstStates; id++) queue[end++] = id;
      for (let at = 0; at < end; at++) {
        const id = queue[at]!;
        let isAtBrink = !this.alive[id];
        for (let edge = starts[id]!; id < expanded && this.alive[id] && edge < starts[id + 1]!; edge++) {
          const to = edges[edge]! >> 1;
          if (!mayDrop && edges[edge]! & 1) continue;
          isAtBrink ||= !this.alive[to];
          if (from[to]) continue;
          from[to] = id + 2;
          queue[end++] = to;
        }
        if (isAtBrink) yield { isDead: !this.alive[id], state: store.at(id), route: () => routeTo(id) };
      }
    } finally {
      this.memory.giveBack(from);
      this.memory.giveBack(queue);
    }
  }

  free(): void {
    this.memory.giveBack(this.alive);
  }
}
