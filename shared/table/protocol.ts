import { z } from 'zod';
import type { Outcome } from '../format/fields.ts';
import type { SourceFile } from '../format/source-file.ts';
import { MODES, type Mode } from '../format/variant.ts';
import type { Script } from '../playtest/recording/protocol.ts';
import { TABLE_LIMITS } from './limits.ts';
import type { MasterView } from './master-view.ts';
import type { Passage, PlayView } from './play.ts';

/** A page that speaks another version is told to load itself again. */
export const TABLE_PROTOCOL = 1;
export const TABLE_SOCKET_PATH = '/table';

/** A guest holds a team's link, a coach that team's coach link, and the host the one link to all. */
export type Role = 'guest' | 'coach' | 'host';

const word = z.string().max(200);
const title = z.string().trim().min(1).max(TABLE_LIMITS.titleLength);
/** Made up by the sender, and the same when a request is sent again, so that it counts once. */
const once = z.string().min(1).max(64);
const game = word;

/** What a page may ask. `game` is always a handle. */
export const tableRequests = {
  /** The first request. `person` is the token that an earlier hello gave this browser. */
  hello: z.strictObject({ protocol: z.int(), key: word, person: word.optional() }),
  /** Looks at a game from now on or, with null or if that is refused, at the lobby. A `ticket` first takes over its seat. */
  open: z.strictObject({ game: game.nullable(), ticket: word.optional() }),
  join: z.strictObject({ game, name: word }),
  /** Gives up a seat in a game that has not started. */
  leave: z.strictObject({ game }),
  move: z.strictObject({ game, line: z.string().max(TABLE_LIMITS.lineLength), once }),
  /** For a finished player: a seat in a fresh game. */
  playAgain: z.strictObject({ game }),
  /** For the host and, in a game opened by Play Again, for its first player. */
  start: z.strictObject({ game }),
  /** A picture or a sound that this page has been told of. */
  /** Without `from` and `length`, the whole file. */
  asset: z.strictObject({
    game,
    name: z.string().max(1000),
    from: z.optional(z.int().min(0)),
    length: z.optional(z.int().min(1)),
  }),

  // For a coach and the host.
  /** From now on this page gets the game master's view of the open game, as seen from a seat. Null stops that. */
  inspect: z.strictObject({ game, seat: z.int().min(0).nullable(), filter: word.optional() }),
  /** An effect, or a quest's new state, as in a playtest. */
  change: z.strictObject({ game, seat: z.int().min(0), change: z.record(z.string(), z.unknown()), once }),
  /** What a link needs to give a seat of a started game to the next browser that opens it. */
  ticket: z.strictObject({ game, seat: z.int().min(0) }),

  // For the host alone.
  /** With no `team`, the game gets a new team, and so a link of its own. */
  create: z.strictObject({
    name: title,
    team: z.int().optional(),
    mode: z.enum(MODES).optional(),
    observers: z.boolean().optional(),
  }),
  /** Frees a seat of a game that has not started. */
  unseat: z.strictObject({ game, seat: z.int().min(0) }),
  /** Stops a game that will never be finished. It stays among the past games. */
  close: z.strictObject({ game }),
  /** A started game as the text of a tester's report. */
  report: z.strictObject({ game }),
  /** A started game as a playthrough, with the files of its world if they are asked for. `from` leaves out that many inputs. */
  script: z.strictObject({ game, withFiles: z.boolean().optional(), from: z.int().min(0).optional() }),
} as const;

export type TableRequestName = keyof typeof tableRequests;
export type TableInput<Name extends TableRequestName> = z.infer<(typeof tableRequests)[Name]>;

export const tableMessageSchema = z.strictObject({
  id: z.int(),
  name: z.enum(Object.keys(tableRequests) as TableRequestName[]),
  input: z.unknown(),
});

export interface TableOutputs extends Record<TableRequestName, unknown> {
  hello: { role: Role; person: string };
  open: null;
  join: null;
  leave: null;
  move: null;
  playAgain: { game: string };
  start: null;
  /** `size` is that of the whole file. */
  asset: { base64: string; size: number };
  inspect: null;
  change: null;
  ticket: { key: string; ticket: string };
  create: { game: string };
  unseat: null;
  close: null;
  report: string;
  script: { script: Script; files: SourceFile[] | null };
}

export type GameStatus = 'waiting' | 'running' | 'over' | 'closed';

export interface GameSummary {
  handle: string;
  name: string;
  /** The title of its world. */
  title: string;
  team: number;
  mode: Mode;
  status: GameStatus;
  /** False too for a game that was closed while it waited. */
  hasStarted: boolean;
  createdAt: number;
  observers: boolean;
  min: number;
  max: number;
  /** In seat order. */
  players: { name: string; connected: boolean; outcome: Outcome | null }[];
  /** This person's seat. */
  seat: number | null;
  /** Why this person can't take a seat, and why the game can't start yet. */
  whyNoSeat: string | null;
  whyNoStart: string | null;
  mayStart: boolean;
}

export interface Lobby {
  title: string;
  /** The newest first. */
  games: GameSummary[];
  /** For the host alone. A link is the page's address with `linkFragment` of a key. */
  hosting?: { modes: Mode[]; teams: { id: number; name: string; key: string; coachKey: string }[] };
}

/** Programs match on these, so one is never renamed. */
export type RefusalCode =
  | 'bad-request'
  | 'too-large'
  | 'too-fast'
  | 'bad-link'
  | 'old-page'
  | 'not-allowed'
  | 'no-such-game'
  | 'refused'
  | 'not-stored';

export type TableNews =
  | { type: 'lobby'; lobby: Lobby }
  | {
      type: 'game';
      game: GameSummary;
      /** Null until it starts, and for someone who may not watch. */
      play: PlayView | null;
      /** The passages that this page has not had. With `fresh` false they replace all before, and are a replay. */
      passages: Passage[];
      fresh: boolean;
      master?: MasterView;
    };

/** A request's news always comes before its reply. A null `id`: the request could not be read. */
export type TableReply =
  | { type: 'reply'; id: number; output: unknown }
  | { type: 'refusal'; id: number | null; code: RefusalCode; message: string };

export type TableMessage = TableNews | TableReply;

/** A handle as someone typed it, with capitals or spaces. */
export function handleOf(typed: string): string {
  return typed
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
}

/** The key is in the fragment, which browsers keep out of requests, logs and referrers. */
export function linkFragment(key: string, handle?: string, ticket?: string): string {
  return `#key=${key}${handle ? `&game=${handle}` : ''}${ticket ? `&seat=${ticket}` : ''}`;
}
