import type { Machine } from '../machine/machine.ts';
import type { Parsed } from '../machine/nouns.ts';
import type { Parser } from './common/lines.ts';
import { FreeCommand, Several } from './common/lines.ts';
import { parseFormat1 } from './format-1/parse-line.ts';
import { Format1Parser } from './format-1/parser.ts';
import { meaningOf } from './format-2/meaning.ts';
import { NO_PRONOUNS } from './format-2/noun-finder.ts';
import { Format2Parser } from './format-2/parser.ts';
import { sentenceOf } from './format-2/sentence.ts';

export function parserFor(machine: Machine): Parser {
  return machine.layout.format === 1 ? new Format1Parser(machine) : new Format2Parser(machine);
}

/**
 * What a line means by itself, in a turn that has been opened. Undefined for any that is not one command that takes a turn.
 * @param words The line's words, with their main verb.
 */
export function parseLine(machine: Machine, seat: number, line: string, words: string[]): Parsed | undefined {
  if (machine.layout.format === 1) return parseFormat1(machine, seat, line, words);
  const meaning = meaningOf(machine, seat, sentenceOf(machine.world, line), NO_PRONOUNS);
  return meaning instanceof Several || meaning instanceof FreeCommand ? undefined : meaning;
}
