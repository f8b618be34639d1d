// What the parsers of both formats share.

import type { Command } from '../../../program/command.ts';
import type { Run } from '../../machine/compiled.ts';
import type { Machine } from '../../machine/machine.ts';
import type { NoTurn, Nouns, Parsed } from '../../machine/nouns.ts';

export const SESSION_WORDS: ReadonlySet<string> = new Set(['undo', 'save', 'load', 'restart', 'quit']);
/** The game answers these itself, where no action or exit has them. */
export const GAME_WORDS: ReadonlySet<string> = new Set([...SESSION_WORDS, 'again', 'g', 'score', 'exits']);
/** It answers these whatever the world has. */
export const OUTRIGHT_WORDS: ReadonlySet<string> = new Set(['help', 'quests']);
/** Longer lines are no command, and would only make the parser work. */
export const LONGEST_LINE = 1000;

/** Such a line never gets to the parser, so no action can have it. */
export function isAnsweredOutright(line: string, words: string[]): boolean {
  return line.length > LONGEST_LINE || words.length === 0 || (words.length === 1 && OUTRIGHT_WORDS.has(words[0]!));
}

export function parseForParts(machine: Machine, seat: number, words: string[], nouns: Nouns): Parsed | undefined {
  for (const part of machine.world.parts) {
    const parsed = part.parse?.(machine, seat, words, nouns);
    if (parsed) return parsed;
  }
  return undefined;
}

/** A line that names several things. Each of its commands is a turn. */
export class Several {
  /** @param lines One for each. The next is asked for once the one before has been played. */
  constructor(
    readonly lines: Iterable<string>,
    readonly stopsAtFailure: boolean,
  ) {}
}

/** A command that only shows something, and takes no turn. */
export class FreeCommand {
  constructor(
    readonly command: Command,
    readonly run: Run,
  ) {}
}

/** Undefined for a word such as `undo` or `again` that no action or exit claims. */
export type Meaning = Parsed | Several | FreeCommand | undefined;

/** Reads the lines of one game, and remembers for each player what their next line may lean on. */
export interface Parser {
  /** A line's commands. The next is asked for once the one before has been played. */
  sentencesOf(seat: number, line: string): Iterable<string> | NoTurn;
  /**
   * In a turn that has been opened.
   * @param words The sentence's words, with their main verb.
   */
  parse(seat: number, sentence: string, words: string[]): Meaning;
  /** Hears of a command that has been played. */
  played(seat: number, command: Command): void;
  /** How a command that is about to be played is kept. Without this, the whole line is kept as it was typed. */
  lineFor?(seat: number, command: Command, sentence: string): string;
  /** Gives a way back to what it remembers of a player now. */
  remembering(seat: number): () => void;
}
