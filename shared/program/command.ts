/** Stands for a noun that names nothing in reach. */
export const NOT_HERE = -1;

/** A line that takes a turn, with its nouns resolved. These are an operator's parameters. */
export interface Command {
  /** A verb's name; `action`, or `blockedAction` where its `when` fails; `choice`; or `part`. */
  verb: string;
  /** The thing acted on, or the action's position. */
  subject: number;
  /** The second thing. */
  target: number;
  /** The player who stands in place of a second thing, or -1. */
  receiver: number;
  /** An exit's key, a topic's key, an optional part's verb, a noun that names nothing, a number, `me`, a room's detail, or a choice's position. */
  words: string;
}

export function command(verb: string, subject = NOT_HERE, target = NOT_HERE, words = '', receiver = -1): Command {
  return { verb, subject, target, receiver, words };
}

/** The same for commands that are the same. */
export function commandKey({ verb, subject, target, receiver, words }: Command): string {
  return `${verb} ${subject} ${target} ${receiver} ${words}`;
}

export function isAction({ verb }: Command): boolean {
  return verb === 'action' || verb === 'blockedAction';
}

/** @param choice Its position among the program's choices. */
export function choosing(choice: number): Command {
  return command('choice', NOT_HERE, NOT_HERE, String(choice));
}

/** The position of the choice that a command makes, or -1. */
export function choiceMadeBy({ verb, words }: Command): number {
  return verb === 'choice' ? Number(words) : -1;
}

/** The `words` of a command that players do to themselves. */
export const ONESELF = 'me';

/** The `words` of a command that is done to a room's detail. */
export function detailWords(room: number, detail: number): string {
  return `detail ${room} ${detail}`;
}

export function detailIn(words: string): [room: number, detail: number] | undefined {
  const [, room, detail] = (words[0] === 'd' && /^detail (\d+) (\d+)$/.exec(words)) || [];
  return room ? [Number(room), Number(detail)] : undefined;
}
