// Breadth first through every state. If it gets through, that settles everything.

import { DeadStates } from '../dead-ends/graph-dead-ends.ts';
import { rangesIn } from '../model/ranges.ts';
import type { DeadEndKind } from '../model/solution.ts';
import type { TrapName } from '../model/trap-names.ts';
import { BreadthFirst, ENDS, WINS } from '../search/breadth-first.ts';
import { isDropping } from '../state-space/moves.ts';
import { lengthOf, type Turn, turnsOf } from '../state-space/route.ts';
import { Namer } from '../traps/namer.ts';
import { MOST_DEAD_ENDS } from '../verdicts/findings.ts';
import type { Solving } from './solving.ts';

const TURNS_A_SPELL = 1000;
/** They are slow, as each command is compiled, and often show already that there are too many states. */
const FIRST_TURNS = 150;
/** Of each trap, so many ways are tried for a seed that replays one. */
const MOST_WITNESSES = 4;

function* listTraps({ checker, findings, space, names }: Solving, dead: DeadStates): Generator<void> {
  const namer = new Namer(space, names);
  const witnesses = new Map<string, number>();
  for (const mayDrop of [false, true]) {
    for (const { isDead, state, route } of dead.brink(mayDrop)) {
      if (isDead) continue;
      const fatal: { turn: Omit<Turn, 'room'>; name: TrapName; state: Int32Array }[] = [];
      namer.expand(state, (seat, move, name) => {
        if (!namer.space.machine.isOver && dead.isDead(namer.space.child))
          fatal.push({ turn: { seat, move }, name: name(), state: namer.space.child.slice() });
      });
      for (const { turn, name, state: after } of fatal.sort((a, b) => names.clearestFirst(a.turn.move, b.turn.move))) {
        const isHurried = !name.isTimer && fatal.some((other) => other.name.isTimer && other.turn.seat === turn.seat);
        if (isHurried || (!mayDrop && isDropping(turn.move))) continue;
        const count = witnesses.get(name.key) ?? 0;
        witnesses.set(name.key, count + 1);
        const known = findings.traps.get(name.key);
        if ((known && (mayDrop || !known.byDropping)) || count >= MOST_WITNESSES) continue;
        const before = route();
        const turns = turnsOf(before);
        space.load(state);
        checker.offerTrap(name, {
          space,
          states: [...before.states, after],
          turns: [...turns, { ...turn, room: space.machine.roomOf(turn.seat) }],
        });
      }
      yield;
    }
  }
  findings.everyTrap = [...witnesses.keys()];
}

function* readDeadEnds(solving: Solving, search: BreadthFirst, kind: DeadEndKind): Generator<void> {
  const { checker, findings, memory } = solving;
  const verdict = findings.deadEnds[kind];
  if (verdict.none || !search.complete || (kind === 'unwinnable' && !findings.canBeWon)) return;
  const dead = new DeadStates(search, kind === 'unwinnable' ? WINS : ENDS, memory);
  try {
    verdict.none = dead.count === 0;
    if (verdict.none) return;
    // What another method proved may be a late state of a game that was lost long before.
    verdict.found.clear();
    for (const mayDrop of [false, true]) {
      let count = 0;
      for (const { isDead, route } of dead.brink(mayDrop)) {
        if (isDead) checker.offerDeadEnd(kind, route());
        if (isDead && ++count > 2 * MOST_DEAD_ENDS) break;
      }
      if (!mayDrop) verdict.onlyByDropping = count === 0;
    }
    if (kind === 'unwinnable') yield* listTraps(solving, dead);
  } finally {
    dead.free();
  }
}

/** Each state that is known is still to be searched. Where the turns are counted, most come again in each later turn. */
function leastTurnsOf({ space, store, expanded }: BreadthFirst): number {
  const { subject, slice, machine, packing, work } = space;
  const { turns } = machine.layout;
  const later = packing.has(turns.slot) ? rangesIn(subject, slice)(turns).max - machine.turns : 0;
  return (work / Math.max(1, expanded)) * (store.count + ((store.count - expanded) * later) / 2);
}

export function* searchEveryState(solving: Solving): Generator<void> {
  const { checker, findings, space, memory } = solving;
  const search = new BreadthFirst(space, memory, true);
  const offered = new Set<string>();
  try {
    do {
      search.run(Math.min(TURNS_A_SPELL, FIRST_TURNS + space.work));
      solving.leastTurns = leastTurnsOf(search);
      if (search.canBeWon) findings.canBeWon = true;
      for (const goal of [...search.goals.keys()].filter((id) => !offered.has(id))) {
        const route = search.routeTo(goal);
        offered.add(goal);
        if (!space.cutShort) findings.fewestTurns.set(goal, lengthOf(route));
        checker.offerRoute(route);
      }
      if (!search.done) yield;
    } while (!search.done);
    if (!search.complete) return;
    solving.isWhole = true;
    findings.canBeWon ||= search.canBeWon;
    for (const goal of findings.goals)
      if (!search.goals.has(goal.id)) solving.ruleOut(goal, search.outranked.get(goal.id) ?? []);
    for (const kind of ['stuck', 'unwinnable'] as const) yield* readDeadEnds(solving, search, kind);
  } finally {
    search.free();
  }
}
