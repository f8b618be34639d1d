import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { loadPack, loadTexts } from '../../../library/index.ts';
import { CELLAR, IN_FRENCH } from '../../support/translations.ts';
import { scratch, writeFiles } from '../support/scratch.ts';

test('a translation is written, filled in, played, tested and packed', () => {
  const { run, root, folder } = scratch(CELLAR);
  const write = () => run(['text', 'world', '--language', 'fr', '--out', 'locales/fr.po', '--json']).json();
  expect(write()).toMatchObject({ translated: 0, missing: 4, file: join(folder, 'locales', 'fr.po') });
  expect(run(['export', 'world', '--out', 'a.worldpack']).stderr).toContain('0 of 4 texts translated, 4 missing');
  writeFiles(root, { 'back.po': IN_FRENCH['locales/fr.po'] });
  expect(run(['text', 'world', '--in', 'back.po']).stdout).toContain('4 of 4 texts translated');
  expect(write()).toMatchObject({ translated: 4, missing: 0, stale: 0 });
  expect(readFileSync(join(folder, 'locales/fr.po'), 'utf8')).toBe(IN_FRENCH['locales/fr.po']);

  const { transcript } = run(['play', 'world', '--language', 'fr', '--json'], 'prends la cle\ni\n').json();
  expect(transcript).toMatch(/^La cave\nIl y fait froid\..*la clé.*Vous avez une clé\./s);
  expect(run(['test', 'world', '--language', 'fr', '--json']).json()).toMatchObject({ passed: 1, failed: 0 });

  expect(run(['export', 'world', '--out', 'a.worldpack']).status).toBe(0);
  const packed = loadPack(readFileSync(join(root, 'a.worldpack')));
  expect(packed.languages).toEqual(['en', 'fr']);
  expect(packed.start({ language: 'fr' }).opening.text).toContain('Il y fait froid.');
});

test.each([
  [['play', 'world', '--language', 'de'], 'no locales/de.po. It can be played in: en, fr.'],
  [['export', 'world', '--language', 'German', '--out', 'a.html'], '"German" is not a language tag'],
  [['text', 'world', '--language', 'de', '--out', 'locales/fr.po'], 'named after its language: locales/de.po'],
  [['text', 'world', '--language', 'en', '--out', 'en.po'], 'The world is written in en.'],
])('%j is wrong usage, and writes nothing', (args, message) => {
  const { run, root, folder } = scratch({ ...CELLAR, ...IN_FRENCH });
  expect(run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(readFileSync(join(folder, 'locales/fr.po'), 'utf8')).toBe(IN_FRENCH['locales/fr.po']);
  expect(['a.html', 'en.po'].filter((name) => existsSync(join(root, name)))).toEqual([]);
});

test('the listed stock messages can be pasted under "messages" as they are', () => {
  const messages = parse(scratch().run(['text', '--stock']).stdout);
  expect(messages).toMatchObject({ 'take.done': 'Taken: {thing}.', 'typed.read': 'read|peruse NOUN' });
  const world = loadTexts({ ...CELLAR, 'game.yaml': JSON.stringify({ format: 2, messages }) });
  expect(world.problems).toEqual([]);
  expect(world.start().play('take key').text).toBe('Taken: the key.');
});

test('games in several languages run side by side, and a save goes from one to another', () => {
  const world = loadTexts({ ...CELLAR, ...IN_FRENCH });
  const [french, english] = [world.start({ language: 'fr' }), world.start()];
  french.play('prendre clé');
  expect([english.play('i').text, french.play('i').text]).toEqual(['You are carrying nothing.', 'Vous avez une clé.']);
  expect(world.restore(french.save()).play('i').text).toBe('Vous avez une clé.');
  expect(world.restore(french.save(), { language: 'en' }).play('i').text).toBe('You are carrying a key.');
  expect(() => world.start({ language: 'de' })).toThrow(expect.objectContaining({ code: 'invalid-language' }));
});

test('a sheet with edits is not written over until they are in, and a lost mark is told', () => {
  const { run, root } = scratch({ ...CELLAR, 'game.yaml': 'format: 2\nwelcomeMessage: "Hello, {player}."\n' });
  const text = (flag) => run(['text', 'world', flag, 'a.csv']);
  text('--out');
  const sheet = readFileSync(join(root, 'a.csv'), 'utf8');
  const edited = (words) => ({ 'a.csv': sheet.replace(/Hello, \{player\}\.(?="?\r\n)/, words) });
  writeFiles(root, edited('#NAME?'));
  expect(text('--in')).toMatchObject({ status: 1, stdout: expect.stringContaining("is a spreadsheet's error") });
  writeFiles(root, edited('Hello.'));
  expect(text('--out')).toMatchObject({ status: 2, stderr: expect.stringContaining('has 1 edit') });
  expect(text('--in').stdout).toContain('no longer have the mark "{player}"');
  expect(text('--out').status).toBe(0);
});
