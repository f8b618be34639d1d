import { createHmac, randomBytes, randomInt } from 'node:crypto';
import { humanId } from 'human-id';
import { namesFault } from '../../shared/engine/roster.ts';
import { variantFault } from '../../shared/engine/variant.ts';
import type { PackedFile } from '../../shared/exchange/pack.ts';
import type { Mode } from '../../shared/format/variant.ts';
import { modeOf } from '../../shared/format/world/workspaces.ts';
import type { World } from '../../shared/format/world/world.ts';
import { word } from '../../shared/messages/word.ts';
import type { Role } from '../../shared/table/protocol.ts';
import { isSameSecret, sha256 } from '../digest.ts';
import { HostedGame, unreadableGame } from './hosted-game.ts';
import { refuseIf, storing } from './refusal.ts';
import type { GamePlan, TableStore, Team } from './store.ts';
import { StoredWorlds } from './stored-worlds.ts';

/** What a link's key lets its holder be. The host belongs to no team. */
export interface Pass {
  role: Role;
  team: number | null;
}

export interface NewGameOptions {
  name: string;
  /** With none, the game gets a new team. */
  team?: number;
  mode?: Mode;
  observers?: boolean;
  after?: GamePlan['after'];
}

function newKey(): string {
  return randomBytes(18).toString('base64url');
}

/** All the teams and games of one world, and who may be at them. It knows nothing of connections. */
export class Table {
  readonly hostKey: string;
  readonly teams: Team[];
  /** By handle, the oldest first. */
  readonly games = new Map<string, HostedGame>();
  /** Why each stored game that is missing from `games` is. */
  readonly faults: Error[] = [];
  readonly worlds: StoredWorlds;
  private readonly secret: string;
  /** By the hash of the key, so that the time a search takes says nothing of the keys. */
  private readonly passes = new Map<string, Pass>();

  /** Throws for a world with errors. */
  constructor(
    readonly store: TableStore,
    files: PackedFile[],
    language?: string,
  ) {
    this.worlds = new StoredWorlds(store, files, language);
    this.hostKey = store.setting('host key') ?? store.setSetting('host key', newKey());
    this.secret = store.setting('secret') ?? store.setSetting('secret', newKey());
    this.passes.set(sha256(this.hostKey), { role: 'host', team: null });
    this.teams = store.teams();
    for (const team of this.teams) this.admit(team);
    for (const record of store.games()) {
      try {
        this.games.set(record.handle, new HostedGame(record, store, this.worlds));
      } catch (error) {
        this.faults.push(unreadableGame(record, error));
      }
    }
  }

  /** The world that a game gets if it starts now. */
  get world(): World {
    return this.worlds.current.playable.loaded.world;
  }

  get title(): string {
    return this.worlds.current.edition.title;
  }

  /** Frees the engines that nobody looks at or has used since then, and the versions of the world that only they needed. */
  restGames(unusedSince: number, isWatched: (game: HostedGame) => boolean): void {
    const needed = new Set<string>();
    for (const game of this.games.values()) {
      if (!isWatched(game)) game.rest(unusedSince);
      if (game.hasEngine) needed.add(game.edition.world);
    }
    this.worlds.keepOnly(needed);
  }

  passFor(key: string): Pass | undefined {
    return this.passes.get(sha256(key));
  }

  /** The person that a token stands for, or a new one with their token. Only this table can have made a token that it takes. */
  identify(token = ''): { person: string; token: string } {
    const tokenOf = (person: string): string => `${person}.${this.sign(person)}`;
    const [claimed = ''] = token.split('.');
    const person = isSameSecret(token, tokenOf(claimed)) ? claimed : randomBytes(9).toString('base64url');
    return { person, token: tokenOf(person) };
  }

  /** Lets whoever holds it take over a seat. It is good until that seat next changes hands. */
  ticketFor(game: HostedGame, seat: number): string {
    refuseIf(game.whyNoHandover(seat));
    return this.ticketOf(game, seat);
  }

  /** A page sends its ticket again with each new connection, so one that is spent is no fault in someone with a seat. */
  redeem(game: HostedGame, ticket: string, person: string): void {
    const seat = game.seats.findIndex((_, each) => isSameSecret(ticket, this.ticketOf(game, each)));
    if (seat >= 0) game.handOver(seat, person);
    else refuseIf(game.seatOf(person) === null && word('table.refusal.usedTicket'));
  }

  create({ name, team, mode: wanted, observers = false, after }: NewGameOptions): HostedGame {
    const { store, world } = this;
    const mode = wanted ?? modeOf(world);
    refuseIf(variantFault(world, { mode })?.message);
    refuseIf(team !== undefined && !this.teams.some(({ id }) => id === team) && word('table.refusal.noSuchTeam'));
    let handle: string;
    do handle = humanId({ separator: '-', capitalize: false });
    while (this.games.has(handle));
    const plan = { name, mode, observers, after, seed: randomInt(2 ** 32), createdAt: Date.now() };
    const record = storing(() => store.addGame(handle, team ?? this.addTeam(name).id, plan));
    const game = new HostedGame(record, store, this.worlds);
    this.games.set(handle, game);
    return game;
  }

  /** Those who choose Play Again after one game meet in the same new one, for as long as it has seats. */
  playAgain(old: HostedGame, person: string): HostedGame {
    const seat = old.seatOf(person);
    refuseIf(
      (seat === null || !(old.outcomes[seat] || old.status === 'closed')) && word('table.refusal.stillPlaying'),
      'not-allowed',
    );
    const { id, name, team, mode, observers } = old.record;
    const player = old.seats[seat!]!.name;
    const sequels = [...this.games.values()].filter(({ record }) => record.after === id);
    const open =
      sequels.find(
        (game) =>
          game.seatOf(person) !== null &&
          (game.status === 'waiting' || game.status === 'running') &&
          !game.outcomes[game.seatOf(person)!],
      ) ?? sequels.find((game) => !game.whyNoSeat && !namesFault([...game.seats.map((each) => each.name), player]));
    const keptMode = variantFault(this.world, { mode }) ? undefined : mode;
    const game = open ?? this.create({ name: nextName(name), team, mode: keptMode, observers, after: id });
    game.join(person, player);
    return game;
  }

  private sign(text: string): string {
    return createHmac('sha256', this.secret).update(text).digest('base64url');
  }

  private ticketOf({ record, seats }: HostedGame, seat: number): string {
    const { person, handovers } = seats[seat]!;
    // No person has a space in their id, so a ticket is never the proof in a token.
    return this.sign(`seat ${record.id} ${person} ${handovers}`).slice(0, 24);
  }

  private addTeam(name: string): Team {
    const team = this.store.addTeam({ name, key: newKey(), coachKey: newKey() });
    this.teams.push(team);
    this.admit(team);
    return team;
  }

  private admit({ id, key, coachKey }: Team): void {
    this.passes.set(sha256(key), { role: 'guest', team: id });
    this.passes.set(sha256(coachKey), { role: 'coach', team: id });
  }
}

/** "Friday" is followed by "Friday (2)", and that by "Friday (3)". */
function nextName(name: string): string {
  const [, stem = name, number = '1'] = /^(.*) \((\d+)\)$/.exec(name) ?? [];
  return `${stem} (${Number(number) + 1})`;
}
