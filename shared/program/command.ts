/** Stands for a noun that names nothing in reach. */
export const NOT_HERE = -1;

/** A line that takes a turn, with its nouns resolved. These are an operator's parameters. */
export interface Command {
  /** A verb's name; `action`, or `blockedAction` where its `when` fails; or `part`. */
  verb: string;
  /** The thing acted on, or the action's position. */
  subject: number;
  /** The second thing. */
  target: number;
  /** The player who stands in place of a second thing, or -1. */
  receiver: number;
  /** An exit's key, a topic's key, an optional part's verb, a noun that names nothing, a number, `me`, or a room's detail. */
  words: string;
}

export function command(verb: string, subject = NOT_HERE, target = NOT_HERE, words = '', receiver = -1): Command {
  return { verb, subject, target, receiver, words };
}

export function isAction({ verb }: Command): boolean {
  return verb === 'action' || verb === 'blockedAction';
}

/** The `words` of a command that players do to themselves. */
export const ONESELF = 'me';

/** The `words` of a command that is done to a room's detail. */
export function detailWords(room: number, detail: number): string {
  return `detail ${room} ${detail}`;
}

export function detailIn(words: string): [room: number, detail: number] | undefined {
  const [head, room, detail] = words.split(' ');
  return head === 'detail' ? [Number(room), Number(detail)] : undefined;
}
