import { createHmac, randomBytes, randomInt } from 'node:crypto';
import { humanId } from 'human-id';
import { variantFault } from '../../shared/cards/variant.ts';
import { namesFault, seatLimits } from '../../shared/engine/roster.ts';
import type { PackedFile } from '../../shared/exchange/pack.ts';
import { DEFAULT_TITLE } from '../../shared/format/schemas/game.ts';
import { type Mode, modeOf } from '../../shared/format/workspaces.ts';
import type { World } from '../../shared/format/world.ts';
import type { Role } from '../../shared/protocol/table.ts';
import { isSameSecret, sha256 } from '../digest.ts';
import { HostedGame, unreadableGame } from './hosted-game.ts';
import { refuseIf, storing } from './refusal.ts';
import type { GamePlan, TableStore, Team } from './store.ts';
import { type StoredWorld, StoredWorlds } from './stored-worlds.ts';

/** What a link's key lets its holder be. The host belongs to no team. */
export interface Pass {
  role: Role;
  team: number | null;
}

export interface GameWish {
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
  private readonly worlds: StoredWorlds;
  private readonly secret: string;
  /** By the hash of the key, so that the time a search takes says nothing of the keys. */
  private readonly passes = new Map<string, Pass>();
  private current: StoredWorld;
  private offered: PackedFile[] | undefined;

  /** Throws for a world with errors. */
  constructor(
    readonly store: TableStore,
    files: PackedFile[],
  ) {
    this.worlds = new StoredWorlds(store);
    this.current = this.worlds.add(files);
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

  /** The world that new games get. */
  get world(): World {
    return this.current.stage.loaded.world;
  }

  get worldDigest(): string {
    return this.current.digest;
  }

  get title(): string {
    return this.world.game.title || DEFAULT_TITLE;
  }

  /** Games that exist keep the world that they were made with. Throws for a world with errors. */
  setWorld(files: PackedFile[]): void {
    this.current = this.worlds.add(files);
    this.offered = undefined;
  }

  /** Like `setWorld`, but only once a game needs it, so that an author's every pause doesn't store a version. */
  offerWorld(files: PackedFile[]): void {
    this.offered = files;
  }

  /** Frees the engines that nobody looks at or has used since then, and the versions of the world that only they needed. */
  restGames(unusedSince: number, isWatched: (game: HostedGame) => boolean): void {
    const needed = new Set([this.current.digest]);
    for (const game of this.games.values()) {
      if (!isWatched(game)) game.rest(unusedSince);
      if (game.hasEngine) needed.add(game.record.world);
    }
    this.worlds.keepOnly(needed);
  }

  passFor(key: string): Pass | undefined {
    return this.passes.get(sha256(key));
  }

  /** The person that a token stands for, or a new one with their token. Only this table can have made a token that it takes. */
  identify(token = ''): { person: string; token: string } {
    const tokenOf = (person: string): string =>
      `${person}.${createHmac('sha256', this.secret).update(person).digest('base64url')}`;
    const [claimed = ''] = token.split('.');
    const person = isSameSecret(token, tokenOf(claimed)) ? claimed : randomBytes(9).toString('base64url');
    return { person, token: tokenOf(person) };
  }

  create({ name, team, mode: wanted, observers = false, after }: GameWish): HostedGame {
    this.takeOfferedWorld();
    const { store, world } = this;
    const mode = wanted ?? modeOf(world);
    refuseIf(variantFault(world, { mode })?.message);
    refuseIf(team !== undefined && !this.teams.some(({ id }) => id === team) && 'There is no such team.');
    let handle: string;
    do handle = humanId({ separator: '-', capitalize: false });
    while (this.games.has(handle));
    const plan = { name, world: this.current.digest, title: this.title, ...seatLimits(world), mode, observers, after };
    const record = storing(() =>
      store.addGame(handle, team ?? this.addTeam(name).id, {
        ...plan,
        seed: randomInt(2 ** 32),
        createdAt: Date.now(),
      }),
    );
    const game = new HostedGame(record, store, this.worlds);
    this.games.set(handle, game);
    return game;
  }

  /** Those who choose Play Again after one game meet in the same new one, for as long as it has seats. */
  playAgain(old: HostedGame, person: string): HostedGame {
    const seat = old.seatOf(person);
    refuseIf(
      (seat === null || !(old.outcomes[seat] || old.status === 'closed')) &&
        'Play Again is for those whose own game has ended.',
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
    if (!open) this.takeOfferedWorld();
    const keptMode = variantFault(this.world, { mode }) ? undefined : mode;
    const game = open ?? this.create({ name: nextName(name), team, mode: keptMode, observers, after: id });
    game.join(person, player);
    return game;
  }

  private takeOfferedWorld(): void {
    try {
      if (this.offered) this.setWorld(this.offered);
    } catch {
      // A player can't mend it, and gets the last version that worked.
      this.offered = undefined;
    }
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
