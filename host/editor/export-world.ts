import { PACK_ENDING } from '../../shared/exchange/pack.ts';
import { PAGE_ENDING } from '../../shared/exchange/web-page.ts';
import type { ExportFormat } from '../../shared/protocol/exporting.ts';
import { fileNameFor, type PackedWorld, packWorld } from '../packs/pack-world.ts';
import type { WorldSnapshot } from '../packs/world-snapshot.ts';
import { buildWebPage } from '../page/build-web-page.ts';

export const EXPORT_ENDINGS: Record<ExportFormat, string> = { pack: PACK_ENDING, page: PAGE_ENDING };

/** What the editor's Export makes. Throws for a world with errors. */
export function exportWorld(snapshot: WorldSnapshot, format: ExportFormat, title: string): PackedWorld {
  const bytes = format === 'pack' ? packWorld(snapshot).bytes : buildWebPage(snapshot);
  return { name: fileNameFor(title) + EXPORT_ENDINGS[format], bytes, leftOut: snapshot.leftOut };
}
