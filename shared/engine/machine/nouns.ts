import { type ArgumentsOf, type Message, type MessageId, message } from '../../messages/message.ts';
import type { Command } from '../../program/command.ts';
import type { ROLES, Role } from '../../rules/verbs/verb.ts';

/** A line that takes no turn, and what the player is told. */
export class NoTurn<Id extends MessageId = MessageId> {
  readonly message: Message;

  constructor(id: Id, ...args: ArgumentsOf<Id>) {
    this.message = message(id, ...args);
  }
}

export type Parsed = Command | NoTurn;

/** An optional part's refusal of a line that is not for it after all. In format 2, the core's verb of that name then has it. */
export class NotThePartsLine<Id extends MessageId = MessageId> extends NoTurn<Id> {}

/** Finds the things that the nouns of one line name. */
export interface Nouns {
  /** The thing that a noun names, `NOT_HERE`, or the question that the game must ask. */
  find(words: string[], wanted: Role | keyof typeof ROLES): number | NoTurn;
}
