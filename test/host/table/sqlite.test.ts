import { createRequire } from 'node:module';
import { afterEach, expect, test, vi } from 'vitest';
import { causeOf } from '../../../host/failures.ts';
import { inTransaction, openDatabase } from '../../../host/table/sqlite.ts';

vi.mock('node:module', { spy: true });
afterEach(() => vi.restoreAllMocks());

function failureOf(write) {
  const db = openDatabase(':memory:');
  db.exec('CREATE TABLE t (bytes BLOB); PRAGMA max_page_count = 8');
  try {
    inTransaction(db, () => {
      db.exec('INSERT INTO t VALUES (1)');
      write(db);
    });
  } catch (error) {
    return [causeOf(error), db.prepare('SELECT * FROM t').all([]), db.inTransaction];
  }
}

test('a full disk is named, and nothing is half written', () => {
  const fill = (db) => db.prepare('INSERT INTO t VALUES (?)').run([Buffer.alloc(1_000_000)]);
  expect(failureOf(fill)).toEqual(['the disk is full', [], false]);
});

test('any other failure is rolled back too', () => {
  expect(failureOf((db) => db.exec('INSERT INTO none VALUES (1)'))).toEqual(['no such table: none', [], false]);
});

test('a library that will not load is named, with its cause and a remedy', () => {
  vi.mocked(createRequire).mockReturnValueOnce(() => {
    throw new Error('The specified module could not be found.\nindex.node');
  });
  expect(() => openDatabase(':memory:')).toThrow(/^Hosting needs .*libsql.*could not be found\.\)\. Install/);
});
