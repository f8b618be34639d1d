import { realpath } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import { fillNewFolder, isEmptyFolder } from '../../folder/new-folder.ts';
import { userDataFolder } from '../../installation.ts';
import { readPackFile } from '../../packs/pack-file.ts';
import { fileNameFor } from '../../packs/pack-world.ts';
import { prepareWorldFolder } from '../../worlds/choose-world.ts';
import { closeOnSignal } from '../close-on-signal.ts';
import { wholeNumber } from '../options.ts';
import { type JsonOption, print, printJson, warn } from '../output.ts';
import { withWorld } from '../world-argument.ts';

/** A pack is never changed. Editing it again finds the same copy, with the edits made so far. */
async function unpackedCopy(pack: string): Promise<string> {
  const { manifest, files } = await readPackFile(pack);
  const folder = join(userDataFolder(), 'packs', `${fileNameFor(manifest.title)}-${fileNameFor(manifest.version)}`);
  if (await isEmptyFolder(folder)) await fillNewFolder(folder, files);
  warn('A pack is edited as a copy: export it to get a new pack.');
  return realpath(folder);
}

export function addEdit(program: Command): void {
  program
    .command('edit')
    .description('serve the editor to a browser, on this machine only')
    .argument('<WORLD>')
    .option('--port <N>', 'the port to serve on (default: the last one, or a free one)', wholeNumber(0, 65535))
    .action((typed: string, { port, json }: JsonOption & { port?: number }) =>
      withWorld(typed, { json }, async ({ isPack, path }) => {
        const folder = isPack ? await unpackedCopy(path) : await prepareWorldFolder(path);
        // Loaded here, so that the other commands start without the server.
        const { startEditServer } = await import('../../browser-editor/server.ts');
        const server = await startEditServer(folder, userDataFolder(), port);
        closeOnSignal(server);
        if (json) printJson({ link: server.link, folder });
        else print(`Editing ${folder}\nOpen ${server.link}\nCtrl+C stops the server.`);
      }),
    );
}
