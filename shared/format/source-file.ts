import { z } from 'zod';
import { LIMITS } from './limits.ts';

export const encodingSchema = z.enum(['utf-8', 'utf-8-bom', 'utf-16le', 'utf-16be', 'windows-1252']);
export type Encoding = z.infer<typeof encodingSchema>;

export const sourceFileSchema = z.object({
  /** Relative to the world's folder, `/`-separated, spelled as on disk. */
  path: z.string(),
  /** Without a byte order mark; line ends as they were saved. */
  text: z.string(),
  encoding: encodingSchema,
  /** Why the file could not be read. Its `text` is then empty, and must never be saved over it. */
  refusal: z.object({ code: z.enum(['file-too-large', 'unreadable-file']), message: z.string() }).optional(),
});
export type SourceFile = z.infer<typeof sourceFileSchema>;

// Bytes 0x80 to 0x9F. Some Node 20 releases decode this encoding as Latin-1, so TextDecoder can't be trusted with it.
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ';

export function refusedFile(path: string, code: 'file-too-large' | 'unreadable-file', message: string): SourceFile {
  return { path, text: '', encoding: 'utf-8', refusal: { code, message } };
}

export function oversizedFile(path: string, bytes: number): SourceFile {
  const size = (bytes / 2 ** 20).toFixed(1);
  const message = `This file is ${size} MiB, over the limit of ${LIMITS.fileBytes / 2 ** 20} MiB a file. Split it into several files in a folder.`;
  return refusedFile(path, 'file-too-large', message);
}

function markedEncoding(bytes: Uint8Array): Encoding | undefined {
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return 'utf-8-bom';
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  return undefined;
}

function decodeWindows1252(bytes: Uint8Array): string {
  const units = Uint16Array.from(bytes, (byte) =>
    byte >= 0x80 && byte < 0xa0 ? WINDOWS_1252.charCodeAt(byte - 0x80) : byte,
  );
  return new TextDecoder('utf-16le').decode(new Uint8Array(units.buffer));
}

export function decodeFile(path: string, bytes: Uint8Array): SourceFile {
  if (bytes.length > LIMITS.fileBytes) return oversizedFile(path, bytes.length);
  const marked = markedEncoding(bytes);
  const label = marked === 'utf-16le' || marked === 'utf-16be' ? marked : 'utf-8';
  let file: SourceFile;
  try {
    file = { path, text: new TextDecoder(label, { fatal: true }).decode(bytes), encoding: marked ?? 'utf-8' };
  } catch {
    if (marked) {
      const message = `This file is marked as ${label.toUpperCase()}, but holds bytes that are not. Save it again as UTF-8.`;
      return refusedFile(path, 'unreadable-file', message);
    }
    file = { path, text: decodeWindows1252(bytes), encoding: 'windows-1252' };
  }
  if (file.text.includes('\0')) {
    const message =
      'This file holds zero bytes: it is not text, or it is UTF-16 with no byte order mark. Save it as UTF-8.';
    return refusedFile(path, 'unreadable-file', message);
  }
  return file;
}

/**
 * The bytes to save. Windows-1252 is saved as UTF-8, since it can't hold all that an author may type,
 * and saving is how its warning goes away.
 */
export function encodeFile({ text, encoding }: Pick<SourceFile, 'text' | 'encoding'>): Uint8Array {
  if (encoding === 'utf-8-bom') return new TextEncoder().encode(`\uFEFF${text}`);
  if (encoding !== 'utf-16le' && encoding !== 'utf-16be') return new TextEncoder().encode(text);
  const marked = `\uFEFF${text}`;
  const view = new DataView(new ArrayBuffer(marked.length * 2));
  for (let i = 0; i < marked.length; i++) view.setUint16(i * 2, marked.charCodeAt(i), encoding === 'utf-16le');
  return new Uint8Array(view.buffer);
}
