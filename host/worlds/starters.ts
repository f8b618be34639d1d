import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { parse } from 'yaml';
import type { PackedFile } from '../../shared/exchange/pack.ts';
import { fileRole } from '../../shared/format/file-names.ts';
import { Refusal } from '../failures.ts';
import { fillNewFolder, isEmptyFolder } from '../folder/new-folder.ts';
import { readDiskFile } from '../folder/read-files.ts';
import { installedPath } from '../installation.ts';
import { snapshotFolder } from '../packs/world-snapshot.ts';

export type Shelf = 'templates' | 'samples';

export interface Starter {
  name: string;
  title: string;
  description: string;
}

/** The texts at the top of `game.yaml`, without loading the world. A world too broken for that has none. */
async function readCover(folder: string): Promise<Record<string, string>> {
  try {
    const path = (await readdir(folder)).find((name) => fileRole(name)?.role === 'game');
    const game = parse((await readDiskFile(folder, path!))!.text, { schema: 'failsafe', logLevel: 'error' });
    return Object.fromEntries(Object.entries<string>(game).filter(([, value]) => typeof value === 'string'));
  } catch {
    return {};
  }
}

export async function worldTitle(folder: string): Promise<string> {
  return (await readCover(folder)).title || basename(folder);
}

export async function listStarters(shelf: Shelf): Promise<Starter[]> {
  const entries = await readdir(installedPath(shelf), { withFileTypes: true }).catch(() => []);
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names.sort().map(async (name) => {
      const cover = await readCover(installedPath(shelf, name));
      const description = (cover['x-summary'] ?? cover.welcomeMessage ?? '').trim();
      return { name, title: cover.title ?? name, description };
    }),
  );
}

export async function starterFolder(shelf: Shelf, name: string): Promise<string> {
  const names = (await listStarters(shelf)).map((starter) => starter.name);
  if (names.includes(name)) return installedPath(shelf, name);
  throw new Refusal(`None of the ${shelf} is called "${name}". They are: ${names.join(', ')}.`);
}

/** The summary describes a starter on its shelf, and not the world that an author makes of it. */
function withoutSummary(file: PackedFile): PackedFile {
  if (fileRole(file.path)?.role !== 'game') return file;
  const text = Buffer.from(file.bytes).toString();
  return { ...file, bytes: Buffer.from(text.replace(/^x-summary:.*\r?\n/m, '')) };
}

export async function copyWorld(from: string, to: string): Promise<void> {
  await fillNewFolder(to, (await snapshotFolder(from)).files.map(withoutSummary));
}

/** The author's own copy of a sample, made on first use, so that the installed one stays as it is. */
export async function sampleCopy(dataFolder: string, name: string): Promise<string> {
  const from = await starterFolder('samples', name);
  const copy = join(dataFolder, 'samples', name);
  if (await isEmptyFolder(copy)) await copyWorld(from, copy);
  return copy;
}
