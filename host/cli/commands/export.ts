import { resolve } from 'node:path';
import type { Command } from 'commander';
import { counted } from '../../../shared/common/wording.ts';
import { PACK_ENDING } from '../../../shared/exchange/pack.ts';
import { PAGE_ENDING } from '../../../shared/exchange/web-page.ts';
import { fileRole } from '../../../shared/format/file-names.ts';
import { Refusal } from '../../failures.ts';
import { writeOutputFile } from '../../files/output-file.ts';
import { hasPackEnding } from '../../packs/pack-file.ts';
import { packWorld } from '../../packs/pack-world.ts';
import { buildWebPage, hasPageEnding } from '../../page/build-web-page.ts';
import { inLanguage, type LanguageOption, languageOption } from '../language-option.ts';
import { colours, type JsonOption, print, printJson, warn } from '../output.ts';
import { withWorld } from '../world-argument.ts';

export function addExport(program: Command): void {
  program
    .command('export')
    .description('write a world as one file; refuses a world with errors')
    .argument('<WORLD>')
    .requiredOption('--out <FILE>', `the file to write, ending in ${PACK_ENDING} or ${PAGE_ENDING}`)
    .addOption(languageOption('the language that a web page starts in'))
    .action((typed: string, { out, json, language }: JsonOption & LanguageOption & { out: string }) =>
      withWorld(typed, { json }, async (world) => {
        if (!hasPackEnding(out) && !hasPageEnding(out))
          throw new Refusal(`Can't export to ${out}: the name must end in ${PACK_ENDING} or ${PAGE_ENDING}.`);
        const snapshot = await world.snapshot().catch(async (error) => {
          // Where a file that can't be packed is also a problem of the world's, it is reported as one.
          await world.playable();
          throw error;
        });
        const { leftOut } = snapshot;
        if (language !== undefined && !hasPageEnding(out)) {
          inLanguage(await world.playable(), language);
          warn('warning: A pack carries all of its languages. Choose one when you play it.');
        }
        const bytes = hasPageEnding(out) ? buildWebPage(snapshot, language) : packWorld(snapshot).bytes;
        await writeOutputFile(out, bytes);
        for (const line of leftOut) warn(`warning: ${line}`);
        if (snapshot.files.some(({ path }) => fileRole(path)?.role === 'locale'))
          for (const line of (await import('../translating.ts')).unfinishedTranslations(await world.playable()))
            warn(`warning: ${line}`);
        const files = snapshot.files.length;
        if (json) printJson({ file: resolve(out), files, bytes: bytes.length, leftOut });
        else if (hasPageEnding(out))
          print(`Wrote ${colours.bold(out)}: ${Math.ceil(bytes.length / 1000)} kB. Open it in a browser to play.`);
        else print(`Wrote ${colours.bold(out)}: ${counted(files, 'file')}, ${Math.ceil(bytes.length / 1000)} kB.`);
      }),
    );
}
