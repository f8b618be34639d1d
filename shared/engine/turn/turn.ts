import { message } from '../../messages/message.ts';
import type { Command } from '../../program/command.ts';
import { covers } from '../../rules/operators.ts';
import type { CompiledRoom } from '../machine/compiled.ts';
import type { Machine } from '../machine/machine.ts';
import { seedState } from '../machine/random.ts';
import { arrive, EndlessTurn } from './arrival.ts';
import { resolveEndings } from './endings.ts';
import { perform } from './perform.ts';
import { fallBack, startScenes } from './scenes.ts';
import { rearmTriggers, settle } from './settle.ts';

const MOST_STEPS_BETWEEN_COMMANDS = 1000;

type Replacement = CompiledRoom['instead'][number];

/** The `instead` that takes a command's place. */
export function replacementFor(
  machine: Machine,
  seat: number,
  command: Command,
  room = machine.roomOf(seat),
): Replacement | undefined {
  const { rooms, program } = machine.world;
  for (const each of rooms[room]!.instead)
    if (covers(each.rule, program, command) && each.when(machine, seat)) return each;
  return undefined;
}

function carryOut(machine: Machine, seat: number, command: Command, replacement: Replacement | undefined): void {
  if (replacement) {
    machine.hasFailed = true;
    replacement.run(machine, seat);
  } else perform(machine, seat, command);
}

/** Each optional part stands around those after it, and the last around the command itself. */
function carryOutInParts(machine: Machine, seat: number, command: Command, replacement: Replacement | undefined): void {
  const outermost = machine.world.parts.reduceRight(
    (proceed, part) =>
      part.command ? () => part.command!(machine, seat, command, proceed, replacement !== undefined) : proceed,
    () => carryOut(machine, seat, command, replacement),
  );
  outermost();
}

function runCommand(machine: Machine, seat: number, command: Command): void {
  if (command.verb !== 'choice') machine.world.scenes?.leave(machine, seat);
  (machine.world.parts.length > 0 ? carryOutInParts : carryOut)(
    machine,
    seat,
    command,
    replacementFor(machine, seat, command),
  );
  startScenes(machine);
  for (const walk of machine.world.walks) walk(machine, seat);
}

function passPlay(machine: Machine, from: number): void {
  const { seats, nextSeat } = machine.layout;
  if (!machine.world.rotates || machine.isOver) return;
  let seat = from % seats;
  while (!machine.isPlaying(seat)) seat = (seat + 1) % seats;
  machine.set(nextSeat.slot, seat);
}

function settleAndResolve(machine: Machine): void {
  const { playing } = machine;
  startScenes(machine);
  do {
    settle(machine);
    for (const part of machine.world.parts) part.settled?.(machine);
  } while (fallBack(machine));
  resolveEndings(machine);
  // With one player fewer, another's list may have nothing on offer.
  if (machine.playing !== playing && fallBack(machine)) settleAndResolve(machine);
}

/** All of a turn after its command: quests and triggers, endings, and the passing of play. */
function conclude(machine: Machine, nextSeat: number): void {
  settleAndResolve(machine);
  const { turnKeeper } = machine.world;
  if (!turnKeeper) passPlay(machine, nextSeat);
  for (let steps = 1; turnKeeper && !machine.isOver; steps++) {
    machine.finishes.clear();
    if (!turnKeeper.moveOn!(machine)) return;
    if (steps === MOST_STEPS_BETWEEN_COMMANDS) throw new EndlessTurn(message('endless.passing'));
    settleAndResolve(machine);
  }
}

/** Runs a whole turn. If it would never end, it is taken back to `mark`, and an `EndlessTurn` is thrown. */
export function runTurn(
  machine: Machine,
  mark: number,
  seat: number,
  firstStep: Command | (() => void),
  nextSeat: number,
): void {
  const shown = machine.events?.length ?? 0;
  try {
    if (typeof firstStep === 'function') firstStep();
    else runCommand(machine, seat, firstStep);
    conclude(machine, nextSeat);
  } catch (error) {
    machine.rollBack(mark);
    machine.agenda.wakeAll();
    machine.events?.splice(shown);
    // Thousands of quests that each complete the next run out of stack.
    throw error instanceof RangeError ? new EndlessTurn(message('endless.effects')) : error;
  } finally {
    machine.arrivalCount = 0;
    while (machine.startedScenes.length) machine.startedScenes.pop();
    if (machine.finishes.size) machine.finishes.clear();
    rearmTriggers(machine);
  }
}

/** Begins a game afresh, on a new machine or one that has been played. */
export function runTurnZero(machine: Machine, seed: number): void {
  machine.rollBack(0);
  machine.agenda.wakeAll();
  machine.set(machine.layout.random.slot, seedState(seed));
  const shuffles = machine.layout.find('shown', 'seed');
  if (shuffles) machine.set(shuffles.slot, seedState(seed));
  const start = machine.roomOf(0);
  const arriveAll = (): void => {
    machine.tell(machine.world.welcome, 0, machine.everySeat);
    for (const part of machine.world.parts) part.begin?.(machine);
    // Players who share a pawn arrive as one.
    for (const seat of new Set(machine.layout.workspaces)) arrive(machine, seat, start);
    for (const seat of machine.players.keys()) machine.world.scenes?.open(machine, seat);
  };
  runTurn(machine, 0, 0, arriveAll, 0);
}

/**
 * Starts the player's turn, and gives the journal's length before it. A line is parsed inside the turn, since an action's
 * `when` sees the new turn; if it turns out to take none, roll back to that mark.
 */
export function openTurn(machine: Machine, seat: number): number {
  const { layout, enteredSlots } = machine;
  const mark = machine.journal.length;
  machine.set(layout.turns.slot, machine.turns + 1);
  machine.set(layout.actor.slot, seat);
  while (enteredSlots.length) machine.set(enteredSlots.pop()!, 0);
  return mark;
}

/** Asks something as the player's next line would find things, and leaves no trace. */
export function inNextTurn<Answer>(machine: Machine, seat: number, ask: () => Answer): Answer {
  const mark = openTurn(machine, seat);
  const answer = ask();
  machine.rollBack(mark);
  return answer;
}

export function finishTurn(machine: Machine, mark: number, seat: number, command: Command): void {
  machine.observer?.turn(seat, command);
  runTurn(machine, mark, seat, command, seat + 1);
}
