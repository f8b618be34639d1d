import type { Rule } from '../format/fields.ts';
import type { Address } from '../format/kinds.ts';
import type { Command } from './command.ts';
import type { Layout } from './layout.ts';
import type { Condition, Finish, Prose, Statement } from './nodes.ts';
import type { Variable } from './variable.ts';

export interface Guard {
  holds: Condition;
  /** What happens in place of the body where it doesn't. */
  refusal: Statement[];
  /** For the debugger: what is wrong then, where the condition doesn't say. */
  because?: string;
  /** Where it fails because something of the author's answers in the verb's place: that, and when. */
  answer?: Pick<Answer, 'address' | 'when'>;
}

/** Statements that run if each guard holds. */
export interface Routine {
  address: Address;
  guards: Guard[];
  body: Statement[];
}

/** One thing that a player can do. */
export interface Operator extends Routine {
  command: Command;
  /** For an exit or an `instead`, the room that it is in. Otherwise -1. */
  room: number;
  /** What holds whenever the parser gives this command, so the engine doesn't test it again. */
  needs: Condition;
  /** The part of `needs` that is not about reach: that no action or exit takes the line, for one. */
  given: Condition;
  /** While this holds, it only shows something, and takes no turn. */
  free: Condition;
  /** It does nothing unless the player has its first thing. */
  needsHeld: boolean;
}

/** Runs while the world settles. A quest is a few of these: one to start it, one to fail it, and one for each stage. */
export interface Trigger extends Routine {
  when: Condition;
  /** It runs for each player that it holds for, and not just for the first. */
  eachPlayer: boolean;
  /** No guard keeps it from running again, so the engine holds it back until the next turn. */
  recurring: boolean;
}

/** Whatever the author wrote to answer a command: a reaction, a line of dialogue, an action, one way of an exit. */
export interface Answer {
  address: Address;
  when: Condition;
  text: Prose;
  effects: Statement[];
  blockedText: Prose;
  /** As it is written, where it speaks of the line's nouns. It is then lowered again for each command. */
  template?: Rule;
}

/** One entry of an `on`. */
export interface VerbAnswer extends Answer {
  /** As they are written. */
  verbs: string[];
  /** The line's other noun. */
  other: number | 'any' | undefined;
  continues: boolean;
}

/** How the game's own replies speak of a thing. */
export interface Naming {
  article: string | undefined;
  plural: boolean;
}

export interface Exit {
  label: string;
  /** The label in the players' language. */
  name: string;
  /** `to` is -1 for a refusal, and `door` where there is none. */
  ways: (Answer & { to: number; door: number; hidden: Condition })[];
}

/** A room's `instead`. The lists hold the names that `namesOf` gives a command. */
export type Replacement = Routine & { when: Condition; only: string[] | undefined; except: string[] };

export interface Room {
  id: string;
  name: Prose;
  description: Prose;
  dark: Condition | undefined;
  /** By `exitKey`. */
  exits: Map<string, Exit>;
  onEnter: Routine;
  instead: Replacement[];
  on: VerbAnswer[];
  details: { words: string[]; text: Prose }[];
}

export type Reaction = Answer & { block: boolean };

export interface Item extends Naming {
  kind: 'item';
  id: string;
  name: Prose;
  description: Prose;
  /** Its position among the world's items, which is the number of its first copy. */
  original: number;
  type: 'plain' | 'readable' | 'switchable' | 'container';
  portable: boolean;
  scenery: boolean;
  light: boolean;
  /** It leaves play when it is used. */
  isUsedUp: boolean;
  hasMedia: boolean;
  isOpen: Condition;
  /** For what opens and closes. `key` is -1 where it has none. */
  lid: { open: Variable; locked: Variable; key: number; hasLock: boolean } | undefined;
  surface: boolean;
  capacity: number | undefined;
  /** For what can be worn. */
  worn: Variable | undefined;
  on: VerbAnswer[];
  /** Using it; for a switchable item, switching it on. */
  use: Answer;
  switchOff: Answer | undefined;
  onTake: Reaction[];
  onDrop: Reaction[];
  onExamine: Reaction[];
}

export interface Npc extends Naming {
  kind: 'npc';
  id: string;
  name: Prose;
  description: Prose;
  dialogue: Answer[];
  /** The conversation that `talk` starts. */
  scene: string | undefined;
  /** `keys` are the topic's id, prompts and aliases, as the parser's words. */
  topics: (Answer & { id: string; keys: string[]; prompt: Prose; hidden: Condition })[];
  on: VerbAnswer[];
  accepts: (Answer & { item: number })[];
}

export type Thing = Item | Npc;

export interface Phrase {
  action: number;
  /** Words, and the numbers of the things that slots stand for. */
  pattern: (string | number)[];
  /** Those things alone. */
  things: number[];
  written: string;
}

/** One that `isOpen` takes any thing or number, and is a verb of the world's own. */
export type Action = Answer & {
  id: string;
  phrases: Phrase[];
  /** Its phrases in the players' language. The rules go by `phrases`, so that a line by id plays the same in any. */
  typed: Phrase[];
  isOpen: boolean;
  free: boolean;
  hidden: Condition;
};

export interface Choice extends Routine {
  id: string;
  prompt: Prose;
  /** The number of its list. */
  list: number;
  /** Asked between turns. Its guards are empty, since a choice that is not on offer can't be made. */
  isOffered: Condition;
  /** The parts of that: the author's `when`, and for a choice that is made once, that it hasn't been. */
  when: Condition;
  isFresh: Condition;
}

export interface ChoiceList {
  scene: string;
  /** Positions among the program's choices. */
  choices: number[];
  /** For when none of them is on offer. */
  fallback: Routine;
}

/** The engine runs each of these routines when its first guard has come to hold. */
export interface Scenes {
  /** One for each scene. */
  starts: Routine[];
  /** From list 1 on. */
  lists: ChoiceList[];
  choices: Choice[];
  /** On turn 0, for each player. */
  opening: Routine;
  /** Before any command that is not a choice. */
  leaving: Routine;
  /** While this fails, only a choice takes a turn. */
  isAtLiberty: Condition;
}

export interface Quest {
  id: string;
  title: Prose;
  description: Prose;
  state: Variable;
  stage: Variable;
  objectives: Prose[];
}

export interface Ending {
  id: string;
  title: Prose;
  text: Prose;
  rank: Prose;
  eachPlayer: boolean;
  when: Condition | undefined;
  finish: Finish;
}

/**
 * A world's rules for one number of players. A turn runs an operator, then the walks, then the triggers in order until none has anything
 * to do, then the endings in order. The verbs make the operators out of the answers here, as they are asked for.
 */
export interface Program {
  layout: Layout;
  welcome: Prose;
  ranks: Record<'perfect' | 'victory' | 'other', Prose>;
  rooms: Room[];
  /** Each item, then again for each further copy, then the NPCs. A thing's number is its position here. */
  things: Thing[];
  actions: Action[];
  /** One for each NPC who moves. */
  walks: Routine[];
  /** Undefined in a world that has none. */
  scenes: Scenes | undefined;
  quests: Quest[];
  triggers: Trigger[];
  endings: Ending[];
  /** What `call` runs: the completing of each quest. */
  routines: Routine[];
  /** The effects written in an optional part's entries, which it runs when it sees fit. */
  partRoutines: Routine[];
  /** Every terminal effect's. */
  finishes: Finish[];
}
