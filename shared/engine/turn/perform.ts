import { say } from '../../program/build.ts';
import { type Command, command, NOT_HERE } from '../../program/command.ts';
import type { Exit } from '../../program/program.ts';
import { isClear } from '../../rules/verbs/going.ts';
import type { Run, Test } from '../machine/compiled.ts';
import type { Machine } from '../machine/machine.ts';
import { whyNotFound } from '../parser/common/not-found.ts';
import { show } from '../text/narration.ts';

/** A command that an optional part has read, and carries out itself. */
export interface PartCommand extends Command {
  act: Run;
  /** The line that gives it whatever the world's words are, where the typed one may have used them. */
  byIds?: string;
}

export function partCommand(verb: string, act: Run, subject = NOT_HERE): PartCommand {
  return { verb: 'part', subject, target: NOT_HERE, receiver: -1, words: verb, act, byIds: undefined };
}

/** Notes what its nouns are by id. */
export function keptWith(given: PartCommand, ...nouns: string[]): PartCommand {
  given.byIds = [given.words, ...nouns].join(' ');
  return given;
}

/** Carries out a command that no `instead` replaced. */
export function perform(machine: Machine, seat: number, given: Command): void {
  const run =
    given.verb === 'part' ? (given as PartCommand).act : machine.world.operators.of(given, machine.roomOf(seat))?.run;
  if (run) run(machine, seat);
  else {
    machine.observer?.step('refusal', null, seat);
    if (machine.events) show(machine, 'reply', 1 << seat, whyNotFound(machine, seat, given));
  }
}

/** One way of an exit, for a part that moves players itself. `pass` shows its text and runs its effects. */
interface Way {
  to: number;
  door: number;
  when: Test;
  isClear: Test;
  pass: Run;
}

const compiledWays = new WeakMap<Exit, Way[]>();

/**
 * The way that `go` would take now, if it leads anywhere and no door is shut across it.
 * @param opens A shut door is first opened, as by `go`.
 */
export function wayThrough(machine: Machine, seat: number, exit: Exit, opens = false): Way | undefined {
  const { closures } = machine.world;
  if (!compiledWays.has(exit))
    compiledWays.set(
      exit,
      exit.ways.map(({ to, when, text, effects, door }) => ({
        to,
        door,
        isClear: closures.test(isClear(machine.world.program, door)),
        when: closures.test(when),
        pass: closures.run([say(text), ...effects]),
      })),
    );
  const way = compiledWays.get(exit)!.find(({ when }) => when(machine, seat));
  if (opens && way && way.to >= 0 && !way.isClear(machine, seat)) perform(machine, seat, command('open', way.door));
  return way && way.to >= 0 && way.isClear(machine, seat) ? way : undefined;
}
