import { openTurn } from '../../engine/turn/turn.ts';
import type { Address, Kind } from '../../format/kinds.ts';
import { lineInWords } from '../../format/world/id-lines.ts';
import type { World } from '../../format/world/world.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import { choiceMadeBy } from '../../program/command.ts';
import { deadEndOn } from '../dead-ends/losing-way.ts';
import type { Slice } from '../model/slice.ts';
import type { DeadEnd, SolveOptions, Walkthrough } from '../model/solution.ts';
import { isSameMove } from '../model/trap-groups.ts';
import type { TrapName } from '../model/trap-names.ts';
import { Reasons } from '../relaxation/reasons.ts';
import { UNREACHED } from '../relaxation/relaxed-graph.ts';
import { RelaxedWorld } from '../relaxation/relaxed-world.ts';
import type { Scheduler } from '../search/scheduler.ts';
import { isDropping } from '../state-space/moves.ts';
import { lengthOf, Replayer, type Route, type Turn, turnsOf } from '../state-space/route.ts';
import type { Space } from '../state-space/space.ts';
import type { Memory } from '../state-space/state-store.ts';
import type { DeadEndKind, Findings } from './findings.ts';
import { MOST_DEAD_ENDS } from './findings.ts';

/** Seeds that are tried at once, before the search for one takes its turn among the others. */
const QUICK_SEEDS = 24;
const CONSEQUENCE = { unwinnable: "the game can't be won any more", stuck: 'the game can never end' };

function drops(turns: Turn[]): boolean {
  return turns.some(({ move }) => isDropping(move));
}

function deadEndKey(turns: Turn[]): string {
  return JSON.stringify([turns.at(-1)?.move, turns.at(-1)?.room, drops(turns)]);
}

/** A route's last line in words: those of its ids where the parser takes them, since they are the shortest. */
function asTyped(world: World, line: string, { space, states }: Route, { seat, move }: Turn): string {
  const words = lineInWords(world, line);
  if (move.verb === 'choice') return words;
  const [speaker] = /^[^:#]*: |/.exec(line)!;
  const short = line
    .slice(speaker.length)
    .replace(/#(item\/|npc\/)?|^\//g, '')
    .replaceAll('_', ' ');
  space.load(states.at(-2)!);
  openTurn(space.machine, seat);
  const isUnderstood = line.includes('#') && space.moves.spelling.gives(seat, short, move);
  space.machine.rollBack(0);
  return (isUnderstood ? speaker + short : words).replace(/(?<=\s)(?:an?|the)\s+(?=\S)/gi, '');
}

/** Takes the routes that searches find, replays them on the real world, and keeps those that hold up. */
export class RouteChecker {
  private readonly relaxedWorlds = new Map<Slice, RelaxedWorld>();
  private readonly replayer: Replayer;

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
    const lost =
      isLoss &&
      findings.isOpen(goal) &&
      findings.seeksDeadEnd('unwinnable') &&
      deadEndOn(route, this.space, this.memory);
    if (lost) this.offerDeadEnd('unwinnable', lost);
    if (!findings.isBetter(goal, lengthOf(route))) return;
    this.replay(
      route,
      turns,
      () => findings.isOpen(goal),
      (walkthrough) => findings.reach(goal, walkthrough),
    );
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
      (walkthrough) => found.set(name, this.deadEndOf(kind, route, turns, walkthrough)),
    );
  }

  /** @param route Its last turn leads from a winnable state to one that isn't. */
  offerTrap({ key, address, isTimer }: TrapName, route: Route): void {
    const { traps, deadEnds } = this.findings;
    const { world } = this.playable.loaded;
    const turns = turnsOf(route);
    const isWanted = (): boolean => !traps.has(key) || (traps.get(key)!.byDropping && !drops(turns));
    if (!isWanted()) return;
    this.replay(route, turns, isWanted, (found) => {
      const deadEnd = this.deadEndOf('unwinnable', route, turns, found);
      const move = asTyped(world, deadEnd.move!, route, turns.at(-1)!);
      const meant = !!world.game.meantTraps?.some((each) => isSameMove(each, move));
      const isAnswer = address?.kind !== 'room' && !!address?.path.length;
      const leavesBehind = deadEnd.byDropping && !isTimer && !(isAnswer && !drops(turns.slice(0, -1)));
      deadEnds.unwinnable.found.set(deadEndKey(turns), deadEnd);
      traps.set(key, { ...deadEnd, move, address: address ?? deadEnd.address, leavesBehind, byTimer: isTimer, meant });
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

  private deadEndOf(kind: DeadEndKind, { space, states }: Route, turns: Turn[], found: Walkthrough): DeadEnd {
    const { playable } = this;
    const relaxed = this.relaxedFor(space);
    const byDropping = drops(turns);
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
    const wayOut = relaxed?.graph.find(kind === 'stuck' ? 'over' : 'win');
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
