import { GAME_MESSAGES } from './catalogue/game.ts';
import { PLAYER_MESSAGES } from './catalogue/player.ts';
import { TABLE_MESSAGES } from './catalogue/table.ts';
import { TERMINAL_MESSAGES } from './catalogue/terminal.ts';
import type { Argument, Arguments, ArgumentsOf, Message, MessageId } from './message.ts';
import { type ListStyle, type Pattern, type Placeholder, parsePattern } from './pattern.ts';

const sources: Record<string, string> = {
  ...GAME_MESSAGES,
  ...PLAYER_MESSAGES,
  ...TABLE_MESSAGES,
  ...TERMINAL_MESSAGES,
};
const NO_ARGUMENTS: Arguments = {};
const patterns = new Map<MessageId, Pattern>();

/** How an optional part's messages come in. */
export function addMessages(messages: Partial<Record<MessageId, string>>): void {
  Object.assign(sources, messages);
}

export function stockMessages(): Readonly<Record<string, string>> {
  return sources;
}

function patternOf(id: MessageId): Pattern {
  let pattern = patterns.get(id);
  if (!pattern) {
    pattern = parsePattern(sources[id]!);
    patterns.set(id, pattern);
  }
  return pattern;
}

function plain(value: Argument): string {
  return typeof value === 'object' ? wordMessage(value as Message) : String(value);
}

function listed(values: readonly Argument[], style: ListStyle): string {
  if (values.length < 2) return plain(values[0] ?? '');
  const isJoined = style === 'and' || style === 'or';
  const between =
    style === 'lines'
      ? '\n'
      : word(style === 'semicolons' ? 'list.semicolons' : style === 'dots' ? 'list.dots' : 'list.commas');
  let text = plain(values[0]!);
  for (let i = 1; i < values.length - Number(isJoined); i++) text += between + plain(values[i]!);
  return isJoined ? word(`list.${style}`, { others: text, last: plain(values.at(-1)!) }) : text;
}

function caseFor(value: Argument, format: 'select' | 'plural', cases: Record<string, Pattern>): Pattern {
  if (format === 'plural') return cases[`=${value}`] ?? (value === 1 ? cases.one : undefined) ?? cases.other!;
  return cases[Object.hasOwn(cases, String(value)) ? String(value) : 'other']!;
}

function formatted(placeholder: Placeholder, args: Arguments): string {
  const value = args[placeholder[0]]!;
  switch (placeholder[1]) {
    case undefined:
      return plain(value);
    case 'capitalised':
      return plain(value).replace(/^./s, (first) => first.toUpperCase());
    case 'number':
      // `toLocaleString` is slow, and a game's log counts at every turn.
      return (value as number) < 1000 ? String(value) : (value as number).toLocaleString('en');
    case 'list':
      return listed(value as Argument[], placeholder[2]);
    default:
      return filled(caseFor(value, placeholder[1], placeholder[2]), args);
  }
}

function filled(pattern: Pattern, args: Arguments): string {
  let text = '';
  for (const piece of pattern) text += typeof piece === 'string' ? piece : formatted(piece, args);
  return text;
}

export function word<Id extends MessageId>(id: Id, ...args: ArgumentsOf<Id>): string;
export function word(id: MessageId, args = NO_ARGUMENTS): string {
  return filled(patternOf(id), args);
}

function addPieces(pieces: (string | Message)[], pattern: Pattern, args: Arguments): void {
  for (const piece of pattern) {
    if (typeof piece === 'string') pieces.push(piece);
    else if (piece[1] === 'select' || piece[1] === 'plural')
      addPieces(pieces, caseFor(args[piece[0]]!, piece[1], piece[2]), args);
    else if (piece[1] === undefined && typeof args[piece[0]] === 'object') pieces.push(args[piece[0]] as Message);
    else pieces.push(formatted(piece, args));
  }
}

/** A message in words, but for the messages within it, which a screen may want to set apart. */
export function wordAround({ id, args = NO_ARGUMENTS }: Message): (string | Message)[] {
  const pieces: (string | Message)[] = [];
  addPieces(pieces, patternOf(id), args);
  return pieces;
}

export function wordMessage({ id, args }: Message): string {
  return word(id, args);
}
