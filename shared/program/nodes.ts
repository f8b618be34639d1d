// What the rules of play are made of. A pass over these ends each `switch` with no default, so a new node is a type error in all.

import type { Arithmetic } from '../format/expression.ts';
import type { Outcome, Rule } from '../format/fields.ts';
import type { Address } from '../format/kinds.ts';
import type { Rotation } from '../format/marks.ts';
import type { MessageId } from '../messages/message.ts';
import type {} from './layout.ts';
import type { Variable } from './variable.ts';

/** A whole number. A variable that each player has is read for the player that the rule runs for. */
export type Value =
  | { op: 'number'; value: number }
  | { op: 'variable'; variable: Variable }
  | { op: 'seat' }
  | { op: 'sum'; of: Value[] }
  /** Of its values from left to right. Each result stops at the ends of 32 bits, and dividing by zero gives 0. */
  | { op: 'reckon'; by: Reckoning; of: Value[] }
  /** A draw from the game's generator, between two values and with both. */
  | { op: 'random'; of: [Value, Value] }
  /** How many things lie directly in a place and are not worn. */
  | { op: 'count'; place: Place; reads: Variable[] };

export type Reckoning = Arithmetic | 'abs' | 'min' | 'max';

/** One of the layout's places, the player's hands, or the player's room. */
export type Place = number | 'hands' | 'here';

export type Relation = '=' | '<=' | '>=';

/** Code that no pass can look into, such as a blow or a shuffle. The definition of the rule's kind runs it. */
export interface Native {
  op: 'native';
  rule: Rule;
  reads: Variable[];
  writes: Variable[];
  /** More has a say in it than `reads`, so it is tested in every pass. */
  volatile: boolean;
}

/** A condition with no other inside it. With `anyCopy`, a thing stands for all its copies. */
export type Atom =
  | { op: 'compare'; left: Value; relation: Relation; right: Value }
  | { op: 'at'; thing: number; place: Place; anyCopy: boolean }
  /** It is in the place, or in open containers there. */
  | { op: 'within'; thing: number; place: Place; anyCopy: boolean }
  | { op: 'inReach'; thing: number }
  | Native;

/** A condition as the author wrote it, and what it means. */
export interface Written {
  op: 'written';
  rule: Rule;
  address: Address;
  of: Condition;
}

export type Condition =
  Atom | Written | { op: 'all' | 'any'; of: Condition[] } | { op: 'not' | 'everyone' | 'anyone'; of: Condition };

export type Piece =
  | string
  | { op: 'player' }
  /** Its name, with "the". */
  | { op: 'thing'; thing: number; capitalised: boolean }
  /** Padded with zeros to `width`; or with `names`, the one at that position. */
  | { op: 'counter'; value: Value; width?: number; names?: string[] }
  /** The first branch that holds. */
  | { op: 'if'; branches: ProseBranch[] }
  /** Another branch each time. `shown` counts those times, and a shuffle's order goes by `seed`. */
  | { op: 'rotation'; by: Rotation; branches: ProseBranch[]; shown: Variable; seed: Variable | undefined };

export interface ProseBranch {
  when: Condition;
  text: Prose;
  /** Where the layout keeps track of branches. */
  key: string | undefined;
}

/** Where a branch of a text is written, and how it begins. */
export interface TextBranchPlace {
  address: Address;
  words: string;
}

/** The author's text. Undefined: there is none. Only a layout that keeps track of branches says where one is `written`. */
export type Prose =
  | undefined
  | string
  | { op: 'pieces'; of: Piece[] }
  | { op: 'variants'; of: ProseBranch[] }
  | { op: 'written'; address: Address; of: Prose };

/** One of the game's own messages, with the things and the seat whose names fill it. */
export interface Stock {
  id: MessageId;
  thing?: number;
  second?: number;
  receiver?: number;
}

/** What a line of a scene has besides its words. */
export interface LineFacts {
  id: string;
  /** An NPC's number, or a name. */
  speaker: number | string | undefined;
  tags: string[] | undefined;
}

export type QuestNews = 'started' | 'advanced' | 'completed' | 'failed';

/** What players are shown. It changes nothing. */
export type Narration =
  | { shows: 'text'; text: Prose; toAll: boolean; otherwise: Stock | undefined; line?: LineFacts }
  | { shows: 'reply' | 'witness'; message: Stock }
  | { shows: 'room' | 'inventory' }
  | { shows: 'contents' | 'topics'; thing: number }
  | { shows: 'quest'; quest: number; news: QuestNews };

/** What a block is to those who watch or read. To the state it is only its body. */
export type Framing =
  /** A step in the debugger. */
  | { as: 'effect' | 'response' | 'refusal' | 'quest'; address: Address | null }
  /** The message is shown if the body shows nothing. */
  | { as: 'answer'; otherwise: Stock }
  /** The thing's picture and sound go with the first words that the player is told. */
  | { as: 'illustrated'; thing: number };

/** One way for players to finish: a terminal effect, or an ending's own `when`. */
export interface Finish {
  address: Address;
  outcome: Outcome;
  /** A position among the endings, or -1. */
  ending: number;
  endsGame: boolean;
  othersOutcome: Outcome;
}

export interface Case {
  when: Condition;
  body: Statement[];
  /** For one of a list that the author wrote. */
  address?: Address;
  /** For the debugger: what it does in place of the cases after it, if that is more than coming first. */
  because?: string;
}

/** Which copy of a thing moves: this very one, one that is out of play, or one that the player holds or can reach. */
export type Copy = 'this' | 'fresh' | 'near';

export type Statement =
  /** The value is kept within the variable's bounds. */
  | { op: 'set'; variable: Variable; to: Value }
  /** A container is never moved into itself. */
  | { op: 'move'; thing: number; to: Place; copy: Copy }
  /** `way` runs first. If that brings anyone anywhere, this arrival is left out. */
  | { op: 'arrive'; room: number; way: Statement[] }
  | { op: 'first'; cases: Case[]; otherwise: Statement[] }
  | { op: 'chance'; percent: number | Value; then: Statement[]; otherwise: Statement[] }
  /** An NPC goes through one exit: toward a room or the player, or by chance among some rooms. */
  | { op: 'walk'; thing: number; goal: number | 'player' | number[] }
  /** A position among the program's routines. */
  | { op: 'call'; routine: number }
  | { op: 'finish'; finish: Finish; forAll: boolean }
  | { op: 'show'; narration: Narration }
  | { op: 'block'; framing: Framing; body: Statement[] }
  | Native;
