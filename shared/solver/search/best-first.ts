import type { Command } from '../../program/command.ts';
import { forEachStatement } from '../../program/footprint.ts';
import type { Condition } from '../../program/nodes.ts';
import type { RelaxedWorld } from '../relaxation/relaxed-world.ts';
import { isDropping } from '../state-space/moves.ts';
import type { Route } from '../state-space/route.ts';
import type { Space } from '../state-space/space.ts';
import { IntList, type Memory, StateStore } from '../state-space/state-store.ts';
import { BucketQueue } from './queue.ts';

/** What a state is set back by, in turns: for each thing dropped idly on its way, and for showing nothing new. */
const DROP_PENALTY = 12;
const STALE_PENALTY = 25;
/** One expansion in so many tries the idle drops of a state. */
const DROP_EVERY = 8;

/** The items that some rule may want put down. */
function worthDropping({ slice: { operators, conditions, program } }: Space): Set<number> {
  const wanted = new Set<number>();
  for (const { command, body } of operators.filter((operator) => isDropping(operator.command)))
    forEachStatement(body, ({ op }) => void (op === 'first' || op === 'move' || wanted.add(command.subject)));
  const note = (condition: Condition, holds: boolean, isWritten: boolean): void => {
    if (
      condition.op === 'at' &&
      isWritten &&
      program.things[condition.thing]!.kind === 'item' &&
      holds !== (condition.place === 'hands')
    )
      wanted.add(condition.thing);
    for (const inner of 'of' in condition ? [condition.of].flat() : [])
      note(inner, holds !== (condition.op === 'not'), isWritten || condition.op === 'written');
  };
  for (const condition of conditions) note(condition, true, false);
  return wanted;
}

/**
 * Best-first search, by the length of a relaxed plan. Among states that look alike, those that bring a value not seen before
 * at that distance go first, which carries it across plateaus such as a long walk back. It yields often, and gives a route or,
 * having run out of states, null.
 */
export function* bestFirstSearch(
  space: Space,
  relaxed: RelaxedWorld | undefined,
  goal: string,
  memory: Memory,
): Generator<void, Route | null> {
  const { machine } = space;
  const target = relaxed?.graph.find(`goal ${goal}`) ?? -1;
  const store = new StateStore(space.packing.words, memory);
  const drops = new IntList(memory);
  const [open, undropped] = [new BucketQueue(), new BucketQueue()];
  const seen: Set<number>[] = [];
  const worth = worthDropping(space);
  const isIdle = (move: Command): boolean => isDropping(move) && !worth.has(move.subject);
  let parent = -1;
  let route: Route | undefined;

  const isNew = (distance: number): boolean => {
    const { journal, values } = machine;
    seen[distance] ??= new Set();
    const before = seen[distance].size;
    for (let i = 0; i < journal.length; i += 2) {
      const slot = journal[i]!;
      if (space.packing.has(slot) && slot !== machine.layout.random.slot && before < 1e6)
        seen[distance].add(slot + values[slot]! * 2 ** 20);
    }
    return seen[distance].size > before;
  };
  const visit = (_seat: number, move: Command): boolean => {
    if (space.reached().includes(goal)) route = { space, states: store.pathTo(parent), goal };
    const id = store.count;
    if (route || machine.isOver || store.add(space.child, parent) !== id) return route !== undefined;
    drops.push((drops.items[parent] ?? 0) + Number(isIdle(move)));
    relaxed?.evaluate(machine, target);
    if (relaxed && !relaxed.graph.isReached(target)) return false;
    const distance = Math.min(relaxed?.graph.planLength(target) ?? 0, 100_000);
    open.push(id, distance + Math.min(drops.items[id]!, 100) * DROP_PENALTY + (isNew(distance) ? 0 : STALE_PENALTY));
    return false;
  };

  try {
    space.begin(visit);
    for (let round = 1; !route && open.size + undropped.size > 0; round++) {
      const dropping = undropped.size > 0 && (open.size === 0 || round % DROP_EVERY === 0);
      const { id, priority } = (dropping ? undropped : open).pop();
      if (!dropping) undropped.push(id, priority);
      parent = id;
      space.load(store.data.items, id * store.words);
      let tried = 0;
      // Only a few at a time: a player with fifty keys would otherwise spend the whole search dropping them.
      space.expand(
        visit,
        (move) => isIdle(move) === dropping && (!dropping || open.size === 0 || (++tried + round) % 8 < 2 || tried < 3),
      );
      yield;
    }
    return route ?? null;
  } finally {
    store.free();
    drops.free();
  }
}
