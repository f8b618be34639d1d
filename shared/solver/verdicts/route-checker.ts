import type { Address, Kind } from '../../format/kinds.ts';
import { lineInWords } from '../../format/world/id-lines.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import { choiceMadeBy } from '../../program/command.ts';
import { type DeadEndKind, WAY_OUT } from '../dead-ends/dead-end-search.ts';
import { exactSliceOf } from '../model/slice.ts';
import type { DeadEnd, Walkthrough } from '../model/solution.ts';
import { Reasons } from '../relaxation/reasons.ts';
import { UNREACHED } from '../relaxation/relaxed-graph.ts';
import { RelaxedWorld } from '../relaxation/relaxed-world.ts';
import { bestFirstSearch } from '../search/best-first.ts';
import type { Scheduler } from '../search/scheduler.ts';
import { isDropping } from '../state-space/moves.ts';
import { lengthOf, Replayer, type Route, type Turn, turnsOf } from '../state-space/route.ts';
import { Space } from '../state-space/space.ts';
import type { Memory } from '../state-space/state-store.ts';
import type { Findings } from './findings.ts';

/** Seeds that are tried at once, before the search for one takes its turn among the others. */
const QUICK_SEEDS = 24;
const CONSEQUENCE = { unwinnable: "the game can't be won any more", stuck: 'the game can never end' };

/** Takes the routes that searches find, replays them on the real world, and keeps those that hold up. */
export class RouteChecker {
  /** The routes to goals in the main space, from which dead ends are looked for. */
  readonly routes: Route[] = [];
  /** Undefined for a world with a kind of rule that the reductions don't know. */
  readonly relaxed: RelaxedWorld | undefined;
  private readonly replayer: Replayer;
  private readonly seeking = new Set<string>();

  /** @param space An exact space. */
  constructor(
    readonly playable: PlayableWorld,
    readonly space: Space,
    readonly findings: Findings,
    readonly scheduler: Scheduler,
    readonly memory: Memory,
  ) {
    const { subject, world } = space;
    this.replayer = new Replayer(subject);
    this.relaxed = subject.isModelled ? new RelaxedWorld(world, space.slice) : undefined;
  }

  offerRoute(route: Route): void {
    const { findings } = this;
    const goal = route.goal!;
    const turns = turnsOf(route);
    const visit = (): boolean => {
      if (route.space.machine.won) findings.canBeWon = true;
      return false;
    };
    if (route.states.length) route.space.load(route.states.at(-1)!);
    if (route.states.length) route.space.expand(visit);
    else route.space.begin(visit);
    if (route.space === this.space) this.routes.push(route);
    if (!findings.isBetter(goal, lengthOf(route))) return;
    const replayed = this.replay(
      route,
      turns,
      () => findings.isOpen(goal),
      (walkthrough) => findings.reach(goal, walkthrough),
    );
    if (replayed || !findings.isOpen(goal) || !this.replayer.hasChance || this.seeking.has(goal)) return;
    this.seeking.add(goal);
    this.scheduler.add({ work: this.searchSeedBySeed(goal), isWanted: () => findings.isOpen(goal) });
  }

  offerDeadEnd(kind: DeadEndKind, route: Route, seekSeed = true): void {
    const { found } = this.findings.deadEnds[kind];
    const turns = turnsOf(route);
    const last = turns.at(-1);
    const byDropping = turns.some(({ move }) => isDropping(move));
    const name = JSON.stringify([last?.move, last?.room, byDropping]);
    if (found.has(name)) return;
    this.replay(
      route,
      turns,
      () => seekSeed && found.size === 0,
      (walkthrough) => found.set(name, this.deadEndOf(kind, route, turns, walkthrough, byDropping)),
    );
  }

  /** Gives whether one of the first seeds does it. If none does, more are tried in their turn, for as long as that is wanted. */
  private replay(
    route: Route,
    turns: Turn[],
    isWanted: () => boolean,
    keep: (walkthrough: Walkthrough) => void,
  ): boolean {
    const { replayer } = this;
    const fixed = 'seed' in route.space.start ? route.space.start.seed : undefined;
    const tries = (seed: number): boolean => {
      const walkthrough = replayer.walk(route, turns, seed);
      if (walkthrough) keep(walkthrough);
      return walkthrough !== undefined;
    };
    if (fixed !== undefined || !replayer.hasChance) return tries(fixed ?? 1);
    for (let seed = 1; seed <= QUICK_SEEDS && !this.scheduler.isLate; seed++) if (tries(seed)) return true;
    const more = function* (): Generator<void> {
      for (let seed = QUICK_SEEDS + 1; !tries(seed); seed++) yield;
    };
    if (isWanted()) this.scheduler.add({ work: more(), isWanted });
    return false;
  }

  /** A shortest way may need long odds where a longer one only needs patience: this searches with the generator in the state. */
  private *searchSeedBySeed(goal: string): Generator<void> {
    const { subject, slice } = this.space;
    const seeded = slice.tracked ? exactSliceOf(subject, [...slice.tracked, subject.program.layout.random]) : slice;
    for (let seed = 1; ; seed++) {
      const space = new Space(subject, seeded, { seed });
      const search = bestFirstSearch(
        space,
        this.relaxed && new RelaxedWorld(space.world, space.slice),
        goal,
        this.memory,
      );
      try {
        // A seed gets more patience the later it comes.
        for (let step = search.next(), rounds = 0; rounds < 500 * seed; step = search.next(), rounds++) {
          if (step.done && step.value) this.offerRoute(step.value);
          yield;
          if (step.done) break;
        }
      } finally {
        search.return(null);
      }
    }
  }

  private deadEndOf(
    kind: DeadEndKind,
    { space, states }: Route,
    turns: Turn[],
    found: Walkthrough,
    byDropping: boolean,
  ): DeadEnd {
    const { relaxed, playable } = this;
    const { walkthrough } = found;
    const said = (i: number): string => lineInWords(playable.loaded.world, walkthrough[i]!);
    const placeOf = (i: number): Address =>
      space.world.program.scenes?.choices[choiceMadeBy(turns[i]!.move)]?.address ?? {
        kind: 'room',
        id: space.world.rooms[turns[i]!.room]!.id,
        path: [],
      };
    const named = (i: number): string => `\`${said(i)}\` in ${playable.nameOf(placeOf(i).kind as Kind, placeOf(i).id)}`;
    const drop = turns.findLastIndex(({ move }) => isDropping(move));
    const last = turns.length - 1;
    const after =
      last < 0
        ? `from the start${this.replayer.hasChance ? ' with this seed' : ''}`
        : `after ${drop >= 0 && drop < last ? `${named(drop)} and \`${said(last)}\`` : named(last)}`;
    space.load(states[0]!);
    relaxed?.evaluate(space.machine);
    const atStart = relaxed?.graph.distance.slice();
    const wasPossible = (node: number): boolean => last < 0 || atStart![node]! < UNREACHED;
    space.load(states.at(-1)!);
    relaxed?.evaluate(space.machine);
    const wayOut = relaxed?.graph.find(WAY_OUT[kind]);
    const why =
      relaxed && !relaxed.graph.isReached(wayOut)
        ? new Reasons(playable, relaxed, space.machine, wasPossible).why(wayOut!, null, false)
        : undefined;
    const reason = `${after}, ${CONSEQUENCE[kind]}${why ? `: ${why.reason.replace(/^needs/, `${kind === 'stuck' ? 'an ending' : 'winning'} needs`)}` : ''}`;
    return {
      ...found,
      move: walkthrough[last] ?? null,
      byDropping,
      reason,
      address: why?.address ?? (last < 0 ? undefined : placeOf(last)),
    };
  }
}
