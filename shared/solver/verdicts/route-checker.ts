import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import { deadEndOn } from '../dead-ends/losing-way.ts';
import type { Slice } from '../model/slice.ts';
import type { DeadEndKind, SolveOptions, Walkthrough } from '../model/solution.ts';
import type { TrapName } from '../model/trap-names.ts';
import { DeadEndReasons } from '../reasons/dead-end-reasons.ts';
import { DeadEndReports, drops } from '../reasons/dead-end-reports.ts';
import { RelaxedWorld } from '../relaxation/relaxed-world.ts';
import type { Scheduler } from '../search/scheduler.ts';
import { lengthOf, Replayer, type Route, type Turn, turnsOf } from '../state-space/route.ts';
import type { Space } from '../state-space/space.ts';
import type { Memory } from '../state-space/state-store.ts';
import type { Findings } from './findings.ts';
import { MOST_DEAD_ENDS } from './findings.ts';

/** Seeds that are tried at once, before the search for one takes its turn among the others. */
const QUICK_SEEDS = 24;
/** The hunt for traps mostly finds a dead end sooner. */
const LOOKING_BACK_DELAY_MS = 300;

function deadEndKey(turns: Turn[]): string {
  return JSON.stringify([turns.at(-1)?.move, turns.at(-1)?.room, drops(turns)]);
}

/** Takes the routes that searches find, replays them on the real world, and keeps those that hold up. */
export class RouteChecker {
  private readonly relaxedWorlds = new Map<Slice, RelaxedWorld>();
  private readonly replayer: Replayer;
  private readonly reports: DeadEndReports;

  /** @param space An exact space. */
  constructor(
    readonly playable: PlayableWorld,
    readonly space: Space,
    readonly findings: Findings,
    readonly scheduler: Scheduler,
    readonly memory: Memory,
    readonly after?: SolveOptions['after'],
  ) {
    const { subject } = space;
    this.replayer = new Replayer(subject, after?.inputs);
    const reasons = new DeadEndReasons(
      playable,
      subject,
      (each) => this.relaxedFor(each),
      this.replayer.hasChance,
      after?.inputs,
    );
    this.reports = new DeadEndReports(playable, reasons);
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
    const isLoss = findings.goals.find(({ id }) => id === goal)?.outcome !== 'won';
    const isWanted = (): boolean => !findings.only && findings.seeksDeadEnd('unwinnable');
    if (isLoss && findings.isOpen(goal))
      this.scheduler.add({ work: this.lookBack(route), isWanted, delay: LOOKING_BACK_DELAY_MS });
    if (!findings.isBetter(goal, lengthOf(route))) return;
    this.replay(
      route,
      turns,
      () => findings.isOpen(goal),
      (walkthrough) => findings.reach(goal, walkthrough),
    );
  }

  private *lookBack(losing: Route): Generator<void> {
    const lost = deadEndOn(losing, this.space, this.memory);
    yield lost && this.offerDeadEnd('unwinnable', lost);
  }

  offerDeadEnd(kind: DeadEndKind, route: Route): void {
    const { found } = this.findings.deadEnds[kind];
    const turns = turnsOf(route);
    const name = deadEndKey(turns);
    const isEnough =
      [...found.values()].filter(({ byDropping }) => byDropping === drops(turns)).length >= MOST_DEAD_ENDS;
    if (found.has(name) || isEnough) return;
    this.replay(
      route,
      turns,
      () => found.size === 0,
      (walkthrough) => found.set(name, this.reports.deadEndOf(kind, route, turns, walkthrough)),
    );
  }

  /** @param route Its last turn leads from a winnable state to one that isn't. */
  offerTrap(name: TrapName, route: Route): void {
    const { traps, deadEnds } = this.findings;
    const { key } = name;
    const turns = turnsOf(route);
    const isWanted = (): boolean => !traps.has(key) || (traps.get(key)!.byDropping && !drops(turns));
    if (!isWanted()) return;
    this.replay(route, turns, isWanted, (found) => {
      const { deadEnd, trap } = this.reports.trapOf(name, route, turns, found);
      deadEnds.unwinnable.found.set(deadEndKey(turns), deadEnd);
      traps.set(key, trap);
    });
  }

  /** Gives whether one of the first seeds does it. If none does, more are tried in their turn, for as long as that is wanted. */
  private replay(
    route: Route,
    turns: Turn[],
    isWanted: () => boolean,
    keep: (walkthrough: Walkthrough) => void,
  ): boolean {
    const { replayer } = this;
    const fixed = this.after?.seed ?? ('seed' in route.space.start ? route.space.start.seed : undefined);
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

  /** Undefined for a world with a kind of rule that the reductions don't know. */
  relaxedFor({ subject, world, slice }: Space): RelaxedWorld | undefined {
    if (subject.isModelled && !this.relaxedWorlds.has(slice))
      this.relaxedWorlds.set(slice, new RelaxedWorld(world, slice));
    return this.relaxedWorlds.get(slice);
  }
}
