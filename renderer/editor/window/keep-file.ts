import type { KeptEnding } from '../../../shared/protocol/exporting.ts';
import { download } from '../../ui/download.ts';
import { host } from './host.ts';

function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*?,/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** Saves a file that the window has made. Gives where it went, or null if the author cancelled. */
export async function keepFile(title: string, ending: KeptEnding, blob: Blob): Promise<string | null> {
  if (host.desktop) return host.desktop.keepFile({ title, ending, base64: await base64Of(blob) });
  download(`${title}.${ending}`, blob);
  return `${title}.${ending}`;
}
