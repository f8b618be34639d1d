import { modesOf } from '../../shared/format/world/workspaces.ts';
import { masterView } from '../../shared/table/master-view.ts';
import type { GameSummary, Lobby } from '../../shared/table/protocol.ts';
import type { HostedGame } from './hosted-game.ts';
import type { Table } from './table.ts';
import type { Visitor } from './visitor.ts';

/** Someone who comes back to a long game gets the end of its story. */
const MOST_PASSAGES_REPLAYED = 1000;

/** Who is looking at what, and the telling of news to them. */
export class Audience {
  private readonly visitors = new Set<Visitor>();
  private readonly atGame = new Map<HostedGame, Set<Visitor>>();
  private readonly staleLobbies = new Set<number>();

  constructor(
    private readonly table: Table,
    private readonly onFault: (error: unknown) => void,
  ) {}

  /** The games that one of their players is looking at. */
  get attended(): HostedGame[] {
    return [...this.atGame.keys()].filter((game) => game.seats.some(({ person }) => this.isPresent(game, person)));
  }

  isWatched(game: HostedGame): boolean {
    return this.atGame.has(game);
  }

  add(visitor: Visitor): void {
    this.visitors.add(visitor);
    this.tellLobby(visitor);
  }

  remove(visitor: Visitor): void {
    this.visitors.delete(visitor);
    this.depart(visitor);
  }

  /** Takes a visitor to a game or, with none, to the lobby. Throws for a game that can't be brought back from its log. */
  show(visitor: Visitor, game: HostedGame | undefined): void {
    if (game && visitor.viewerOf(game) !== undefined) void game.play;
    if (visitor.game !== game) this.depart(visitor);
    visitor.told = undefined;
    if (!game) {
      this.tellLobby(visitor);
      return;
    }
    visitor.game = game;
    this.atGame.set(game, (this.atGame.get(game) ?? new Set()).add(visitor));
    if (game.seatOf(visitor.person) === null) this.tellGame(visitor, game);
    else this.rosterChanged(game);
  }

  /** After a move: only those at the game hear of it, unless someone finished by it. */
  played(game: HostedGame, outcomesBefore: HostedGame['outcomes']): void {
    if (game.outcomes !== outcomesBefore) this.rosterChanged(game);
    else for (const visitor of this.atGame.get(game) ?? []) this.tellGame(visitor, game, true);
  }

  /** After anything that a lobby shows. Lobbies are told once for all that happens in one tick. */
  rosterChanged(game: HostedGame): void {
    for (const visitor of this.atGame.get(game) ?? []) this.tellGame(visitor, game);
    if (this.staleLobbies.size === 0) setImmediate(() => this.refreshLobbies());
    this.staleLobbies.add(game.record.team);
  }

  /** After a new version of the world, whose title and seats the waiting games take on. */
  worldChanged(): void {
    for (const game of this.atGame.keys()) if (game.status === 'waiting') this.rosterChanged(game);
    this.refreshLobbies(true);
  }

  refreshLobbies(all = false): void {
    for (const visitor of this.visitors) {
      const { team, role } = visitor.pass;
      const isStale = all || (team === null ? this.staleLobbies.size > 0 : this.staleLobbies.has(team));
      // A game master keeps the list of games in view beside the open one.
      if (isStale && (!visitor.game || role !== 'guest')) this.tellLobby(visitor);
    }
    this.staleLobbies.clear();
  }

  tellGame(visitor: Visitor, game: HostedGame, onlyOfPlay = false): void {
    this.sparingOthers(() => this.sendGame(visitor, game, onlyOfPlay));
  }

  /** What has been stored has happened, whoever can't be told of it. */
  private sparingOthers(tell: () => void): void {
    try {
      tell();
    } catch (error) {
      this.onFault(error);
    }
  }

  private sendGame(visitor: Visitor, game: HostedGame, onlyOfPlay: boolean): void {
    const { told, inspecting } = visitor;
    const viewer = visitor.viewerOf(game);
    const play = viewer === undefined ? undefined : game.play;
    if (!play || viewer === undefined) {
      if (onlyOfPlay) return;
      const fresh = told !== undefined;
      visitor.send({ type: 'game', game: this.summaryOf(game, visitor), play: null, passages: [], fresh });
      visitor.told = viewer === undefined ? undefined : { count: 0, viewer, inputs: 0 };
      return;
    }
    const fresh = told !== undefined && (told.count === 0 || told.viewer === viewer);
    const passages = play.passagesFor(viewer, fresh ? told.count : 0).slice(-MOST_PASSAGES_REPLAYED);
    const inputs = play.inputs.length;
    // Another player's line that took no turn is no news.
    if (!onlyOfPlay || passages.length > 0 || told?.inputs !== inputs) {
      const master =
        inspecting && masterView(play, Math.min(inspecting.seat, game.seats.length - 1), inspecting.filter);
      const summary = this.summaryOf(game, visitor);
      visitor.send({ type: 'game', game: summary, play: play.viewFor(viewer), passages, fresh, master });
    }
    visitor.told = { count: play.passageCount, viewer, inputs };
  }

  private depart(visitor: Visitor): void {
    const { game } = visitor;
    if (!game) return;
    [visitor.game, visitor.inspecting] = [undefined, undefined];
    const others = this.atGame.get(game)!;
    others.delete(visitor);
    if (others.size === 0) this.atGame.delete(game);
    if (game.seatOf(visitor.person) !== null) this.rosterChanged(game);
  }

  /** A game master's page in a player's browser is not that player at their seat. */
  private isPresent(game: HostedGame, person: string): boolean {
    for (const visitor of this.atGame.get(game) ?? [])
      if (visitor.person === person && visitor.pass.role === 'guest') return true;
    return false;
  }

  private summaryOf(game: HostedGame, visitor: Visitor): GameSummary {
    const { handle, name, team, mode, createdAt, observers } = game.record;
    const { title, min, max } = game.edition;
    const { status, hasStarted, whyNoSeat, whyNoStart } = game;
    const players = game.seats.map((seat, i) => ({
      name: seat.name,
      connected: this.isPresent(game, seat.person),
      outcome: game.outcomes[i] ?? null,
    }));
    const [seat, mayStart] = [game.seatOf(visitor.person), visitor.mayStart(game)];
    return {
      handle,
      name,
      title,
      team,
      mode,
      status,
      hasStarted,
      createdAt,
      observers,
      min,
      max,
      players,
      seat,
      whyNoSeat,
      whyNoStart,
      mayStart,
    };
  }

  private tellLobby(visitor: Visitor): void {
    const { games, title, teams, world } = this.table;
    const lobby: Lobby = {
      title,
      games: [...games.values()]
        .filter((game) => visitor.maySee(game))
        .map((game) => this.summaryOf(game, visitor))
        .reverse(),
      ...(visitor.pass.role === 'host' && { hosting: { modes: modesOf(world), teams } }),
    };
    this.sparingOthers(() => visitor.send({ type: 'lobby', lobby }));
  }
}
