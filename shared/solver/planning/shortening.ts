import type { Turn } from '../state-space/route.ts';
import { stagesOf, type Trail } from './trail.ts';
import type { Walker } from './walker.ts';

type Arrives = (trail: Trail) => boolean;

/** For turns that need only be taken to their end. */
const NO_AIM: Arrives = () => false;

/** Of a shortening's turns, at most so many go to walking afresh. */
const MOST_TURNS_WALKED = 60_000;
/** How many later deeds may go with one that is left out. */
const MOST_FOLLOWERS = 1;

/** Takes the turns again from another state, until they arrive or one can't be taken. */
export function replayed(walker: Walker, from: Trail, stages: Trail[], arrives: Arrives, skips = 0): Trail | undefined {
  let [trail, left] = [from, skips];
  for (const { turn, isDeed } of stages) {
    let isThere = false;
    const next =
      walker.roomIn(trail, turn!.seat) === turn!.room || turn!.move.verb !== 'go'
        ? walker.after(trail, turn!, (each) => {
            isThere = arrives(each);
          })
        : undefined;
    if (isThere) return next;
    if (next && !next.isOver && (next.isDeed || !isDeed || turn!.move.verb === 'go')) trail = next;
    else if (left-- === 0) return undefined;
  }
  return stages.length > 0 && arrives === NO_AIM ? trail : undefined;
}

/** Does the deeds of a way in their order, each by the shortest walk. */
function walkedAfresh(
  walker: Walker,
  from: Trail,
  errands: Trail[][],
  arrives: Arrives,
  mostTurns: number,
): Trail | undefined {
  let [trail, left] = [from, MOST_FOLLOWERS];
  for (const [i, errand] of errands.entries()) {
    const isLast = i === errands.length - 1;
    const { move, seat, room } = errand.at(-1)!.turn as Turn;
    const key = walker.keyOf(move);
    let next = i > 0 ? replayed(walker, trail, errand, isLast ? arrives : NO_AIM) : undefined;
    const isIt = (each: Trail): boolean =>
      isLast
        ? arrives(each)
        : each.isDeed && each.turn!.seat === seat && each.turn!.room === room && walker.keyOf(each.turn!.move) === key;
    for (const waits of ['never', 'sometimes'] as const)
      if (!next)
        walker.walk(trail, {
          tries: (each) => walker.keyOf(each) === key,
          only: [move],
          waits,
          meets: (each) => {
            if (isIt(each)) next = each;
            return next !== undefined || each.length > Math.min(mostTurns, trail.length + 3 * errand.length + 60);
          },
        });
    if (next) trail = next;
    else if (isLast || left-- === 0) return undefined;
    if (trail.length >= mostTurns) return undefined;
  }
  return trail;
}

/** A way cut into errands, each a walk and the deed at its end. */
function errandsOf(trail: Trail): Trail[][] {
  const errands: Trail[][] = [[]];
  for (const stage of stagesOf(trail).slice(1)) {
    errands.at(-1)!.push(stage);
    if (stage.isDeed && stage !== trail) errands.push([]);
  }
  return errands;
}

/** Leaves out the deeds that a way can do without, and then any one or two turns, or a turn and the next with the same thing. Yields each shorter way. */
export function* shortened(walker: Walker, way: Trail, arrives: Arrives): Generator<Trail | undefined> {
  let best = way;
  const limit = walker.space.work + MOST_TURNS_WALKED;
  for (let i = errandsOf(best).length - 2; i >= 0 && walker.space.work < limit; i--) {
    const errands = errandsOf(best);
    const shorter =
      errands[i + 1] && walkedAfresh(walker, errands[i]![0]!.before!, errands.slice(i + 1), arrives, best.length);
    best = shorter ?? best;
    yield;
  }
  if (best !== way) yield best;
  for (let length = Infinity; best.length < length; ) {
    length = best.length;
    for (let [stages, at] = [stagesOf(best), best.length - 1]; at > 0; at--) {
      const without = (count: number): Trail | undefined =>
        replayed(walker, stages[at - 1]!, stages.slice(at + count), arrives, MOST_FOLLOWERS);
      const withoutItsUndoing = (): Trail | undefined => {
        const { subject } = stages[at]!.turn!.move;
        const next = subject < 0 ? -1 : stages.findIndex(({ turn }, i) => i > at && turn!.move.subject === subject);
        return next < 0
          ? undefined
          : replayed(walker, stages[at - 1]!, stages.toSpliced(next, 1).slice(at + 1), arrives);
      };
      const shorter = at < stages.length ? (without(1) ?? without(2) ?? withoutItsUndoing()) : undefined;
      if (shorter) [best, stages] = [shorter, stagesOf(shorter)];
      yield;
    }
    if (best.length < length) yield best;
  }
}
