import type { Command } from '../../program/command.ts';
import type { Finish } from '../../program/nodes.ts';
import { OUTCOMES } from '../../program/variable.ts';
import { goalOfFinish } from '../model/goals.ts';
import { isDropping } from '../state-space/moves.ts';
import type { Route } from '../state-space/route.ts';
import type { Space } from '../state-space/space.ts';
import { IntList, type Memory, StateStore } from '../state-space/state-store.ts';

/** What is known of a state: a player has won in it or can in its next turn; its next turn can end the game. */
export const WINS = 1;
export const ENDS = 2;
const WON = OUTCOMES.indexOf('won');
/** Which ending outranks which is looked into for this many finishes. */
const MOST_FINISHES_STUDIED = 5000;

/** Searches a space level by level, so that the first way to each goal is a shortest one. It can be paused at any state. */
export class BreadthFirst {
  readonly store: StateStore;
  /** For each goal that was reached, the state before that turn; -1 for turn 0. */
  readonly goals = new Map<string, number>();
  /** For each goal that held without being reached, the goals that were reached in its place. */
  readonly outranked = new Map<string, Set<string>>();
  /** A state's turns are `edges[edgeStarts[id]]` up to the next state's: twice the target, plus 1 if it drops something. */
  readonly edges: IntList;
  readonly edgeStarts: IntList;
  readonly marks: IntList;
  /** The states below this have been expanded. */
  expanded = 0;
  firstStates = 0;
  /** Some turn gave a player a win. */
  canBeWon = false;
  private mark = 0;
  private studied = 0;

  constructor(
    readonly space: Space,
    memory: Memory,
    private readonly keepsEdges: boolean,
    firstState?: Int32Array,
  ) {
    this.store = new StateStore(space.packing.words, memory);
    [this.edges, this.edgeStarts, this.marks] = [new IntList(memory), new IntList(memory), new IntList(memory)];
    this.expanded = -1;
    if (firstState) this.store.add(firstState, -1);
    else this.listening(() => space.begin(this.visit));
    this.expanded = 0;
    this.firstStates = this.store.count;
    this.edgeStarts.push(0);
  }

  /** Every state has been expanded, and every way of every turn taken. */
  get complete(): boolean {
    return this.done && !this.space.cutShort;
  }

  get done(): boolean {
    return this.expanded === this.store.count;
  }

  /** Goes on for about this many turns. */
  run(turns: number): void {
    const { space, store } = this;
    const { machine } = space;
    const { outcome, seats } = machine.layout;
    const until = space.work + turns;
    this.listening(() => {
      while (this.expanded < store.count && space.work < until) {
        space.load(store.data.items, this.expanded * store.words);
        this.mark = 0;
        for (let seat = 0; seat < seats; seat++) if (machine.values[outcome.slot + seat] === WON) this.mark = WINS;
        space.expand(this.visit);
        if (this.keepsEdges) {
          this.marks.push(this.mark);
          this.edgeStarts.push(this.edges.length);
        }
        this.expanded++;
      }
    });
  }

  routeTo(goal: string): Route {
    return { space: this.space, states: this.store.pathTo(this.goals.get(goal)!), goal };
  }

  free(): void {
    for (const part of [this.store, this.edges, this.edgeStarts, this.marks]) part.free();
  }

  private readonly visit = (_seat: number, move: Command): undefined => {
    const { space } = this;
    const { machine } = space;
    for (const goal of space.reached()) if (!this.goals.has(goal)) this.goals.set(goal, this.expanded);
    if (machine.won) [this.mark, this.canBeWon] = [this.mark | WINS, true];
    if (machine.isOver) this.mark |= ENDS;
    else {
      const id = this.store.add(space.child, this.expanded);
      if (this.keepsEdges && this.expanded >= 0) this.edges.push(id * 2 + Number(isDropping(move)));
    }
  };

  private listening(search: () => void): void {
    const { machine } = this.space;
    machine.onFinishing = (finish) => this.study(finish);
    try {
      search();
    } finally {
      machine.onFinishing = null;
    }
  }

  private study(winner: Finish): void {
    if (this.studied++ >= MOST_FINISHES_STUDIED) return;
    const { machine, world } = this.space;
    machine.hopeful = true;
    const rivals: Finish[] = [];
    for (const { when, finish } of world.endings)
      if (finish !== winner && when && machine.firstSeatWhere(when) >= 0) rivals.push(finish);
    machine.hopeful = false;
    for (const finish of machine.finishes.keys()) rivals.push(finish);
    const winning = goalOfFinish(world.source, winner);
    for (const finish of rivals) {
      const goal = goalOfFinish(world.source, finish);
      if (goal !== winning) this.outranked.set(goal, (this.outranked.get(goal) ?? new Set()).add(winning));
    }
  }
}
