import { join } from 'node:path';
import type { Command } from 'commander';
import { counted } from '../../../shared/common/wording.ts';
import { DEFAULT_TITLE } from '../../../shared/format/schemas/game.ts';
import { markedUp, type Piece } from '../../../shared/playtest/approved/word-diff.ts';
import type { CoverageOfKind, Exercised } from '../../../shared/playtest/recording/coverage.ts';
import { COVERED, type Coverage, coverageOf } from '../../../shared/playtest/recording/coverage.ts';
import type { PlaytestResult } from '../../../shared/playtest/saved/run-playtest.ts';
import { Refusal } from '../../failures.ts';
import { writeOutputFile } from '../../files/output-file.ts';
import { playtestsNamed, saveTranscripts } from '../approve.ts';
import { junitReport } from '../junit.ts';
import { inLanguage, type LanguageOption, languageOption } from '../language-option.ts';
import { colours, EXIT, type JsonOption, plain, print, printJson, warn } from '../output.ts';
import { changeJson, changeLines, failureLines } from '../playtest-details.ts';
import { withWorld } from '../world-argument.ts';

const MOST_MISSED_SHOWN = 8;
const MOST_CHANGES_SHOWN = 20;

interface TestOptions extends JsonOption, LanguageOption {
  junit?: string;
  approve?: boolean;
}

interface Run extends PlaytestResult {
  exercised: Exercised;
  seconds: number;
  /** The transcript that `--approve` writes for it. */
  approval: { path: string; text: string } | undefined;
}

function colouredPiece(piece: Piece): string {
  const colour = { same: String, removed: colours.red, added: colours.green }[piece.kind];
  return plain(markedUp(piece)).replace(/.+/g, (line) => colour(line));
}

function describeResult(run: Run, world: string, approving: boolean): string {
  const { path, name, passed, transcript, approval } = run;
  const changes = transcript?.changes ?? [];
  const details = [
    ...failureLines(run, join(world, path)).map(plain),
    ...changeLines(changes.slice(0, MOST_CHANGES_SHOWN), colouredPiece),
  ];
  if (changes.length > MOST_CHANGES_SHOWN)
    details.push(`And ${changes.length - MOST_CHANGES_SHOWN} more, which --json lists.`);
  if (approval) details.push(colours.green(plain(`Approved: ${join(world, approval.path)}`)));
  else if (approving && !passed) details.push(colours.yellow('Not approved, since it fails.'));
  const heading = `${passed ? colours.green('✓') : colours.red('✗')} ${plain(name)}`;
  return [heading, ...details.map((detail) => `    ${detail}`.trimEnd())].join('\n');
}

function resultJson({ path, name, passed, failures, astray, transcript, approval }: Run): object {
  const file = approval?.path ?? transcript?.path;
  return {
    file: path,
    name,
    passed,
    failures,
    turn: astray?.turn ?? null,
    ...(file && {
      transcript: { file, written: approval !== undefined, changes: transcript?.changes.map(changeJson) ?? [] },
    }),
  };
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
    .argument('[PLAYTEST...]', 'only these, by file or by name')
    .option('--approve', "keep each playtest's text beside it; after that a changed word fails it")
    .option('--junit <FILE>', 'also write the results as JUnit XML')
    .addOption(languageOption('the language to play them in, with no check of their text').conflicts('approve'))
    .action((typed: string, names: string[], options: TestOptions) =>
      withWorld(typed, options, async (world) => {
        if (options.approve && world.isPack)
          throw new Refusal('A pack can\'t be changed. Unpack it with "import", and approve in its folder.');
        const loaded = await world.playable();
        const { translated, language: tag } = inLanguage(loaded, options.language).world.game;
        const language = translated && tag;
        const { PlayableWorld } = await import('../../../shared/playtest/recording/playable-world.ts');
        const { approvalOf, runPlaytest } = await import('../../../shared/playtest/saved/run-playtest.ts');
        const playable = new PlayableWorld(loaded);
        const runs = playtestsNamed(loaded.playtests, names).map((file): Run => {
          const start = performance.now();
          const run = runPlaytest(playable, file, { language });
          const { result, exercised } = run;
          const approval = options.approve && result.approvable ? approvalOf(file, run) : undefined;
          const approved = approval && { passed: true, failures: [], astray: null };
          return { ...result, ...approved, approval, exercised, seconds: (performance.now() - start) / 1000 };
        });
        const approvals = runs.flatMap(({ approval }) => approval ?? []);
        await saveTranscripts(world.path, approvals);
        for (const { file, code, message } of loaded.problems)
          if (code === 'stray-transcript') warn(`${join(world.shown, file)}: warning: ${message}`);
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

        if (options.json)
          printJson({ passed: runs.length - failed, failed, playtests: runs.map(resultJson), coverage });
        else if (runs.length === 0) print('This world has no saved playtests. The editor writes them to playtests/.');
        else {
          const sum = `${runs.length - failed} passed, ${failed} failed${options.approve ? `, ${counted(approvals.length, 'transcript')} written` : ''}`;
          const onlyTextDiffers = runs.some(({ passed, approvable }) => approvable && !passed);
          const blocks = [
            runs.map((run) => describeResult(run, world.shown, !!options.approve)).join('\n'),
            names.length === 0 && describeCoverage(coverage),
            onlyTextDiffers &&
              'If the new text is right, accept it with --approve. Name playtests to accept only theirs.',
            colours.bold(sum),
          ];
          print(blocks.filter(Boolean).join('\n\n'));
        }
      }),
    );
}
