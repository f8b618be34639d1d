import type { GAME_MESSAGES } from './catalogue/game.ts';
import type { PLAYER_MESSAGES } from './catalogue/player.ts';
import type { TABLE_MESSAGES } from './catalogue/table.ts';
import type { TERMINAL_MESSAGES } from './catalogue/terminal.ts';
import type { TYPING_MESSAGES } from './catalogue/typing.ts';

type Own = typeof GAME_MESSAGES &
  typeof TYPING_MESSAGES &
  typeof PLAYER_MESSAGES &
  typeof TABLE_MESSAGES &
  typeof TERMINAL_MESSAGES;

/** Every message's ICU source, by id. An optional part adds its own with `declare module`. */
export interface Catalogue extends Own {}

export type MessageId = keyof Catalogue;

/** Text is shown as it is, and never read as a message. */
export type Argument = string | number | boolean | Message | readonly Argument[];
export type Arguments = Readonly<Record<string, Argument>>;

/** Something to tell a player, before it is put into words. Plain JSON. */
export interface Message {
  id: MessageId;
  args?: Arguments;
}

// Braces alternate: one opened in text begins an argument, and one opened in an argument begins a case, which is text again.
type IsTextAfter<Source, IsText> = Source extends `${string}}${infer Rest}`
  ? IsTextAfter<Rest, IsText extends true ? false : true>
  : IsText;
type NameAt<Source> = Source extends `${infer Inside}}${string}`
  ? Inside extends `${infer Name},${string}`
    ? Name
    : Inside
  : never;
type NamesIn<Source, IsText = true, Found = never> = Source extends `${infer Before}{${infer Rest}`
  ? IsTextAfter<Before, IsText> extends true
    ? NamesIn<Rest, false, Found | NameAt<Rest>>
    : NamesIn<Rest, true, Found>
  : Found;

type Needing<Name> = [Name] extends [never] ? [args?: Arguments] : [args: Record<Name & string, Argument> & Arguments];

/** The parameter that follows an id: each argument that its message names, but for those `Given`. An id that could be any is not checked. */
export type ArgumentsOf<Id extends MessageId, Given = never> = MessageId extends Id
  ? [args?: Arguments]
  : Needing<Exclude<NamesIn<Catalogue[Id]>, Given | 'plural'>>;

export function message<Id extends MessageId>(id: Id, ...args: ArgumentsOf<Id>): Message;
export function message(id: MessageId, args?: Arguments): Message {
  return args ? { id, args } : { id };
}
