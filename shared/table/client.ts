import type { GameEvent } from '../engine/machine/events.ts';
import { word } from '../messages/word.ts';
import { TABLE_LIMITS } from './limits.ts';
import type { MasterView } from './master-view.ts';
import type { Passage, PlayView } from './play.ts';
import {
  type GameSummary,
  type Lobby,
  type RefusalCode,
  type Role,
  TABLE_PROTOCOL,
  type TableInput,
  type TableMessage,
  type TableNews,
  type TableOutputs,
  type TableRequestName,
} from './protocol.ts';

/** The table's refusal, or `offline`: the line was down, and the request may or may not have arrived. */
export class Refused extends Error {
  constructor(
    readonly code: RefusalCode | 'offline',
    message: string,
  ) {
    super(message);
  }
}

export interface OpenGame {
  summary: GameSummary;
  play: PlayView | null;
  /** The whole story so far. */
  passages: Passage[];
  master: MasterView | undefined;
}

export interface TableState {
  /** `refused`: the table turned down the link or the page, and another try would not help. */
  line: 'connecting' | 'open' | 'lost' | 'refused';
  /** Why the line was refused, or why the game that was wanted is not open. */
  refusal: Refused | null;
  role: Role | null;
  /** The token to keep, and to give to the next client. */
  person: string | undefined;
  lobby: Lobby | null;
  game: OpenGame | null;
}

type Asked = Exclude<TableRequestName, 'hello' | 'open' | 'inspect'>;

interface Pending {
  name: TableRequestName;
  json: string;
  answered(output: unknown): void;
  refused(refusal: Refused): void;
}

/** These count once or change nothing, so they wait out a break in the line and are sent again. */
const REPEATABLE: TableRequestName[] = ['move', 'change', 'asset', 'script'];
const COUNTED: TableRequestName[] = ['move', 'change'];

/**
 * One visitor's end of the table's protocol. Whoever owns the wire calls `connected`, `receive` and `disconnected`,
 * as often as the wire comes and goes.
 */
export class TableClient {
  private now: TableState;
  private send: ((json: string) => void) | undefined;
  private readonly pending = new Map<number, Pending>();
  private readonly listeners = new Set<(fresh: readonly GameEvent[]) => void>();
  private readonly run = `${Date.now().toString(36)}${Math.random().toString(36).slice(2)}`;
  private requests = 0;
  private onces = 0;
  /** What to look at, which is asked for again on each new line. */
  private wanted: { game: string | null; ticket?: string; inspecting?: { seat: number; filter: string } } = {
    game: null,
  };

  constructor(
    private readonly key: string,
    person?: string,
  ) {
    this.now = { line: 'connecting', refusal: null, role: null, person, lobby: null, game: null };
  }

  /** The same object until something changes. */
  readonly state = (): TableState => this.now;

  /** `fresh` is what has just happened for the first time: never a replay. Gives a function that stops listening. */
  readonly subscribe = (listener: (fresh: readonly GameEvent[]) => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** Rejects with a `Refused`. Moves and changes that have no `once` are given one here. */
  ask<Name extends Asked>(
    name: Name,
    input: Omit<TableInput<Name>, 'once'> & { once?: string },
  ): Promise<TableOutputs[Name]> {
    return new Promise((resolve, reject) => {
      const { line, refusal } = this.now;
      if (line === 'refused') throw refusal;
      if (line !== 'open' && !REPEATABLE.includes(name)) throw new Refused('offline', word('table.refusal.offline'));
      const once = COUNTED.includes(name) && { once: input.once ?? this.newOnce() };
      const answered = (output: unknown): void => {
        if (name === 'join' || name === 'playAgain') this.wanted = { game: this.now.game?.summary.handle ?? null };
        resolve(output as TableOutputs[Name]);
      };
      this.request(name, { ...input, ...once }, answered, reject);
    });
  }

  newOnce(): string {
    return `${this.run} ${this.onces++}`;
  }

  /** Looks at a game, by its handle as typed, or at the lobby. A game that isn't there leaves the lobby and a `refusal`. */
  open(game: string | null, ticket?: string): void {
    this.wanted = { game, ticket };
    if (this.now.line === 'open') this.look();
    else if (game === null && this.now.game) this.set({ game: null });
  }

  /** For a game master: the wanted game's `master` view from a seat or, with null, no longer. */
  inspect(seat: number | null, filter = ''): void {
    const { game } = this.wanted;
    if (game === null) return;
    this.wanted.inspecting = seat === null ? undefined : { seat, filter };
    if (this.now.line === 'open') this.request('inspect', { game, seat, filter });
  }

  connected(send: (json: string) => void): void {
    if (this.send) this.disconnected();
    this.send = send;
    const greeted = (output: unknown): void => {
      const unanswered = [...this.pending.values()];
      this.now = { ...this.now, ...(output as TableOutputs['hello']), line: 'open' };
      if (this.wanted.game !== null) this.look();
      else this.now = { ...this.now, game: null };
      for (const { json } of unanswered) send(json);
      this.set({});
    };
    const hello = { protocol: TABLE_PROTOCOL, key: this.key, person: this.now.person };
    this.request('hello', hello, greeted, (refusal) => {
      if (refusal.code === 'offline') return;
      this.abandon(() => true, refusal);
      this.set({ line: 'refused', refusal });
    });
  }

  disconnected(): void {
    this.send = undefined;
    if (this.now.line !== 'refused') this.set({ line: 'lost' });
    this.abandon(({ name }) => !REPEATABLE.includes(name), new Refused('offline', word('table.refusal.offline')));
  }

  receive(json: string): void {
    const message: TableMessage = JSON.parse(json);
    if (message.type === 'lobby') this.set({ lobby: message.lobby });
    else if (message.type === 'game') this.hear(message);
    else if (message.id !== null) {
      const request = this.pending.get(message.id);
      this.pending.delete(message.id);
      if (message.type === 'reply') request?.answered(message.output);
      else request?.refused(new Refused(message.code, message.message));
    }
  }

  private hear({ game: summary, play, passages, fresh, master }: Extract<TableNews, { type: 'game' }>): void {
    const known = this.now.game?.summary.handle === summary.handle ? this.now.game : undefined;
    const before = fresh && play && known ? known.passages : [];
    // A new line tells of the game before it has been asked for the game master's view again.
    if (this.wanted.inspecting) master ??= known?.master;
    this.set(
      { game: { summary, play, master, passages: passages.length ? [...before, ...passages] : before } },
      fresh ? passages.flatMap(({ events }) => events) : [],
    );
  }

  private look(): void {
    const { wanted } = this;
    const { game, ticket, inspecting } = wanted;
    const opened = (): void => {
      wanted.ticket = undefined;
      if (this.wanted === wanted) this.set(game === null ? { game: null } : { refusal: null });
    };
    this.request('open', { game, ticket }, opened, (refusal) => {
      if (this.wanted !== wanted || refusal.code === 'offline') return;
      if (game !== null) this.open(null);
      this.set({ game: null, refusal });
    });
    if (inspecting) this.request('inspect', { game, ...inspecting });
  }

  private request(
    name: TableRequestName,
    input: unknown,
    answered: Pending['answered'] = () => {},
    refused: Pending['refused'] = () => {},
  ): void {
    const id = ++this.requests;
    const json = JSON.stringify({ id, name, input });
    // The table hangs up on a far larger one, which would then be sent again for ever.
    if (json.length > TABLE_LIMITS.messageBytes) refused(new Refused('too-large', word('table.refusal.tooLong')));
    else {
      this.pending.set(id, { name, json, answered, refused });
      if (this.now.line === 'open' || name === 'hello') this.send?.(json);
    }
  }

  private abandon(isMeant: (request: Pending) => boolean, refusal: Refused): void {
    for (const [id, request] of [...this.pending]) {
      if (!isMeant(request)) continue;
      this.pending.delete(id);
      request.refused(refusal);
    }
  }

  private set(changes: Partial<TableState>, fresh: readonly GameEvent[] = []): void {
    this.now = { ...this.now, ...changes };
    for (const listener of [...this.listeners]) listener(fresh);
  }
}
