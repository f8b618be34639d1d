import type { PartName } from '../../format/parts.ts';
import type { MessageId } from '../../messages/message.ts';
import type { Command } from '../../program/command.ts';
import type { Layout } from '../../program/layout.ts';
import type { Statement } from '../../program/nodes.ts';
import type { Guard, Item, Npc, Program, Thing } from '../../program/program.ts';

/** What a verb's noun must be. The parser prefers such a thing, moves are listed only for such, and any other is refused. */
export interface Role<Fit extends Thing = Thing> {
  /** Absent where either will do. */
  kind?: Thing['kind'];
  fits(thing: Thing): thing is Fit;
  /** The refusal of a thing that doesn't fit. */
  misfit: MessageId;
  /** Whether it must be in the player's hands, or must not. */
  held?: boolean;
}

const isItem = (thing: Thing): thing is Item => thing.kind === 'item';
const item: Role<Item> = { kind: 'item', fits: isItem, misfit: 'thing.notHandled' };

export function itemsOfType(type: Item['type'], misfit: MessageId): Role<Item> {
  return { kind: 'item', fits: (thing): thing is Item => isItem(thing) && thing.type === type, misfit };
}

export const ROLES = {
  anything: { fits: (_): _ is Thing => true, misfit: 'thing.notHere' } as Role,
  item,
  loose: { ...item, held: false },
  held: { ...item, held: true },
  npc: { kind: 'npc', fits: (thing) => thing.kind === 'npc', misfit: 'thing.notAPerson' } as Role<Npc>,
};

/** What follows a verb's first noun. */
export interface Second {
  /** The words between the two. The first is the one that is written. */
  joiners: string[];
  /** The line may leave the joiner out. */
  needsNoJoiner?: boolean;
  /** A topic is one of the first noun's. */
  is: Role | 'topic';
  /** The refusal where it names nothing. */
  absent?: MessageId;
  /** It may be another player in the room. */
  orPlayer?: boolean;
}

/** A command whose nouns fit their roles. */
export interface Use<Fit> extends Omit<Command, 'verb'> {
  program: Program;
  layout: Layout;
  thing: Fit;
  room: number;
}

export const HELP_GROUPS = ['move', 'see', 'things', 'people', 'time'] as const;

/** One verb, whole. The parser, help, completion, the buttons, the debugger, the bots and the solver all work from this. */
export interface Verb<Fit extends Thing = Thing> {
  name: string;
  /** How a line begins, where that is more than its name. */
  written?: string;
  /** One or two words that are read as its name wherever they begin a line, an exit's label or an action's phrase. */
  synonyms?: string[];
  /** Looser ways to say it, tried once no action has the line. The first group must name something in reach. */
  rewordings?: RegExp[];
  /** Absent for a verb that stands alone. */
  noun?: Role<Fit> | 'exit';
  second?: Second;
  /** The answer where its noun is left out. */
  question?: MessageId;
  help: { group: (typeof HELP_GROUPS)[number]; usage: MessageId };
  /** How `help` shows the line that does it to everything. Only a verb that has this takes "all". */
  all?: { usage: MessageId; nothing: MessageId };
  /** It leaves its noun behind, which seldom gets anyone anywhere. */
  setsDown?: boolean;
  /** Its place among a thing's buttons. By default the last. */
  button?: number;
  /** Whether a thing that fits gets that button. By default each does. */
  isOffered?(thing: Fit): boolean;
  /** Declares the variables that it needs for an item. No more can be added once a game is under way. */
  declare?(item: Item, layout: Layout): void;
  lower(use: Use<Fit>): { guards?: Guard[]; body: Statement[] };
}

export function defineVerb<Fit extends Thing = Thing>(verb: Verb<Fit>): Verb {
  return verb as unknown as Verb;
}

/** A verb of an optional part, which reads its lines and carries them out itself. */
export interface PartVerb {
  name: string;
  part: PartName;
  /** Unlike a core verb's, they yield to an action or an exit that has the same word. */
  synonyms?: string[];
}
