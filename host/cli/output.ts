import { CommanderError } from 'commander';
import { createColors } from 'picocolors';
import { LanguageError } from '../../shared/translation/translate.ts';
import { errorCode, messageOf, Refusal } from '../failures.ts';

export const EXIT = { failed: 1, usage: 2 } as const;

export interface JsonOption {
  json?: boolean;
}

export function coloursFor(stream: NodeJS.WriteStream): ReturnType<typeof createColors> {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  return createColors(!NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : stream.isTTY === true && TERM !== 'dumb'));
}

export const colours = coloursFor(process.stdout);

/** A world is someone else's text, and a terminal would obey control characters in it. */
export function plain(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
}

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** JSON leaves three characters as they are that some readers take for the end of a line. */
export function printJsonLine(value: unknown): void {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  print(JSON.stringify(value).replace(/[\u0085\u2028\u2029]/g, escaped));
}

export function warn(text: string): void {
  process.stderr.write(`${plain(text)}\n`);
}

/** `worldwright play … | head` is no fault. */
export function stopAtClosedPipe(): void {
  process.stdout.on('error', (error) => process.exit(errorCode(error) === 'EPIPE' ? undefined : reportFailure(error)));
  process.stderr.on('error', () => {});
}

/** Says what went wrong, never with a stack trace, and gives the exit code. */
export function reportFailure(error: unknown): number {
  // Commander has printed its own message, or the help that was asked for.
  if (error instanceof CommanderError && error.exitCode === 0) return 0;
  const usage = error instanceof CommanderError || error instanceof Refusal || error instanceof LanguageError;
  const message = usage ? messageOf(error) : `Worldwright hit a fault of its own: ${messageOf(error)}`;
  if (!(error instanceof CommanderError)) warn(`error: ${message}`);
  // Read from the arguments, since the failure may be that they could not be parsed.
  const failure = { error: message.replace(/^error: /, '') };
  if (process.argv.includes('--stream')) printJsonLine({ ...failure, code: usage ? 'wrong-usage' : 'fault' });
  else if (process.argv.includes('--json')) printJson(failure);
  return usage ? EXIT.usage : EXIT.failed;
}
