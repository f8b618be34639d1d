// Whether a way out is left after a state. Both answers are sure: one is a way that has been played, the other a proof.

import type { Machine } from '../../engine/machine/machine.ts';
import { command } from '../../program/command.ts';
import { OUTCOMES } from '../../program/variable.ts';
import type { Planner } from '../planning/planner.ts';
import { replayed } from '../planning/shortening.ts';
import type { Trail } from '../planning/trail.ts';
import { stagesOf } from '../planning/trail.ts';
import { isDropping } from '../state-space/moves.ts';
import { sameState } from '../state-space/space.ts';

const PATIENCE = 100;
const MOST_PLACES_TO_REJOIN = 60;
const WON = OUTCOMES.indexOf('won');

export class Fates {
  /** The stages of the ways that are known to win, by their looks. */
  private readonly known = new Map<number, { stages: Trail[]; at: number }>();
  private readonly wayOut: number;

  /**
   * @param fact What a dead end has no way to: `win`, or for a game that can never end `over`.
   * @param search Tells whether all that follows the state in a machine has been searched, and has no win.
   */
  constructor(
    private readonly planner: Planner,
    readonly fact: 'win' | 'over',
    private readonly search: (machine: Machine) => boolean,
  ) {
    this.wayOut = planner.relaxed.graph.find(fact)!;
  }

  noteWay(way: Trail): void {
    const stages = stagesOf(way);
    for (const [at, { state }] of stages.slice(0, -1).entries()) {
      const look = this.planner.walker.lookOf(state, true);
      if (!this.known.has(look)) this.known.set(look, { stages, at });
    }
  }

  /** By the relaxed world, from the state that the machine holds. */
  isDeadNow(): boolean {
    const { relaxed, walker } = this.planner;
    const { machine } = walker.space;
    const hasWinner = machine.players.some((_, seat) => machine.get(machine.layout.outcome, seat) === WON);
    if (machine.isOver || (hasWinner && this.fact === 'win')) return false;
    relaxed.evaluate(machine, this.wayOut);
    return !relaxed.graph.isReached(this.wayOut);
  }

  /** @param searches The relaxed world can't tell that time is too short, but then little is left to search. */
  isDead({ state, isOver }: Trail, searches = false): boolean {
    const { space } = this.planner.walker;
    space.load(state);
    return !isOver && (this.isDeadNow() || (searches && this.search(space.machine)));
  }

  /** False proves nothing. */
  *isWinnable(trail: Trail, attempt: number): Generator<undefined, boolean> {
    if (this.rejoins(trail)) return true;
    const needs = [this.wayOut];
    const isMet = (each: Trail): boolean => each.won || this.isKnown(each);
    const way = yield* this.planner.plan(trail, { needs: () => needs, isMet }, PATIENCE, attempt);
    if (way?.won) this.noteWay(way);
    return way !== undefined;
  }

  private isKnown({ state }: Trail): boolean {
    const known = this.known.get(this.planner.walker.lookOf(state, true));
    return !!known && sameState(known.stages[known.at]!.state, state);
  }

  /** Picks up what has just been set down, walks to where a known way goes by, and follows that. */
  private rejoins(from: Trail): boolean {
    const { walker } = this.planner;
    let trail = from;
    for (let at = from; at.turn && isDropping(at.turn.move); at = at.before!)
      trail = walker.after(trail, { seat: at.turn.seat, move: command('take', at.turn.move.subject) }) ?? trail;
    const knownAt = ({ state }: Trail): { stages: Trail[]; at: number } | undefined =>
      this.known.get(walker.lookOf(state, true));
    let meeting = knownAt(trail) && trail;
    if (!meeting)
      walker.walk(trail, {
        tries: () => false,
        only: [],
        mostPlaces: MOST_PLACES_TO_REJOIN,
        waits: 'never',
        meets: (each) => {
          meeting = knownAt(each) && each;
          return meeting !== undefined;
        },
      });
    if (!meeting) return false;
    const { stages, at } = knownAt(meeting)!;
    return this.isKnown(meeting) || replayed(walker, meeting, stages.slice(at + 1), ({ won }) => won) !== undefined;
  }
}
