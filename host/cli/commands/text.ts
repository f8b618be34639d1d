import { extname, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { counted } from '../../../shared/common/wording.ts';
import { DEFAULT_TITLE } from '../../../shared/format/schemas/game.ts';
import type { Script } from '../../../shared/script/script.ts';
import type { WordCounts } from '../../../shared/script/word-counts.ts';
import { Refusal } from '../../failures.ts';
import { writeOutputFile } from '../../files/output-file.ts';
import { colours, plain, print, printJson } from '../output.ts';
import type { SheetFlags } from '../sheet-import.ts';
import type { TranslatingFlags } from '../translating.ts';
import { type WorldArgument, withWorld } from '../world-argument.ts';

interface TextFlags extends SheetFlags, TranslatingFlags {
  in?: string;
}

const WRITERS: Record<string, (script: Script, title: string) => Promise<string>> = {
  '.csv': async (script) => (await import('../../../shared/script/sheet/sheet-file.ts')).writeSheet(script),
  '.html': async (script, title) => (await import('../../../shared/script/script-page.ts')).scriptPage(script, title),
};

function describeCounts({ texts, words, bySpeaker, byRegion }: WordCounts): string {
  const table = (heading: string, rows: [string, number][], unnamed: string): string[] =>
    rows.some(([name]) => name)
      ? [
          '',
          heading,
          ...rows.map(([name, count]) => `${count.toLocaleString('en').padStart(9)}  ${plain(name || unnamed)}`),
        ]
      : [];
  return [
    colours.bold(`${counted(words, 'word')} in ${counted(texts, 'text')}`),
    ...table('By speaker', bySpeaker, 'Narration'),
    ...table('By region', byRegion, 'No region'),
  ].join('\n');
}

async function showScript(world: WorldArgument, { out, json }: TextFlags): Promise<void> {
  const write = out === undefined ? undefined : WRITERS[extname(out).toLowerCase()];
  if (out !== undefined && !write)
    throw new Refusal(`Can't write the text to ${out}: the name must end in .csv, .html or .po.`);
  const loaded = await world.playable();
  const { Script } = await import('../../../shared/script/script.ts');
  const { wordCountsOf } = await import('../../../shared/script/word-counts.ts');
  const script = new Script(loaded.index.entries);
  if (write && /\.csv$/i.test(out!)) await (await import('../sheet-import.ts')).refuseToLoseEdits(script, out!);
  if (write) await writeOutputFile(out!, await write(script, loaded.world.game.title ?? DEFAULT_TITLE));
  const counts = wordCountsOf(script);
  const { texts, words } = counts;
  const named = (rows: [string, number][]) => rows.map(([name, count]) => ({ name: name || null, words: count }));
  if (json)
    printJson({
      texts,
      words,
      speakers: named(counts.bySpeaker),
      regions: named(counts.byRegion),
      file: out && resolve(out),
    });
  else if (write) print(`Wrote ${colours.bold(out!)}: ${counted(words, 'word')} in ${counted(texts, 'text')}.`);
  else print(describeCounts(counts));
}

export function addText(program: Command): void {
  program
    .command('text')
    .description("count a world's words, hand its text to a proofreader or a translator, or bring it back")
    .argument('[WORLD]')
    .option('--out <FILE>', 'write the text as a sheet to edit (.csv), a page to read (.html) or a translation (.po)')
    .addOption(new Option('--in <FILE>', 'bring back an edited sheet (.csv) or a translation (.po)').conflicts('out'))
    .addOption(
      new Option('--conflicts <SIDE>', 'with --in: whose text stands where both have changed').choices([
        'world',
        'sheet',
      ]),
    )
    .option('--skip-faulty', 'with --in: leave out the rows that have a fault, and bring in the rest')
    .option('--dry-run', 'with --in: list the edits, and change nothing')
    .addOption(new Option('--language <TAG>', 'write or update the translation into this language').conflicts('in'))
    .addOption(
      new Option('--stock', 'list the stock messages; with --out FILE.po, put them in it to revise').conflicts('in'),
    )
    .action(async (typed: string | undefined, flags: TextFlags, command: Command) => {
      if (flags.stock && flags.out === undefined) return (await import('../translating.ts')).listStockMessages(flags);
      if (typed === undefined) return command.error("error: missing required argument 'WORLD'");
      await withWorld(typed, flags, async (world) => {
        if (/\.po$/i.test(flags.in ?? '')) {
          if (flags.dryRun) throw new Refusal('--dry-run goes with a sheet.');
          return (await import('../translating.ts')).takeInTranslation(world, flags.in!, flags);
        }
        if (flags.in !== undefined) return (await import('../sheet-import.ts')).importSheet(world, flags.in, flags);
        if (flags.conflicts || flags.skipFaulty || flags.dryRun)
          throw new Refusal('--conflicts, --skip-faulty and --dry-run go with --in.');
        if (flags.language !== undefined || flags.stock || /\.po$/i.test(flags.out ?? ''))
          return (await import('../translating.ts')).translate(world, flags);
        await showScript(world, flags);
      });
    });
}
