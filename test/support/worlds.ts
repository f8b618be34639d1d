import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { stringify } from 'yaml';
import { TranscribedGame } from '../../shared/engine/transcribed-game.ts';
import { decodeFile } from '../../shared/format/source-file.ts';
import { loadWorld } from '../../shared/load/load-world.ts';

/** Source files from raw texts or bytes, by path. */
export function sources(files) {
  return Object.entries(files).map(([path, text]) =>
    decodeFile(path, typeof text === 'string' ? new TextEncoder().encode(text) : text),
  );
}

/** Raw texts from data by list name. A game and one room are there unless given. */
export function textsOf(world) {
  const whole = { game: { title: 'T' }, rooms: [{ id: 'hall' }], ...world };
  return Object.fromEntries(
    Object.entries(whole).map(([name, data]) => [`${name}.yaml`, stringify(data, { aliasDuplicateObjects: false })]),
  );
}

export function load(world, files = {}) {
  return loadWorld(sources({ ...textsOf(world), ...files }));
}

/** `manor` is the sample of today, and `format-1/manor` its fixture in format 1. */
export function sampleFolder(name) {
  return join(import.meta.dirname, name.startsWith('format-1/') ? '../fixtures/worlds' : '../../samples', name);
}

export function sampleTexts(name) {
  return folderTexts(sampleFolder(name));
}

/** A sample in format 1, as it is kept among the fixtures. */
export function format1Texts(name) {
  return sampleTexts(`format-1/${name}`);
}

export function folderTexts(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path).replaceAll('\\', '/'), readFileSync(path, 'utf8')]),
  );
}

export function playable(loaded) {
  if (!loaded.playable) throw new Error(loaded.problems.map((p) => `${p.file}:${p.line} ${p.message}`).join('\n'));
  return loaded.world;
}

export function play(loaded, commands, options = {}) {
  const game = new TranscribedGame(playable(loaded), options);
  for (const line of commands) game.play(line);
  return game.report();
}
