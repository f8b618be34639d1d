import { createRequire } from 'node:module';
import type Database from 'libsql';
import { messageOf, Refusal } from '../failures.ts';

/** It is native code that only hosting needs, so it is loaded only then. */
function loadLibsql(): typeof Database {
  try {
    return createRequire(import.meta.url)('libsql');
  } catch (error) {
    const remedy =
      process.platform === 'win32'
        ? 'Install the Microsoft Visual C++ Redistributable, and try again.'
        : 'Install Worldwright again on this computer.';
    const cause = messageOf(error).split('\n')[0];
    throw new Refusal(`Hosting needs the database library libsql, which won't load (${cause}). ${remedy}`);
  }
}

export function openDatabase(path: string): Database.Database {
  return new (loadLibsql())(path);
}

/** On a full disk SQLite rolls back by itself, and libsql's own `transaction` then reports only that it can't. */
export function inTransaction(db: Database.Database, write: () => void): void {
  db.exec('BEGIN');
  try {
    write();
    db.exec('COMMIT');
  } catch (error) {
    if (db.inTransaction) db.exec('ROLLBACK');
    throw error;
  }
}
