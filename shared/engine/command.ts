import type { Verb } from '../format/words.ts';

/** Stands for a noun that names nothing in reach. */
export const NOT_HERE = -1;

/** A line that takes a turn, with its nouns resolved. */
export interface Command {
  verb: Verb | 'action' | 'blockedAction';
  /** The thing acted on, or the action's position. */
  subject: number;
  /** For `put` the container, for `give` the NPC. */
  target: number;
  /** For `give`, the receiving player, or -1. */
  receiver: number;
  /** For `go` the exit's key, for `ask` the topic. */
  words: string;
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
