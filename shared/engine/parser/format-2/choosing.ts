// Reads a whole line as one of the choices on offer.

import { type Token, type Tokenizer, tokenizerOf } from '../../../format/tokens.ts';
import { show } from '../../../program/build.ts';
import { command } from '../../../program/command.ts';
import { inventory, look } from '../../../rules/verbs/looking.ts';
import { choicesOnOffer } from '../../machine/choices.ts';
import type { CompiledChoice } from '../../machine/compiled.ts';
import type { Machine } from '../../machine/machine.ts';
import { NoTurn } from '../../machine/nouns.ts';
import type { Meaning } from '../common/lines.ts';
import { FreeCommand, SESSION_WORDS } from '../common/lines.ts';

/** A line that begins with this is never a choice, so that `/i` is the inventory even beside "I see." */
export const NO_CHOICE = '/';

function telling({ articles }: Tokenizer, tokens: Token[]): Token[] {
  const words = tokens.filter(({ word }) => !articles.has(word));
  return words.length ? words : tokens;
}

function byWords(
  machine: Machine,
  seat: number,
  line: string,
  offered: readonly CompiledChoice[],
): CompiledChoice | NoTurn | undefined {
  const tokenizer = tokenizerOf(machine.layout.language);
  const all = tokenizer.written(line);
  const typed = telling(tokenizer, all);
  if (typed.length === 0) return undefined;
  const fitting = offered.flatMap((choice) => {
    const prompt = machine.textFor(choice.prompt, seat);
    const written = tokenizer.written(prompt);
    const words = typed.every(({ word }) => tokenizer.articles.has(word)) ? written : telling(tokenizer, written);
    if (!typed.every(({ word }, i) => word === words[i]?.word)) return [];
    const isWhole = words.length === typed.length;
    return {
      choice,
      merit: prompt === line ? 4 : isWhole ? 1 + tokenizer.closeness(all, line.normalize('NFKC'), prompt) : 0,
    };
  });
  const best = Math.max(...fitting.map(({ merit }) => merit));
  return best === 0 && fitting.length > 1
    ? new NoTurn('scene.several')
    : fitting.find(({ merit }) => merit === best)?.choice;
}

/** Between turns. A `NoTurn` is the reply in case no verb has the line either. */
export function choiceIn(machine: Machine, seat: number, line: string): CompiledChoice | NoTurn | undefined {
  const offered = choicesOnOffer(machine, seat);
  if (offered.length === 0 || line[0] === NO_CHOICE) return undefined;
  const byKey = line.length === 1 && offered[line.charCodeAt(0) - '1'.charCodeAt(0)];
  if (byKey && line <= '9') return byKey;
  const plain = /^[ -~]*$/.test(line) ? line : line.normalize('NFKC');
  if (/^#\S+$/.test(plain)) {
    const isCalled = ({ line: own }: CompiledChoice): boolean =>
      own.normalize('NFKC').toLowerCase() === plain.toLowerCase();
    return offered.find((choice) => choice.line === line) ?? offered.find(isCalled);
  }
  const number = /^\(?(\d{1,9})[.)。]?$/.exec(plain)?.[1];
  if (number !== undefined) return offered[Number(number) - 1] ?? new NoTurn('scene.noSuchNumber', { number });
  const found = byWords(machine, seat, line, offered);
  // `take #lamp` is a stored line, whatever the prompts have come to say.
  const isById = /(?<!\S)#\S/.test(plain) && (found instanceof NoTurn || machine.textFor(found?.prompt, seat) !== line);
  return isById ? undefined : found;
}

/** What becomes of a line's meaning for a player who may only choose. Looking and the inventory are free. */
export function whileChoosing(machine: Machine, meaning: Meaning, words: string[]): Meaning {
  const alone = words.length === 1 ? words[0]! : '';
  if (!meaning || SESSION_WORDS.has(alone)) return undefined;
  if (meaning instanceof FreeCommand) return meaning;
  const verb = [alone, 'verb' in meaning && meaning.verb].find((each) => each === look.name || each === inventory.name);
  if (!verb) return new NoTurn('scene.choose');
  const showing = verb === look.name ? [] : [show({ shows: 'inventory' })];
  return new FreeCommand(command(verb), machine.world.closures.run(showing));
}
