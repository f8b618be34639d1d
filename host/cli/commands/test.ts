import { join } from 'node:path';
import type { Command } from 'commander';
import { DEFAULT_TITLE } from '../../../shared/format/schemas/game.ts';
import type { CoverageOfKind } from '../../../shared/playtest/recording/coverage.ts';
import { COVERED, type Coverage, coverageOf } from '../../../shared/playtest/recording/coverage.ts';
import type { PlaytestResult } from '../../../shared/playtest/saved/run-playtest.ts';
import { writeOutputFile } from '../../files/output-file.ts';
import { junitReport } from '../junit.ts';
import { colours, EXIT, type JsonOption, plain, print, printJson } from '../output.ts';
import { withWorld } from '../world-argument.ts';

const MOST_MISSED_SHOWN = 8;

function describeResult({ path, name, passed, failures, astray }: PlaytestResult, world: string): string {
  const details = failures.map(({ line, column, message }) => `${join(world, path)}:${line}:${column}: ${message}`);
  if (astray) details.push(`Turn ${astray.turn}: ${astray.words}`);
  const heading = `${passed ? colours.green('✓') : colours.red('✗')} ${plain(name)}`;
  return [heading, ...details.map((detail) => `    ${plain(detail)}`)].join('\n');
}

/** An exit is named `room:label` here, an answer `item:id:number`, and a choice `scene:id:choice`: an id has no colon. */
function publicCoverage(coverage: Coverage): Coverage {
  const named = ({ total, missed }: CoverageOfKind): CoverageOfKind => ({
    total,
    missed: missed.map((name) => name.replace('\n', ':')),
  });
  return Object.fromEntries(COVERED.map((list) => [list, named(coverage[list])])) as Coverage;
}

function describeCoverage(coverage: Coverage): string {
  const rows = COVERED.filter((list) => coverage[list].total > 0).map((list) => {
    const { total, missed } = coverage[list];
    const more = missed.length > MOST_MISSED_SHOWN ? ` and ${missed.length - MOST_MISSED_SHOWN} more` : '';
    const never = missed.length
      ? colours.dim(plain(`  never: ${missed.slice(0, MOST_MISSED_SHOWN).join(', ')}${more}`))
      : '';
    return `  ${list.padEnd(9)}${total - missed.length} / ${total}${never}`;
  });
  return ['Coverage', ...rows].join('\n');
}

export function addTest(program: Command): void {
  program
    .command('test')
    .description('run the saved playtests, with coverage; exits with 1 if one fails')
    .argument('<WORLD>')
    .option('--junit <FILE>', 'also write the results as JUnit XML')
    .action((typed: string, options: JsonOption & { junit?: string }) =>
      withWorld(typed, options, async (world) => {
        const loaded = await world.playable();
        const { PlayableWorld } = await import('../../../shared/playtest/recording/playable-world.ts');
        const { runPlaytest } = await import('../../../shared/playtest/saved/run-playtest.ts');
        const playable = new PlayableWorld(loaded);
        const runs = loaded.playtests.map((file) => {
          const start = performance.now();
          const { result, exercised } = runPlaytest(playable, file);
          return { ...result, exercised, seconds: (performance.now() - start) / 1000 };
        });
        const coverage = publicCoverage(
          coverageOf(
            loaded.world,
            runs.map(({ exercised }) => exercised),
          ),
        );
        const failed = runs.filter(({ passed }) => !passed).length;
        if (failed > 0) process.exitCode = EXIT.failed;
        if (options.junit)
          await writeOutputFile(options.junit, junitReport(loaded.world.game.title ?? DEFAULT_TITLE, runs));

        if (options.json) {
          const playtests = runs.map(({ path, name, passed, failures, astray }) => ({
            file: path,
            name,
            passed,
            failures,
            turn: astray?.turn ?? null,
          }));
          printJson({ passed: runs.length - failed, failed, playtests, coverage });
        } else if (runs.length === 0) print('This world has no saved playtests. The editor writes them to playtests/.');
        else {
          const results = runs.map((run) => describeResult(run, world.shown)).join('\n');
          print(
            `${results}\n\n${describeCoverage(coverage)}\n\n${colours.bold(`${runs.length - failed} passed, ${failed} failed`)}`,
          );
        }
      }),
    );
}
