import { ExtensionPoint } from '../format/extension-point.ts';
import type { PartName, PartTypes } from '../format/parts.ts';
import type { Variant } from '../format/variant.ts';
import type { World } from '../format/world.ts';
import type { Message } from '../messages/message.ts';
import type { Command } from '../program/command.ts';
import type { Finish } from '../program/nodes.ts';
import type { PartVerb } from '../rules/verbs/verb.ts';
import type { CompiledWorld, Run } from './compiled.ts';
import type { FinaleSection, RoomEvent } from './events.ts';
import type { Machine } from './machine.ts';
import type { Nouns } from './nouns.ts';
import type { Parsed } from './parser.ts';
import type { RuleCompiler } from './rule-compiler.ts';
import type { VariantFault } from './variant.ts';

export type PartViews = { [Name in PartName]?: PartTypes[Name]['view'] };
export type OpenViews = { [Name in PartName]?: PartTypes[Name]['openView'] };
export type PartReports = { [Name in PartName]?: PartTypes[Name]['report'] };

/** What the engine needs of an optional part before it has a compiled world. */
export interface PartPlay {
  verbs: readonly PartVerb[];
  compile(compiler: RuleCompiler): Part;
  /** It is also asked in a world without the part, to refuse what only the part could honour. */
  variantFault?(world: World, variant: Variant): VariantFault | undefined;
  withVariant?(world: World, variant: Variant): World;
  /** What a screen may show to anyone, under the part's name. */
  openView?(machine: Machine): OpenViews;
}

export const partPlay = new ExtensionPoint<PartPlay>('installForPlay');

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
  /** Stands around step 1 of a turn, which `proceed` runs. `replaced`: that will be an `instead`. */
  command?(machine: Machine, seat: number, command: Command, proceed: () => void, replaced: boolean): void;
  /** For the part that keeps the turns: tells of an arrival, in place of the room's text and what bystanders see. */
  tellArrival?(machine: Machine, seat: number, from: number): void;
  /** Has the last word on what a player sees of a room. */
  reviewRoom?(machine: Machine, seat: number, view: RoomEvent): void;
  /** After the room's text and its `onEnter`, if the player is still there. */
  arrived?(machine: Machine, seat: number, from: number): void;
  /** Between steps 2 and 3 of a turn. */
  settled?(machine: Machine): void;
  /**
   * For a part that says whose turn it is: after step 3, one step towards the next command. While it takes one, steps 2
   * and 3 run again.
   */
  moveOn?(machine: Machine): boolean;
  /** Has the last word on an end screen. */
  retell?(machine: Machine, section: FinaleSection): void;
  /** Its own lines for a thing in reach. */
  commandsFor?(machine: Machine, seat: number, thing: number, noun: string): string[];
  /** All that this player may see of it, as plain JSON. */
  view(machine: Machine, seat: number, forAuthor: boolean): PartViews[Name];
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

export function openViews(machine: Machine): OpenViews {
  return Object.assign({}, ...machine.world.parts.map(({ name }) => partPlay.byPart[name].openView?.(machine)));
}
