import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { CLI, inElectron, launchElectron } from '../test/e2e/support/launchers.ts';
import { ratio } from './editor.ts';
import { result, timesOf } from './finding.ts';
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

async function inTheView(page: Page): Promise<Result[]> {
  await page.getByText('Engine ready', { exact: true }).waitFor({ timeout: 60_000 });
  await page.getByRole('tab', { name: 'Script' }).click();
  const view = page.getByRole('region', { name: 'Script' });
  const typingIn = async (name: RegExp): Promise<number[]> => {
    await view.getByRole('textbox', { name }).first().click();
    return timesOf(page, [...'and so on']);
  };
  const typing = await typingIn(/description$/);
  await view.getByRole('button', { name: /^Translation/ }).click();
  await page.getByRole('menuitemcheckbox', { name: 'French' }).click();
  const beside = await typingIn(/description, in French$/);
  await view.getByRole('searchbox').focus();
  const filtering = await timesOf(page, [...'cloister 43']);
  return [
    result('a key in a text of the Script view', typing),
    result('a key in its translation', beside),
    result('a key in its filter', filtering),
  ];
}

async function inTheApp(scratch: string): Promise<Result[]> {
  const texts = gridWorld(ROOMS);
  const folder = writeWorld(join(scratch, 'in-the-app'), { ...texts, 'game.yaml': `format: 2\n${texts['game.yaml']}` });
  execFileSync(process.execPath, [CLI, 'text', folder, '--language', 'fr', '--out', 'locales/fr.po'], { cwd: folder });
  const running = await launchElectron([folder], join(scratch, 'profile'), () => {});
  try {
    return await inTheView(running.page);
  } finally {
    await running.quit();
  }
}

async function run(): Promise<Result[]> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'worldwright-bench-')));
  try {
    const results = [...onTheCommandLine(scratch), ...translating(scratch)];
    if (inElectron) return [...results, ...(await inTheApp(scratch))];
    console.log('  The Script view was NOT measured: that needs Electron and a display.');
    return results;
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

export const script: Section = { name: 'script', run };
