import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type BrowserWindow, dialog } from 'electron';
import { EXPORT_ENDINGS } from '../host/editor/export-world.ts';
import { Refusal } from '../host/failures.ts';
import { asFileName, writeOutputFile } from '../host/files/output-file.ts';
import type { PackedWorld } from '../host/packs/pack-world.ts';
import type { ExportFormat, KeptEnding, keepingRequests } from '../shared/protocol/exporting.ts';
import type { Calls } from '../shared/protocol/host.ts';

const FORMAT_NAMES: Record<ExportFormat, string> = { pack: 'World pack', page: 'Web page' };

const KEPT_FILES: Record<KeptEnding, Pick<Offer, 'title' | 'kind'>> = {
  svg: { title: 'Export the graph as a picture', kind: 'SVG picture' },
  png: { title: 'Export the graph as a picture', kind: 'PNG picture' },
  csv: { title: 'Export the text as a sheet', kind: 'CSV sheet' },
  html: { title: 'Export the text as a page', kind: 'Web page' },
};

interface Offer {
  title: string;
  /** What the dialog calls this kind of file. */
  kind: string;
  /** With its dot. */
  ending: string;
  defaultPath: string;
}

/** Gives where it went, or null when the author cancels. */
async function saveAs(
  window: BrowserWindow,
  { title, kind, ending, defaultPath }: Offer,
  bytes: Uint8Array,
): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title,
    buttonLabel: 'Export',
    defaultPath,
    filters: [{ name: kind, extensions: [ending.slice(1)] }],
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

export function saveExport(
  window: BrowserWindow,
  place: string,
  format: ExportFormat,
  { name, bytes }: PackedWorld,
): Promise<string | null> {
  const kind = FORMAT_NAMES[format];
  const title = `Export a ${kind.toLowerCase()}`;
  return saveAs(window, { title, kind, ending: EXPORT_ENDINGS[format], defaultPath: join(place, name) }, bytes);
}

export function keepingCalls(window: BrowserWindow, usualPlace: () => string): Calls<typeof keepingRequests> {
  return {
    keepFile({ title, ending, base64 }) {
      const offer = {
        ...KEPT_FILES[ending],
        ending: `.${ending}`,
        defaultPath: join(usualPlace(), `${asFileName(title)}.${ending}`),
      };
      return saveAs(window, offer, Buffer.from(base64, 'base64'));
    },
  };
}
