import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import { PlayableWorld } from '../../../shared/playtest/recording/playable-world.ts';
import { type Findings, likeliestMend, type Moment } from '../../../shared/reports/findings.ts';
import {
  checkReportSize,
  type NamedReport,
  parseReport,
  ReportError,
  readReport,
  withReport,
} from '../../../shared/reports/read-report.ts';
import { studyReports } from '../../../shared/reports/study.ts';
import { causeOf, messageOf, Refusal } from '../../failures.ts';
import { isFolder } from '../../folder/world-paths.ts';
import { userDataFolder } from '../../installation.ts';
import { EXIT, type JsonOption, print, printJson, warn } from '../output.ts';
import { describeFindings } from '../report-text.ts';
import { withWorld } from '../world-argument.ts';

/** A folder stands for its JSON files, also where the shell expands no `*`. */
async function filesAt(path: string): Promise<string[]> {
  if (!(await isFolder(path))) return [path];
  const names = (await readdir(path)).filter((name) => /^[^.].*\.json$/i.test(name));
  if (names.length === 0) throw new Refusal(`There is no .json file in the folder ${path}.`);
  return names.sort().map((name) => join(path, name));
}

async function readReportFile(path: string): Promise<NamedReport> {
  const unreadable = (error: unknown): never => {
    throw new ReportError(`Can't read ${path}: ${causeOf(error, 'reading')}.`);
  };
  checkReportSize(path, (await stat(path).catch(unreadable)).size);
  return readReport(path, await readFile(path).catch(unreadable));
}

function findingsJson({ reports, wordings, stalls, stops, endings, notes }: Findings): object {
  const at = ({ report, game, line }: Moment): object => ({
    report: reports[report]!.name,
    game: game + 1,
    line: line + 1,
  });
  return {
    reports: reports.map(({ games, id: _id, ...report }) => ({
      ...report,
      games: games.map(({ setup, lines, endings, stopped }) => ({ ...setup, lines, endings, stopped })),
    })),
    wordings: wordings.map((wording) => {
      const [{ first, mends: _mends, ...rest }, likeliest] = [wording, likeliestMend(wording)];
      return {
        ...rest,
        first: at(first),
        suggestion: likeliest ? { kind: likeliest.kind, words: likeliest.words } : null,
      };
    }),
    stalls: stalls.map(({ from, ...stall }) => ({ ...stall, ...at(from) })),
    stops: stops.map(({ moment, ...stop }) => ({ ...stop, ...at(moment) })),
    endings: endings.map(({ first: _first, ...ending }) => ending),
    notes: notes.map(({ moment, ...note }) => ({ ...note, ...at(moment) })),
  };
}

export function addReports(program: Command): void {
  program
    .command('reports')
    .description("sum up testers' reports: what wasn't understood, where they stalled, and how they ended")
    .argument('<WORLD>')
    .argument('[FILES...]', 'reports, saved games, or folders of them')
    .option('--table', "also take the games of this world's shared table")
    .action((typed: string, paths: string[], options: JsonOption & { table?: boolean }) =>
      withWorld(typed, options, async (argument) => {
        if (paths.length === 0 && !options.table) throw new Refusal('Name at least one report, or give --table.');
        const playable = new PlayableWorld(await argument.playable());
        let reports: readonly NamedReport[] = [];
        const refused: { file: string; error: string }[] = [];
        const refuse = (file: string, error: string): void => {
          refused.push({ file, error });
          warn(`error: ${error}`);
          process.exitCode = EXIT.failed;
        };
        for (const path of (await Promise.all(paths.map(filesAt))).flat()) {
          try {
            const report = await readReportFile(path);
            const twin = reports.find(({ id }) => id === report.id);
            if (twin) warn(`note: ${path} is from the same tester as "${twin.name}", so only the longer one counts.`);
            reports = withReport(reports, report);
          } catch (error) {
            if (!(error instanceof ReportError)) throw error;
            refuse(path, error.message);
          }
        }
        if (options.table) {
          // Loaded here, so that the other commands start without the server and SQLite.
          const { tableStorePath } = await import('../../table/server.ts');
          const { forEachStoredGame } = await import('../../table/stored-games.ts');
          const path = tableStorePath(userDataFolder(), await realpath(argument.path));
          forEachStoredGame(path, (await argument.snapshot()).files, (game) => {
            const { name } = game.record;
            try {
              reports = withReport(reports, parseReport(name, game.report()));
            } catch (error) {
              refuse(name, `The table's game "${name}" can't be read. ${messageOf(error)}`);
            }
          });
          if (reports.length + refused.length === 0)
            throw new Refusal("No game has been played at this world's table.");
        }
        const findings = studyReports(playable, reports);
        if (options.json) printJson({ ...findingsJson(findings), refused });
        else if (reports.length > 0) print(describeFindings(findings));
      }),
    );
}
