import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { counted } from '../../../shared/common/wording.ts';
import { countsInWords, ImportError } from '../../../shared/exchange/import/draft/report.ts';
import { PackError } from '../../../shared/exchange/pack.ts';
import { fillNewFolder } from '../../folder/new-folder.ts';
import { colours, EXIT, type JsonOption, plain, print, printJson, warn } from '../output.ts';
import { problemsJson } from '../problems.ts';

type Options = JsonOption & { out: string; story?: string; format?: '1' | '2' };

async function importWorld(file: string, { out, story, format, json }: Options): Promise<void> {
  const { readImport } = await import('../../import/read-import.ts');
  const { files, report, stories } = await readImport(file, { story, format: format === '2' ? 2 : 1 });
  await fillNewFolder(resolve(out), files);
  if (format === undefined && report.kind !== 'pack')
    warn(
      `"--format 2" does better: ${report.kind === 'trizbort' ? 'it keeps doors and containers' : 'it makes scenes and choices, and keeps numbers, tests and emphasis'}.`,
    );
  if (json) return printJson({ folder: resolve(out), ...report, stories });
  const { bold, dim, yellow } = colours;
  const lines = report.remarks.map(({ line, column, message, code, excerpt }) => {
    const heading = `${bold(plain(`${file}:${line}:${column}`))}: ${yellow('warning')}: ${plain(message)} ${dim(`[${code}]`)}`;
    return excerpt ? `${heading}\n    ${plain(excerpt)}` : heading;
  });
  lines.push(`Imported "${plain(report.title)}" into ${bold(out)}: ${countsInWords(report)}.`);
  if (report.remarks.length)
    lines.push(`${counted(report.remarks.length, 'thing')} left out or changed: see "notes" in the world's files.`);
  if (stories.length > 1 && story === undefined) lines.push('Choose another story with --story NUMBER.');
  print(lines.join('\n'));
}

export function addImport(program: Command): void {
  program
    .command('import')
    .description('make a world from a pack, Twee, a Twine 2 page or a Trizbort map')
    .argument('<FILE>')
    .requiredOption('--out <DIR>', 'a new or an empty folder')
    .option('--story <TITLE>', 'which story of a Twine archive, by title or number (default: the first)')
    .addOption(
      new Option(
        '--format <NUMBER>',
        "the world's format: 2 makes scenes of a story's passages (default: 1, which makes rooms)",
      ).choices(['1', '2']),
    )
    .action((file: string, options: Options) =>
      importWorld(file, options).catch((error) => {
        if (!(error instanceof ImportError || error instanceof PackError)) throw error;
        const { code, message } = error;
        process.exitCode = code === 'no-such-story' ? EXIT.usage : EXIT.failed;
        if (options.json)
          printJson(problemsJson([{ severity: 'error', code, message, file: '.', line: 1, column: 1 }]));
        else warn(`${file}: error: ${message} [${code}]`);
      }),
    );
}
