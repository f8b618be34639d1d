import type { Space } from '../state-space/space.ts';
import { IntList, type Memory, StateStore } from '../state-space/state-store.ts';
import { MoveCertainty } from './move-certainty.ts';

const TURNS_A_SPELL = 4000;

/**
 * Every state of a loose slice, and those from which the game can surely be ended: by a move that the player really has,
 * and that ends the game or leads to such a state whichever way its unknowns and its chances fall.
 */
export class EscapeGraph {
  readonly store: StateStore;
  readonly certainty: MoveCertainty;
  /** For each sure move: the state that it is made in, and how many of its ways are not yet known to escape. */
  private readonly sources: IntList;
  private readonly pending: IntList;
  /** The ways into each state, as linked lists: its latest way plus one, and for each way its move and the one before. */
  private readonly lastWayInto: IntList;
  private readonly ways: IntList;
  private readonly escaping: IntList;
  private readonly queue: IntList;

  constructor(
    readonly space: Space,
    memory: Memory,
  ) {
    this.store = new StateStore(space.packing.words, memory);
    this.certainty = new MoveCertainty(space);
    const list = (): IntList => new IntList(memory);
    [this.sources, this.pending, this.lastWayInto, this.ways, this.escaping, this.queue] = [
      list(),
      list(),
      list(),
      list(),
      list(),
      list(),
    ];
  }

  /** The nearest state with no sure way out, or -1. */
  get firstTrap(): number {
    return this.escaping.items.subarray(0, this.store.count).indexOf(0);
  }

  escapesFrom(state: Int32Array): boolean {
    return this.escaping.items[this.store.find(state)] === 1;
  }

  /** False if it gives up: the slice has more than `mostTurns`, or a turn with too many ways. */
  *search(mostTurns: number): Generator<void, boolean> {
    const { space, store } = this;
    space.begin(() => void (space.machine.isOver || this.add(-1)));
    for (let id = 0, until = 0; id < store.count; id++) {
      this.expand(id);
      if (space.cutShort || space.work > mostTurns) return false;
      if (space.work < until) continue;
      until = space.work + TURNS_A_SPELL;
      yield;
    }
    const { sources, pending, lastWayInto, ways, queue } = this;
    for (let at = 0; at < queue.length; at++) {
      for (let way = lastWayInto.items[queue.items[at]!]!; way > 0; way = ways.items[way * 2 - 1]!) {
        const move = ways.items[way * 2 - 2]!;
        if (--pending.items[move]! === 0) this.markEscaping(sources.items[move]!);
      }
    }
    return !space.cutShort;
  }

  free(): void {
    for (const part of [this.store, this.sources, this.pending, this.lastWayInto, this.ways, this.escaping, this.queue])
      part.free();
  }

  private add(parent: number): number {
    const id = this.store.add(this.space.child, parent);
    if (id === this.escaping.length) for (const list of [this.escaping, this.lastWayInto]) list.push(0);
    return id;
  }

  private markEscaping(id: number): void {
    if (this.escaping.items[id]) return;
    this.escaping.items[id] = 1;
    this.queue.push(id);
  }

  private expand(id: number): void {
    const { space, store, sources, pending, lastWayInto, ways } = this;
    const { machine } = space;
    const targets: number[] = [];
    let isSure = false;
    const keepMove = (): void => {
      if (isSure && targets.length === 0) this.markEscaping(id);
      else if (isSure && !this.escaping.items[id]) {
        for (const target of targets) {
          ways.push(sources.length);
          ways.push(lastWayInto.items[target]!);
          lastWayInto.items[target] = ways.length / 2;
        }
        sources.push(id);
        pending.push(targets.length);
      }
      targets.length = 0;
    };
    space.load(store.data.items, id * store.words);
    space.onStandstill = () => {
      isSure = false;
    };
    space.expand(
      () => void (machine.isOver || targets.push(this.add(id))),
      (move, seat) => {
        keepMove();
        isSure = this.certainty.doubtsAbout(seat, move).length === 0;
        return true;
      },
    );
    space.onStandstill = null;
    keepMove();
  }
}
