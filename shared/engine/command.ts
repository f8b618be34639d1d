import type { Verb } from '../format/words.ts';
import type { Run } from './compiled.ts';

/** Stands for a noun that names nothing in reach. */
export const NOT_HERE = -1;

/** A line that takes a turn, with its nouns resolved. */
export interface Command {
  verb: Verb | 'action' | 'blockedAction' | 'part';
  /** The thing acted on, or the action's position. */
  subject: number;
  /** For `put` the container, for `give` the NPC. */
  target: number;
  /** For `give`, the receiving player, or -1. */
  receiver: number;
  /** For `go` the exit's key, for `ask` the topic, for an optional part's command its verb, and otherwise a noun that names nothing. */
  words: string;
  /** Carries out an optional part's command. */
  act?: Run;
}

export function command(
  verb: Command['verb'],
  subject = NOT_HERE,
  target = NOT_HERE,
  words = '',
  receiver = -1,
): Command {
  return { verb, subject, target, receiver, words };
}

export function partCommand(verb: string, act: Run, subject = NOT_HERE): Command {
  return { ...command('part', subject, NOT_HERE, verb), act };
}
