import { isAction, NOT_HERE } from './command.ts';
import type { Operator, Program, Routine } from './program.ts';

/** All of a program's routines but its operators. */
export function routinesOf({ rooms, walks, scenes, triggers, routines, partRoutines }: Program): Routine[] {
  return [
    ...rooms.flatMap(({ onEnter, instead }) => [onEnter, ...instead]),
    ...walks,
    ...(scenes
      ? [scenes.opening, scenes.leaving, ...scenes.starts, ...scenes.lists.map(({ fallback }) => fallback)]
      : []),
    ...triggers,
    ...routines,
    ...partRoutines,
  ];
}

/** The things that a command's line may name. */
export function nounsOf({ actions }: Program, command: Operator['command']): number[] {
  return isAction(command)
    ? actions[command.subject]!.phrases.flatMap(({ things }) => things)
    : [command.subject, command.target].filter((thing) => thing !== NOT_HERE);
}
