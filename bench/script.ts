import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CLI } from '../test/e2e/support/launchers.ts';
import { ratio } from './editor.ts';
import { compare, type Result, type Section } from './measure.ts';
import { gridWorld, writeWorld } from './worlds.ts';

const ROOMS = 5000;

/** The sheet, with a word more in the last cell of one row in so many. */
function withEdits(sheet: string, every: number): string {
  const rows = sheet.split('\r\n');
  return rows.map((row, i) => (i > 0 && i % every === 0 ? row.replace(/"$/, ' indeed"') : row)).join('\r\n');
}

function onTheCommandLine(scratch: string): Result[] {
  const texts = gridWorld(ROOMS);
  const [folder, sheet] = [join(scratch, 'world'), join(scratch, 'sheet.csv')];
  const command =
    (name: string, ...flags: string[]) =>
    () =>
      execFileSync(process.execPath, [CLI, name, writeWorld(folder, texts), ...flags]);
  command('text', '--out', sheet)();
  const bringingIn = (every: number): (() => unknown) => {
    const edited = join(scratch, `edited-${every}.csv`);
    writeFileSync(edited, withEdits(readFileSync(sheet, 'utf8'), every));
    return command('text', '--in', edited);
  };
  const [checking, out, few, many] = compare(
    3,
    command('check'),
    command('text', '--out', sheet),
    bringingIn(101),
    bringingIn(11),
  );
  return [
    ratio('text out, 5,000 rooms', out, checking, 'for check', 2),
    ratio('text in, with 1 text in 101 edited', few, checking, 'for check', 2),
    ratio('text in, with 1 text in 11 edited', many, checking, 'for check', 2),
  ];
}

/** A translation needs format 2. */
function translating(scratch: string): Result[] {
  const texts = gridWorld(ROOMS);
  texts['game.yaml'] = `format: 2\n${texts['game.yaml']!.replace(/^format: .*\n/m, '')}`;
  const [folder, po] = [writeWorld(join(scratch, 'translated'), texts), join(scratch, 'fr.po')];
  const command =
    (name: string, ...flags: string[]) =>
    () =>
      execFileSync(process.execPath, [CLI, name, folder, ...flags]);
  const updating = command('text', '--language', 'fr', '--out', po);
  updating();
  writeFileSync(po, readFileSync(po, 'utf8').replace(/^msgid (".+")\nmsgstr ""/gm, 'msgid $1\nmsgstr $1'));
  const [checking, out] = compare(3, command('check'), updating);
  return [ratio('updating a full translation, 5,000 rooms', out, checking, 'for check', 2)];
}

async function run(): Promise<Result[]> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'worldwright-bench-')));
  try {
    return [...onTheCommandLine(scratch), ...translating(scratch)];
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

export const script: Section = { name: 'script', run };
