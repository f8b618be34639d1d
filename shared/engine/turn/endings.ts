import type { Outcome } from '../../format/fields.ts';
import type { Finish } from '../../program/nodes.ts';
import { OUTCOMES } from '../../program/variable.ts';
import { firstSeatOf, type Machine, seatsOf } from '../machine/machine.ts';
import { finaleOf } from '../text/finale.ts';

function finishSeats(machine: Machine, seats: number, outcome: Outcome, ending: number): void {
  const { layout } = machine;
  const stored = OUTCOMES.indexOf(outcome);
  for (let left = seats; left !== 0; left &= left - 1) {
    const seat = firstSeatOf(left);
    machine.set(layout.outcome.slot + seat, stored);
    machine.set(layout.ending.slot + seat, ending);
    machine.set(layout.playersLeft.slot, machine.get(layout.playersLeft) - 1);
  }
  machine.set(layout.playing.slot, machine.playing & ~seats);
}

function endGame(machine: Machine, outcome: number, ending: number): void {
  machine.set(machine.layout.gameOutcome.slot, outcome);
  machine.set(machine.layout.gameEnding.slot, ending);
}

/** A game is won or lost by whole workspaces, whichever of their players brought it about. */
function withTeammates(machine: Machine, seats: number): number {
  const { workspaces, twins } = machine.layout;
  if (twins.size === 0) return seats;
  return machine.seatsWhere((_, seat) => seatsOf(seats).some((other) => workspaces[other] === workspaces[seat]));
}

function applyFinish(machine: Machine, finish: Finish, satisfying: number): void {
  const own = satisfying & machine.playing;
  const seats = finish.endsGame ? withTeammates(machine, own) : own;
  if (seats === 0) return;
  machine.observer?.step('finish', finish.address, firstSeatOf(seats));
  machine.finishing(finish, seats);
  finishSeats(machine, seats, finish.outcome, finish.ending);
  if (finish.endsGame) {
    finishSeats(machine, machine.playing, finish.othersOutcome, -1);
    endGame(machine, OUTCOMES.indexOf(finish.outcome), finish.ending);
  } else if (machine.isOver) {
    const { outcome, ending } = machine.layout;
    const shared = (variable: typeof outcome, otherwise: number): number =>
      machine.players.every((_, seat) => machine.get(variable, seat) === machine.get(variable))
        ? machine.get(variable)
        : otherwise;
    endGame(machine, shared(outcome, OUTCOMES.indexOf('ended')), shared(ending, -1));
  }
}

/** Ends the game or finishes players: first by the terminal effects of this turn, then by the endings that hold. */
export function resolveEndings(machine: Machine): void {
  const { agenda, world, finishes } = machine;
  const playingBefore = machine.playing;
  if (finishes.size) for (const [finish, seats] of finishes) applyFinish(machine, finish, seats);

  const first = world.triggers.length;
  const end = first + world.endings.length;
  for (let rule = agenda.take(first, end); rule < end && !machine.isOver; rule = agenda.take(rule + 1, end)) {
    const { when, eachPlayer, finish } = world.endings[rule - first]!;
    if (!when) continue;
    const seat = machine.firstSeatWhere(when);
    machine.observer?.step('ending', finish.address, seat);
    if (seat >= 0) applyFinish(machine, finish, eachPlayer ? machine.seatsWhere(when) : machine.playing);
  }
  if (machine.playing !== playingBefore) machine.events?.push(finaleOf(machine, playingBefore & ~machine.playing));
}
