import { chmodSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type Database from 'libsql';
import type { PackedFile } from '../../shared/exchange/pack.ts';
import type { Mode } from '../../shared/format/variant.ts';
import { type TableEvent, tableEventSchema } from '../../shared/table/events.ts';
import { sha256 } from '../digest.ts';
import { causeOf, errorCode, Refusal } from '../failures.ts';
import { inTransaction, openDatabase } from './sqlite.ts';

/** Step i takes a store from schema version i to i + 1. A released step is never changed. */
const MIGRATIONS = [
  `CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
   CREATE TABLE teams (id INTEGER PRIMARY KEY, name TEXT NOT NULL, key TEXT NOT NULL UNIQUE, coachKey TEXT NOT NULL UNIQUE);
   CREATE TABLE contents (digest TEXT PRIMARY KEY, bytes BLOB NOT NULL);
   CREATE TABLE files (world TEXT NOT NULL, path TEXT NOT NULL, digest TEXT NOT NULL REFERENCES contents, PRIMARY KEY (world, path));
   CREATE TABLE games (id INTEGER PRIMARY KEY, handle TEXT NOT NULL UNIQUE, team INTEGER NOT NULL REFERENCES teams, plan TEXT NOT NULL);
   CREATE TABLE events (game INTEGER NOT NULL REFERENCES games, position INTEGER NOT NULL, at INTEGER NOT NULL,
     type TEXT NOT NULL, event TEXT NOT NULL, PRIMARY KEY (game, position)) WITHOUT ROWID;
   CREATE TRIGGER events_are_never_changed BEFORE UPDATE ON events BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
   CREATE TRIGGER events_are_never_removed BEFORE DELETE ON events BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;`,
];
export const TABLE_SCHEMA = MIGRATIONS.length;

export interface Team {
  id: number;
  name: string;
  key: string;
  coachKey: string;
}

/** What is fixed about a game when it is made. */
export interface GamePlan {
  name: string;
  mode: Mode;
  seed: number;
  observers: boolean;
  createdAt: number;
  /** For a game opened by Play Again: the id of the game before it. */
  after?: number;
}

export interface GameRecord extends GamePlan {
  id: number;
  handle: string;
  team: number;
}

/** Held for as long as this process hosts the table. The system lets go of it however the process ends. */
function takeLock(path: string): Database.Database {
  const lock = openDatabase(`${path}.lock`);
  try {
    lock.exec('BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    lock.close();
    throw errorCode(error) === 'SQLITE_BUSY'
      ? new Refusal('This world is being hosted already, by another window or by "worldwright serve". Stop that first.')
      : error;
  }
}

/** Words a failure to read a store for the host. */
export function storeFault(path: string, error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const isDamaged = error instanceof SyntaxError || /^SQLITE_(CORRUPT|NOTADB)/.test(errorCode(error) ?? '');
  const advice = isDamaged ? ' Move that file away to host again, with new links and no past games.' : '';
  return new Refusal(`Can't open the stored games in ${path}: ${causeOf(error)}.${advice}`);
}

/** One world's tables, in SQLite. Each write is on the disk when its call returns. */
export class TableStore {
  private readonly insertEvent: Database.Statement<unknown[]>;

  private constructor(
    private readonly db: Database.Database,
    private readonly lock: Database.Database,
  ) {
    this.insertEvent = db.prepare(
      'INSERT INTO events VALUES (?1, (SELECT coalesce(max(position) + 1, 0) FROM events WHERE game = ?1), ?2, ?3, ?4)',
    );
  }

  static open(path: string): TableStore {
    let lock: Database.Database | undefined;
    let db: Database.Database | undefined;
    try {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      lock = takeLock(path);
      db = openDatabase(path);
      const { user_version: version } = db.prepare('PRAGMA user_version').get([]) as { user_version: number };
      if (version > TABLE_SCHEMA)
        throw new Refusal(
          `The games in ${path} have schema ${version}, and this Worldwright reads schema ${TABLE_SCHEMA} at most. Update Worldwright.`,
        );
      db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
      // Without this, macOS says that a write is done while the drive still holds it in its cache.
      db.exec('PRAGMA fullfsync = ON');
      for (let step = version; step < TABLE_SCHEMA; step++)
        db.exec(`BEGIN; ${MIGRATIONS[step]} PRAGMA user_version = ${step + 1}; COMMIT`);
      // It holds the keys of every link.
      chmodSync(path, 0o600);
      return new TableStore(db, lock);
    } catch (error) {
      db?.close();
      lock?.close();
      throw storeFault(path, error);
    }
  }

  close(): void {
    try {
      this.db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // What it would have moved is safe in the write-ahead log, and the lock must go whatever happens.
    }
    this.db.close();
    this.lock.close();
  }

  setting(name: string): string | undefined {
    return this.rows<{ value: string }>('SELECT value FROM settings WHERE name = ?', name)[0]?.value;
  }

  setSetting(name: string, value: string): string {
    this.write('INSERT OR REPLACE INTO settings VALUES (?, ?)', name, value);
    return value;
  }

  teams(): Team[] {
    return this.rows<Team>('SELECT id, name, key, coachKey FROM teams ORDER BY id');
  }

  addTeam(team: Omit<Team, 'id'>): Team {
    return { id: this.write('INSERT INTO teams VALUES (NULL, ?, ?, ?)', team.name, team.key, team.coachKey), ...team };
  }

  /** Gives the digest that names these files. What two versions of a world share is stored once. */
  addWorld(files: readonly PackedFile[]): string {
    const digests = files.map(({ path, bytes }) => [path, sha256(bytes)] as const);
    const world = sha256(JSON.stringify(digests.toSorted(([a], [b]) => (a < b ? -1 : 1))));
    if (this.rows('SELECT 1 FROM files WHERE world = ? LIMIT 1', world).length > 0) return world;
    inTransaction(this.db, () => {
      for (const [i, [path, digest]] of digests.entries()) {
        this.write('INSERT OR IGNORE INTO contents VALUES (?, ?)', digest, Buffer.from(files[i]!.bytes));
        this.write('INSERT INTO files VALUES (?, ?, ?)', world, path, digest);
      }
    });
    return world;
  }

  world(digest: string): PackedFile[] {
    return this.rows<{ path: string; bytes: ArrayBuffer }>(
      'SELECT path, bytes FROM files JOIN contents USING (digest) WHERE world = ?',
      digest,
    ).map(({ path, bytes }) => ({ path, bytes: new Uint8Array(bytes) }));
  }

  games(): GameRecord[] {
    return this.rows<{ id: number; handle: string; team: number; plan: string }>('SELECT * FROM games ORDER BY id').map(
      ({ plan, ...game }) => ({
        ...(JSON.parse(plan) as GamePlan),
        ...game,
      }),
    );
  }

  addGame(handle: string, team: number, plan: GamePlan): GameRecord {
    return {
      ...plan,
      handle,
      team,
      id: this.write('INSERT INTO games VALUES (NULL, ?, ?, ?)', handle, team, JSON.stringify(plan)),
    };
  }

  append(game: number, event: TableEvent): void {
    this.insertEvent.run([game, Date.now(), event.type, JSON.stringify(event)]);
  }

  /** The events that move a game's engine, or all the others. */
  events(game: number, which: 'play' | 'roster'): TableEvent[] {
    const sql = `SELECT event FROM events WHERE game = ? AND type ${which === 'play' ? 'IN' : 'NOT IN'} ('line', 'clock', 'change') ORDER BY position`;
    return this.rows<{ event: string }>(sql, game).map(({ event }) => {
      const { data } = tableEventSchema.safeParse(JSON.parse(event));
      if (!data) throw new Error(`Its log holds an event that this Worldwright doesn't know: ${event.slice(0, 80)}`);
      return data;
    });
  }

  private rows<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.db.prepare(sql).all(values) as Row[];
  }

  /** Gives the id of the row that it made. */
  private write(sql: string, ...values: unknown[]): number {
    return Number(this.db.prepare(sql).run(values).lastInsertRowid);
  }
}
