// Finds traps with no proof that there are no others. Each that it gives is sure: a way wins from just before it, and a win
// is ruled out just after.

import { isDark } from '../../engine/machine/reach.ts';
import { type Command, commandKey } from '../../program/command.ts';
import { nounsOf } from '../../program/routines.ts';
import type { TrapName } from '../model/trap-names.ts';
import type { Planner } from '../planning/planner.ts';
import { LONGEST_IDLING } from '../planning/planner.ts';
import { replayed } from '../planning/shortening.ts';
import { stagesOf, type Trail } from '../planning/trail.ts';
import type { Fates } from './fates.ts';
import type { Namer } from './namer.ts';

/** A trail whose state is a dead end. With a name, its last turn made it one. */
export interface Catch {
  trail: Trail;
  name?: TrapName;
}

/** Expansions for a plan to a move that the winning way passes by. */
const PATIENCE = 20;
/** After some deeds the whole world is walked, up to about so many rooms in all. After the others, only the nearest places are. */
const PLACES = { inAll: 3000, nearby: 25 };
const FEWEST_WHOLE_WALKS = 3;
/** At so many of the last stages of a way, the player dawdles. */
const MOST_DAWDLES = 2;
const LONGEST_FINALE = 20;
const LONGEST_PAUSE = 400;
const MOST_TRIES = 3;
const MOST_DROPS_IN_THE_DARK = 2;

export class TrapHunt {
  private readonly tries = new Map<string, number>();
  private readonly caught = new Set<string>();
  /** The moves that have been seen to do something. */
  private readonly made = new Set<string>();
  private first: Trail | undefined;

  constructor(
    private readonly planner: Planner,
    private readonly namer: Namer,
    private readonly fates: Fates,
  ) {}

  /** Tries every move after each deed of a way out, and then each move that the way never comes near, as early as it can be made. */
  *along(way: Trail): Generator<Catch | undefined> {
    const stages = stagesOf(way).slice(0, -1);
    this.first = stages[0];
    if (!this.first) return;
    if (this.fates.fact === 'win') {
      this.fates.noteWay(way);
      yield* this.dawdling(way);
    }
    const deeds = stages.filter(({ isDeed }) => isDeed);
    const wholeWalks = Math.max(FEWEST_WHOLE_WALKS, PLACES.inAll / this.planner.relaxed.world.rooms.length);
    const apart = Math.ceil(deeds.length / wholeWalks);
    for (const [i, stage] of deeds.entries())
      yield* this.around(stage, i % apart === 0 || i === deeds.length - 1 ? undefined : PLACES.nearby);
    if (!this.mayTry('the rest', 1)) return;
    yield* this.idling(stages);
    const { planner } = this;
    for (const [node, { command }] of [...planner.relaxed.operators].sort(([, a], [, b]) =>
      this.namer.names.clearestFirst(a.command, b.command),
    )) {
      const key = commandKey(command);
      if (this.made.has(key) || command.verb === 'go' || command.verb === 'take' || !this.namer.isAnswered(command))
        continue;
      const isMet = ({ turn, isDeed }: Trail): boolean => isDeed && !!turn && planner.walker.keyOf(turn.move) === key;
      const needs = [node, ...this.holding(command)];
      const trail = yield* planner.plan(stages[0]!, { needs: () => needs, isMet }, PATIENCE);
      if (trail && !trail.isOver) yield* this.examine(trail, true);
    }
  }

  /** The nodes for holding those of a command's things that can be held. Its answer often asks for that. */
  private holding(move: Command): number[] {
    const { planner, first } = this;
    const { world, rules } = planner.relaxed;
    const items = move.verb === 'take' ? [] : nounsOf(world.program, move).filter((thing) => world.items[thing]);
    return [...new Set(items)].map((item) => rules.of(item, 'held')).filter((node) => planner.mayReach(first!, node));
  }

  /** Lets the turns go by at the start, and just short of each deed. The last such place has the least left to do in time. */
  private *idling(stages: Trail[]): Generator<Catch | undefined> {
    const { walker } = this.planner;
    const isShortOfADeed = (at: number): boolean =>
      at === 0 || stages.slice(at + 1, at + 3).some(({ isDeed }) => isDeed);
    for (const from of stages.filter((_, at) => isShortOfADeed(at)).reverse()) {
      const states = new Set<string>();
      const end = from.length + (from.turn ? LONGEST_PAUSE : LONGEST_IDLING);
      for (let trail = walker.idle(from); trail && trail.length < end; trail = walker.idle(trail)) {
        if (states.size === states.add(trail.state.join()).size) break;
        if (!trail.isDeed || !this.fates.isDead(trail)) continue;
        yield* this.examine(trail, true);
        break;
      }
      yield;
    }
  }

  /** Lets the turns go by just short of a win, until it is too late for it. */
  private *dawdling(way: Trail): Generator<Catch | undefined> {
    const { walker } = this.planner;
    const stages = stagesOf(way);
    // From the very last, a turn too many would end the game.
    const starts = stages.slice(-LONGEST_FINALE, -2).filter((stage) => walker.idle(stage));
    for (const start of starts.slice(-MOST_DAWDLES).reverse()) {
      const rest = stages.slice(start.length + 1);
      for (
        let trail = walker.idle(start);
        trail && !trail.isOver && trail.length < way.length + LONGEST_IDLING;
        trail = walker.idle(trail)
      ) {
        if (replayed(walker, trail, rest, ({ won }) => won)) continue;
        const name = this.fates.isDead(trail, true) && this.namer.nameOf(trail.before!.state, trail.turn!);
        if (!name) break;
        if (this.caught.size < this.caught.add(name.key).size) yield { trail, name };
        return;
      }
      yield;
    }
  }

  private *around(from: Trail, mostPlaces: number | undefined): Generator<Catch | undefined> {
    const { walker } = this.planner;
    const { machine, moves } = walker.space;
    const suspects = new Map<string, Trail>();
    const steps: { from: Trail; to: Trail; toPlace: Trail }[] = [];
    const dark: Trail[] = [];
    const beyond = walker.walk(from, {
      mostPlaces,
      tries: (move) =>
        !moves.isIdle(move) &&
        (move.verb !== 'drop' || this.namer.isAnswered(move)) &&
        !this.caught.has(walker.keyOf(move)),
      waits: 'never',
      steps: (before, to, toPlace) => steps.push({ from: before, to, toPlace }),
      meets: (trail) => {
        const { move, room, seat } = trail.turn!;
        const key = `${walker.keyOf(move)}${move.verb === 'go' ? room : ''}`;
        if (trail.isDeed) this.made.add(walker.keyOf(move));
        if (trail.isDeed && !suspects.has(key) && (move.verb !== 'take' || this.namer.isAnswered(move)))
          suspects.set(key, trail);
        if (!trail.isDeed && !trail.isOver && dark.length < MOST_DROPS_IN_THE_DARK && isDark(machine, seat))
          dark.push(trail);
        return false;
      },
    });
    yield;
    for (const trail of [...suspects.values()].sort((a, b) =>
      this.namer.names.clearestFirst(a.turn!.move, b.turn!.move),
    ))
      yield* this.examine(trail);
    for (const place of dark)
      for (const drop of walker.dropsAt(place, place.turn!.seat)) yield* this.examine(walker.after(place, drop)!);

    const leadingBack = new Set([from, ...beyond]);
    const into = new Map<Trail, Trail[]>();
    for (const step of steps) if (!into.get(step.toPlace)?.push(step.from)) into.set(step.toPlace, [step.from]);
    const home = walker.roomIn(from, 0);
    for (const place of into.keys())
      if (machine.players.length === 1 && machine.layout.hasRooms && walker.roomIn(place, 0) === home)
        leadingBack.add(place);
    for (const place of leadingBack) for (const before of into.get(place) ?? []) leadingBack.add(before);
    const crossed = new Set<string>();
    for (const { from: before, to, toPlace } of steps) {
      const exit = `${to.turn!.room} ${walker.keyOf(to.turn!.move)}`;
      if (
        !leadingBack.has(toPlace) &&
        crossed.size < crossed.add(exit).size &&
        (leadingBack.has(before) || !this.fates.isDead(before))
      )
        yield* this.examine(to);
    }
    yield* this.leavingThings(
      steps.map(({ to }) => to),
      crossed,
    );
  }

  /** Takes each exit that may have no way back with empty hands. */
  private *leavingThings(steps: Trail[], oneWay: Set<string>): Generator<Catch | undefined> {
    const { walker } = this.planner;
    for (const step of steps) {
      const { seat, move, room } = step.turn!;
      const exit = `${room} ${walker.keyOf(move)}`;
      const isSuspect = oneWay.has(exit) || this.namer.hasGuardedWayBack(move, room);
      if (
        !isSuspect ||
        this.caught.has(exit) ||
        !this.mayTry(`leaving ${exit} ${oneWay.has(exit) ? walker.lookOf(step.state, false) : ''}`, 1)
      )
        continue;
      const trail = walker.lightened(step.before!, walker.dropsAt(step.before!, seat), step.turn!, (each) =>
        this.fates.isDead(each),
      );
      if (trail) yield* this.examine(trail, trail.length > step.length);
      yield;
    }
  }

  private mayTry(key: string, most = MOST_TRIES): boolean {
    const count = this.tries.get(key) ?? 0;
    this.tries.set(key, count + 1);
    return count < most;
  }

  private *examine(trail: Trail, isDirect = false): Generator<Catch | undefined> {
    const { planner, namer } = this;
    const { seat, move, room } = trail.turn!;
    const key = planner.walker.keyOf(move);
    const own = move.verb === 'go' ? `${room} ${key}` : key;
    if ((this.caught.has(own) && !planner.walker.space.moves.isIdle(move)) || !this.fates.isDead(trail)) return;
    if (this.mayTry(`dead ${own}`, 1)) yield { trail };
    if (this.fates.fact === 'over' || this.fates.isDead(trail.before!)) return;
    const name = namer.nameOf(trail.before!.state, trail.turn!);
    if (!name || this.caught.has(name.key) || !this.mayTry(name.key)) return;
    const direct = isDirect ? undefined : yield* this.straightTo(trail);
    for (const each of direct ? [direct, trail] : [trail]) {
      const waited = planner.walker.after(each.before!, { seat, move: planner.walker.space.moves.pass });
      if (
        (waited && this.fates.isDead(waited) && !name.isTimer) ||
        !(yield* this.fates.isWinnable(each.before!, this.tries.get(name.key)! - 1))
      )
        continue;
      this.caught.add(name.key).add(own);
      yield { trail: each, name };
      return;
    }
  }

  /** A way to the same fatal turn that leaves out the rest of the game. */
  private *straightTo({ turn, length }: Trail): Generator<undefined, Trail | undefined> {
    const { planner } = this;
    const key = planner.walker.keyOf(turn!.move);
    const isIt = (move: Command, room: number): boolean =>
      planner.walker.keyOf(move) === key && (move.verb !== 'go' || room === turn!.room);
    const node = [...planner.relaxed.operators].find(([, { command, room }]) => isIt(command, room))?.[0];
    if (node === undefined) return undefined;
    const needs = [node, ...this.holding(turn!.move)];
    const isMet = (each: Trail): boolean =>
      !!each.turn && !each.isOver && isIt(each.turn.move, each.turn.room) && this.fates.isDeadNow();
    const direct = yield* planner.plan(this.first!, { needs: () => needs, isMet }, PATIENCE);
    return direct && direct.length < length && !this.fates.isDead(direct.before!) ? direct : undefined;
  }
}
