import type { PartName, PartTypes } from '../../format/parts.ts';
import type { Message } from '../../messages/message.ts';
import type { Command } from '../../program/command.ts';
import type { Finish } from '../../program/nodes.ts';
import type { CompiledWorld, Run } from './compiled.ts';
import type { FinaleSection, RoomEvent } from './events.ts';
import type { Machine } from './machine.ts';
import type { Nouns, Parsed } from './nouns.ts';

export type PartViews = { [Name in PartName]?: PartTypes[Name]['view'] };
export type OpenViews = { [Name in PartName]?: PartTypes[Name]['openView'] };
export type PartReports = { [Name in PartName]?: PartTypes[Name]['report'] };

/** An optional part of the rules, compiled for one world. Its state lies in the machine's slots, like all other. */
export interface Part<Name extends PartName = PartName> {
  readonly name: Name;
  /** Its entries, compiled. Only the part itself reads them. */
  readonly rules: PartTypes[Name]['rules'];
  /** Its lines of `help`. */
  readonly help: Message;
  /** Its screen plays sounds of its own. */
  readonly hasSounds?: boolean;
  /** Players can't walk, so `help` leaves `go` out. */
  readonly movesPlayers?: boolean;
  /**
   * All the ways in which it finishes players with no effect. To give the list, even an empty one, is to promise the solver that it
   * otherwise acts on the rest of the world only through its effects and the entries that it names. Without it, nothing is proved.
   */
  readonly finishes?: readonly { finish: Finish; title: string }[];
  /** On turn 0, before anyone arrives. */
  begin?(machine: Machine): void;
  /** The answer to a line that takes no turn and works for anyone at any time. */
  answer?(machine: Machine, seat: number, words: string[]): Message | undefined;
  /** What a line does that comes from the host, not from a player. It takes no turn, but is part of the playthrough. */
  aside?(words: string[]): Run | undefined;
  /** For the part that keeps the turns: the minutes that the host has told of. Null where no rule asks for them. */
  minutes?(machine: Machine): number | null;
  /** Tried after the author's actions and exits, and before the built-in verbs. */
  parse?(machine: Machine, seat: number, words: string[], nouns: Nouns): Parsed | undefined;
  /** Wraps the player's command, which `proceed` carries out. `replaced`: an `instead` will run in its place. */
  command?(machine: Machine, seat: number, command: Command, proceed: () => void, replaced: boolean): void;
  /** For the part that keeps the turns: tells of an arrival, in place of the room's text and what bystanders see. */
  tellArrival?(machine: Machine, seat: number, from: number): void;
  /** Has the last word on what a player sees of a room. */
  reviewRoom?(machine: Machine, seat: number, view: RoomEvent): void;
  /** After the room's text and its `onEnter`, if the player is still there. */
  arrived?(machine: Machine, seat: number, from: number): void;
  /** After the quests and triggers have settled, and before the endings are tested. */
  settled?(machine: Machine): void;
  /**
   * For a part that says whose turn it is: after the endings, one step towards the next command. Each time that it
   * takes one, the world settles and the endings are tested again.
   */
  moveOn?(machine: Machine): boolean;
  /** Has the last word on an end screen. */
  retell?(machine: Machine, section: FinaleSection): void;
  /** Its own lines for a thing in reach. */
  commandsFor?(machine: Machine, seat: number, thing: number, noun: string): string[];
  /** One of those lines does all that this verb would do to the thing, so the verb is not offered as well. */
  standsInFor?(machine: Machine, verb: string, thing: number): boolean;
  /** All that this player may see of it, as plain JSON. */
  view(machine: Machine, seat: number, forAuthor: boolean): PartViews[Name];
  /** Its own lines that make sense now, for a player who may move and sees this. Those for a thing are `commandsFor` it. */
  linesOnOffer(view: PartTypes[Name]['view'], exits: readonly string[]): { label: string; line: string }[];
  /** Its key of `play --json`. */
  report(machine: Machine): PartReports[Name];
}

export function partRules<Name extends PartName>({ parts }: CompiledWorld, name: Name): PartTypes[Name]['rules'] {
  for (const part of parts) if (part.name === name) return (part as Part<Name>).rules;
  throw new Error(`This world has no ${name}.`);
}

export function partViews(machine: Machine, seat: number, forAuthor = false): PartViews {
  return Object.fromEntries(machine.world.parts.map((part) => [part.name, part.view(machine, seat, forAuthor)]));
}

export function partReports(machine: Machine): PartReports {
  return Object.fromEntries(machine.world.parts.map((part) => [part.name, part.report(machine)]));
}

/** What a line does, if it is one that only the host sends. */
export function asideIn({ parts }: CompiledWorld, words: string[]): Run | undefined {
  for (const part of parts) {
    const aside = part.aside?.(words);
    if (aside) return aside;
  }
  return undefined;
}

/** Null in a world that keeps no clock. */
export function minutesOf(machine: Machine): number | null {
  return machine.world.turnKeeper?.minutes?.(machine) ?? null;
}
