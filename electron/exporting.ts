import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type BrowserWindow, dialog } from 'electron';
import { EXPORT_ENDINGS } from '../host/export-world.ts';
import { Refusal } from '../host/failures.ts';
import { writeOutputFile } from '../host/output-file.ts';
import type { PackedWorld } from '../host/packs/pack-world.ts';
import type { ExportFormat } from '../shared/protocol/exporting.ts';

const FORMAT_NAMES: Record<ExportFormat, string> = { pack: 'World pack', page: 'Web page' };

/** Gives where it went, or null when the author cancels. */
export async function saveExport(
  window: BrowserWindow,
  place: string,
  format: ExportFormat,
  { name, bytes }: PackedWorld,
): Promise<string | null> {
  const ending = EXPORT_ENDINGS[format];
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: `Export a ${FORMAT_NAMES[format].toLowerCase()}`,
    buttonLabel: 'Export',
    defaultPath: join(place, name),
    filters: [{ name: FORMAT_NAMES[format], extensions: [ending.slice(1)] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return null;
  // Linux's dialog adds no ending, and so has not asked about replacing the file that has one.
  const path = filePath.toLowerCase().endsWith(ending) ? filePath : filePath + ending;
  if (path !== filePath && existsSync(path))
    throw new Refusal(`${path} exists. To replace it, choose it by its full name.`);
  await writeOutputFile(path, bytes);
  return path;
}
