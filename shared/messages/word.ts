// The words of a screen, which shows one language at a time. A game words its own replies: see `Layout.language`.

import { ENGLISH, type Language } from './language.ts';
import type { Arguments, ArgumentsOf, Message, MessageId } from './message.ts';

let shown = ENGLISH;

export function screenLanguage(): Language {
  return shown;
}

export function setScreenLanguage(language: Language): void {
  shown = language;
}

export function word<Id extends MessageId>(id: Id, ...args: ArgumentsOf<Id>): string;
export function word(id: MessageId, args?: Arguments): string {
  return shown.word(id, args);
}

export function wordMessage(message: Message): string {
  return shown.wordMessage(message);
}
