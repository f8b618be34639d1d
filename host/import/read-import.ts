import { open, readFile } from 'node:fs/promises';
import { parse } from 'node:path';
import { ImportError } from '../../shared/exchange/import/draft/report.ts';
import type { Imported, ImportOptions } from '../../shared/exchange/import/import-file.ts';
import { LIMITS } from '../../shared/format/limits.ts';
import { causeOf, Refusal } from '../failures.ts';
import { hasPackEnding, readPackFile } from '../packs/pack-file.ts';

async function peek(path: string): Promise<{ size: number; isZip: boolean }> {
  const handle = await open(path);
  try {
    const { buffer } = await handle.read(Buffer.alloc(4), 0, 4, 0);
    return { size: (await handle.stat()).size, isZip: buffer.toString('latin1') === 'PK\x03\x04' };
  } finally {
    await handle.close();
  }
}

async function readPacked(path: string): Promise<Imported> {
  const { manifest, files } = await readPackFile(path);
  const report = { kind: 'pack' as const, title: manifest.title, counts: { file: files.length }, remarks: [] };
  return { files, report, stories: [] };
}

/** The world in a pack or another tool's file. It writes nothing, and throws a `PackError` or an `ImportError`. */
export async function readImport(path: string, options: Omit<ImportOptions, 'name'>): Promise<Imported> {
  const unreadable = (error: unknown): never => {
    throw new Refusal(`Can't read ${path}: ${causeOf(error, 'reading')}.`);
  };
  const { size, isZip } = await peek(path).catch(unreadable);
  if (isZip) return readPacked(path);
  try {
    if (size > LIMITS.fileBytes)
      throw new ImportError('too-large', `This file is over the limit of ${LIMITS.fileBytes / 2 ** 20} MiB.`);
    // Loaded only now, so that nothing else waits for the parsers.
    const { importFile } = await import('../../shared/exchange/import/import-file.ts');
    return importFile(await readFile(path).catch(unreadable), { name: parse(path).name, ...options });
  } catch (error) {
    // The pack's reader says best what is wrong with something that was meant as a pack.
    if (error instanceof ImportError && hasPackEnding(path)) return readPacked(path);
    throw error;
  }
}
