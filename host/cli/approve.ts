import { canonicalPath } from '../../shared/format/file-names.ts';
import { withSuggestion } from '../../shared/format/problems.ts';
import type { PlaytestFile } from '../../shared/load/read-playtest.ts';
import type { DiskFile } from '../../shared/protocol/host.ts';
import { Refusal } from '../failures.ts';
import { readDiskFile } from '../folder/read-files.ts';
import { saveChanges } from '../folder/save-changes.ts';

function stemOf(path: string): string {
  return canonicalPath(path).replace(/^.*[\\/]|\.(yaml|approved\.txt)$/g, '');
}

/** Those that were named, by their file or their `name`. With no names, all. */
export function playtestsNamed(all: PlaytestFile[], names: readonly string[]): PlaytestFile[] {
  const named = names.flatMap((name) => {
    const byFile = all.filter(({ path }) => stemOf(path) === stemOf(name));
    const found = byFile.length > 0 ? byFile : all.filter((file) => canonicalPath(file.name) === canonicalPath(name));
    if (found.length > 0) return found;
    const stems = all.map(({ path }) => stemOf(path));
    const fault = { code: 'unknown-key', message: `There is no playtest "${name}".` } as const;
    throw new Refusal(
      withSuggestion(fault, stemOf(name), stems, `This world has: ${stems.join(', ') || 'none'}.`).message,
    );
  });
  return names.length > 0 ? all.filter((file) => named.includes(file)) : all;
}

/** All of them, or none. */
export async function saveTranscripts(folder: string, transcripts: { path: string; text: string }[]): Promise<void> {
  if (transcripts.length === 0) return;
  const earlier: (DiskFile | null)[] = [];
  for (const { path } of transcripts) earlier.push(await readDiskFile(folder, path));
  const changes = transcripts.map(({ path, text }, i) => ({
    path,
    splices: [{ start: 0, end: earlier[i]?.text.length ?? 0, text }],
  }));
  await saveChanges(
    folder,
    earlier.filter((file) => file !== null),
    changes,
  );
}
