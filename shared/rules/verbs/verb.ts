import type { PartName } from '../../format/parts.ts';
import type { MessageId } from '../../messages/message.ts';
import { refusal } from '../../program/build.ts';
import type { Command } from '../../program/command.ts';
import type { Layout } from '../../program/layout.ts';
import type { Condition, Statement } from '../../program/nodes.ts';
import type { Guard, Item, Npc, Program, Thing } from '../../program/program.ts';

/** What a verb's noun must be. The parser prefers such a thing, moves are listed only for such, and any other is refused. */
export interface Role<Fit extends Thing = Thing> {
  /** Absent where either will do. */
  kind?: Thing['kind'];
  fits(thing: Thing): thing is Fit;
  /** The refusal of a thing that doesn't fit. */
  misfit: MessageId;
  /** Whether the player must have it, or must not hold it. */
  held?: boolean;
}

const isItem = (thing: Thing): thing is Item => thing.kind === 'item';
const item: Role<Item> = { kind: 'item', fits: isItem, misfit: 'thing.notHandled' };

export function itemsThat(fits: (item: Item) => unknown, misfit: MessageId): Role<Item> {
  return { kind: 'item', fits: (thing): thing is Item => isItem(thing) && !!fits(thing), misfit };
}

export function itemsOfType(type: Item['type'], misfit: MessageId): Role<Item> {
  return itemsThat((item) => item.type === type, misfit);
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
  /** A line may leave it out. One that has it then changes nothing, unless the pair `matters`. */
  optional?: { matters?(use: Pair): boolean; useless?: MessageId };
}

/** A command's two things, each with its number. */
export interface Pair {
  thing: Thing;
  other: Thing;
  subject: number;
  target: number;
}

/** A command whose nouns fit their roles. */
export interface Use<Fit> extends Omit<Command, 'verb'> {
  program: Program;
  layout: Layout;
  thing: Fit;
  room: number;
  /** What another verb does to a thing, with all that the author has written for that. */
  implied(verb: string, subject: number): Statement[];
}

export const HELP_GROUPS = ['move', 'see', 'things', 'people', 'time'] as const;

/** One verb, whole. The parser, help, completion, the buttons, the debugger, the bots and the solver all work from this. */
export interface Verb<Fit extends Thing = Thing> {
  name: string;
  /** How a line begins, where that is more than its name. */
  written?: string;
  /**
   * In format 2, the ways to type it. `|` parts the choices for one word. `NOUN` and `SECOND` are its things, and `SOURCE` is
   * where the first lies. `TOPIC`, `EXIT` and `TEXT` are what they say.
   */
  grammar: string[];
  /** More ways, which are no true synonyms. They count where the author has no use for their first word, or answers them. */
  loosely?: string[];
  /** In format 1: one or two words that are read as its name wherever they begin a line, an exit's label or an action's phrase. */
  synonyms?: string[];
  /** In format 1: looser ways to say it, tried once no action has the line. The first group must name something in reach. */
  rewordings?: RegExp[];
  /** Absent for a verb that stands alone. */
  noun?: Role<Fit> | 'exit';
  second?: Second;
  /** The answer where its noun is left out. */
  question?: MessageId;
  /** Its reply where the noun may be left out, and is. */
  alone?: MessageId;
  /** Its reply to "me". */
  oneself?: MessageId;
  /** Done to a room's detail, it shows that. */
  showsDetails?: boolean;
  /** By itself it changes nothing. It is there for `on` to answer. */
  isIdle?: boolean;
  /** Its noun must be had even for an answer of the author's. */
  mustHave?: boolean;
  /** Where no answer of the author's is for it: the labels of the exits that it takes by itself. With "door", also the exit of a door that it is done to. */
  leadsOut?: string[];
  /** For a verb that is one of the world's actions: its position, and the numbers that stand for all that may be typed. */
  own?: { action: number; numbers: string[]; areAll: boolean };
  /** Without this, `help` only names it. */
  help?: { group: (typeof HELP_GROUPS)[number]; usage: MessageId };
  /** How `help` shows the line that does it to everything. Only a verb that has this takes "all". */
  all?: { usage?: MessageId; nothing: MessageId; held: boolean };
  /** It leaves its noun behind, which seldom gets anyone anywhere. */
  setsDown?: boolean;
  /** Its place among a thing's buttons. By default the last. */
  button?: number;
  /** Whether a thing that fits gets that button. By default each does. */
  isOffered?(thing: Fit): boolean;
  /** For a verb that has an opposite: when it is this one that a thing's buttons show. */
  suits?(thing: Fit, layout: Layout): Condition;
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

export function roleOf({ noun }: Verb): Role | undefined {
  return typeof noun === 'object' ? noun : undefined;
}

/** The role of a verb's second noun, where that is a thing. */
export function secondRoleOf({ second }: Verb): Role | undefined {
  return typeof second?.is === 'object' ? second.is : undefined;
}

/** A guard whose refusal is one of the game's own replies. */
export function guard(holds: Condition, refused: Statement, because?: string): Guard {
  return { holds, refusal: [refusal(null, [refused])], because };
}

/** Marks a command as failed, where what it implied has said why. */
export const FAILED = [refusal(null, [])];
