import { z } from 'zod';
import { WorldwrightError } from '../../library/error.ts';
import type * as Api from '../../library/types/index.js';
import { messageOf } from '../failures.ts';
import { printJsonLine } from './output.ts';
import { pipedLines } from './piped-lines.ts';

const requestSchema = z.discriminatedUnion('do', [
  z.object({ do: z.literal('play'), line: z.string() }),
  z.object({ do: z.literal('offers'), player: z.string().optional() }),
  z.object({ do: z.literal('state') }),
  z.object({ do: z.literal('save') }),
  z.object({ do: z.literal('restore'), saved: z.unknown() }),
]);
type Request = z.infer<typeof requestSchema>;

const REQUESTS =
  'A line that starts with { is a request: {"do":"play","line":"…"}, {"do":"offers","player":"…"}, {"do":"state"}, {"do":"save"} or {"do":"restore","saved":…}.';

const NOTHING_SAID: Api.Reply = { text: '', events: [], quit: false };

function requestIn(line: string): Request {
  if (!line.trimStart().startsWith('{')) return { do: 'play', line };
  try {
    return requestSchema.parse(JSON.parse(line));
  } catch {
    throw new WorldwrightError('invalid-request', REQUESTS);
  }
}

/** Answers each line of standard input with one line of JSON. Only the end of the input stops it. */
export async function playStream(first: Api.Game, restore: (saved: unknown) => Api.RestoredGame): Promise<void> {
  let game = first;
  // Every line has these fields, so that a program can draw from any of them.
  const lineOf = (fields: object, player?: string): object => ({
    ...NOTHING_SAID,
    ...fields,
    over: game.over,
    ...game.offers(player),
  });
  const answer = (request: Request): object => {
    switch (request.do) {
      case 'play':
        return lineOf(game.play(request.line));
      case 'offers':
        return lineOf({}, request.player);
      case 'state':
        return lineOf({ state: game.state() });
      case 'save':
        return lineOf({ saved: game.save() });
      case 'restore': {
        const restored = restore(request.saved);
        game = restored;
        return lineOf({ ...restored.opening, replaced: 'load', stopped: restored.stopped });
      }
    }
  };
  printJsonLine(lineOf(game.opening));
  for await (const line of pipedLines(process.stdin)) {
    try {
      printJsonLine(answer(requestIn(line)));
    } catch (error) {
      printJsonLine(
        lineOf({ error: messageOf(error), code: error instanceof WorldwrightError ? error.code : 'fault' }),
      );
    }
  }
}
