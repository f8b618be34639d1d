import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { counted } from '../../../shared/common/wording.ts';
import { defaultRoster, rosterFault } from '../../../shared/engine/roster.ts';
import type { World } from '../../../shared/format/world/world.ts';
import { lineInWords } from '../../../shared/rules/grammar/id-lines.ts';
import type {
  DeadEnd,
  DeadEndVerdict,
  EndingVerdict,
  Solution,
  Walkthrough,
} from '../../../shared/solver/model/solution.ts';
import { groupedTraps, namesTrap } from '../../../shared/solver/model/trap-groups.ts';
import { Refusal } from '../../failures.ts';
import { startSecondCore } from '../../solver/second-core.ts';
import { inMode, type ModeOption, modeOption } from '../mode-option.ts';
import { names, positiveNumber, wholeNumber } from '../options.ts';
import { colours, EXIT, type JsonOption, plain, print, printJson, warn } from '../output.ts';
import { readPlayedLines } from '../played-lines.ts';
import { progressBar } from '../progress-bar.ts';
import { withWorld } from '../world-argument.ts';

interface SolveFlags extends JsonOption, ModeOption {
  players?: string[];
  seconds: number;
  megabytes: number;
  exhaustive?: boolean;
  strict?: boolean;
  after?: string;
  seed: number;
}

const MOST_LINES_SHOWN = 40;
const MOST_ENTRIES_SHOWN = 15;

function describeWalkthrough(world: World, { walkthrough, seed }: Walkthrough): string[] {
  const more = walkthrough.length - MOST_LINES_SHOWN;
  const lines = [
    ...walkthrough.slice(0, MOST_LINES_SHOWN).map((line) => lineInWords(world, line)),
    ...(more > 0 ? [`… and ${more} more, which --json lists`] : []),
  ];
  return lines.length ? [colours.dim(`    ${plain(lines.join(' / '))}${seed === 1 ? '' : ` (--seed ${seed})`}`)] : [];
}

function describeEnding(world: World, ending: EndingVerdict): string[] {
  const name = plain(
    ending.title === ending.id || ending.id.includes(':') ? ending.title : `${ending.title} (${ending.id})`,
  );
  if (ending.verdict !== 'reachable') {
    return [
      `${ending.verdict === 'unknown' ? colours.yellow('?') : colours.red('✗')} ${name}: ${ending.verdict}; ${plain(ending.reason)}`,
    ];
  }
  const turns = `${counted(ending.walkthrough.length, 'turn')}${ending.shortest ? ', the fewest' : ''}`;
  return [`${colours.green('✓')} ${name}: reachable in ${turns}`, ...describeWalkthrough(world, ending)];
}

function describeDeadEnds(world: World, name: string, found: DeadEndVerdict, hasExamples = true): string[] {
  if (found.verdict === 'none') return [`${colours.green('✓')} ${name}: none`];
  if (found.verdict === 'unknown') return [`${colours.yellow('?')} ${name}: unknown; ${found.reason}`];
  const describe = (deadEnd: DeadEnd): string[] => [
    `  ${plain(deadEnd.reason)}`,
    ...describeWalkthrough(world, deadEnd),
  ];
  return [
    `${colours.yellow('!')} ${name}: found${found.onlyByDropping ? ', but only by dropping something' : ''}`,
    ...(hasExamples ? [found, ...found.others].flatMap(describe) : []),
  ];
}

function describeTraps(world: World, { traps, trapsComplete }: Solution): string[] {
  if (traps.length === 0) return [];
  const { apart, groups } = groupedTraps(traps);
  return [
    `${colours.yellow('!')} ${counted(traps.length, 'trap')}${trapsComplete ? ', and no other' : '; there may be more'}`,
    ...apart.flatMap((trap) => [`  ${plain(trap.reason)}`, ...describeWalkthrough(world, trap)]),
    ...groups.flatMap(({ title, traps: some }) => {
      const moves = [...new Set(some.map(({ move }) => move))];
      const timers = new Map(
        some.filter(({ byTimer, meant }) => byTimer && !meant).map((trap) => [trap.address?.id, trap.reason]),
      );
      return [
        `  ${title} (${some.length}): ${plain(moves.slice(0, MOST_ENTRIES_SHOWN).join(', '))}${moves.length > MOST_ENTRIES_SHOWN ? ' …' : ''}`,
        ...[...timers.values()].map((reason) => `    ${plain(reason)}`),
      ];
    }),
  ];
}

function describeSolution(world: World, solution: Solution): string {
  const { endings, winnable, traps, unwinnable, stuck, neverReached, states, games, stoppedBy } = solution;
  const never = neverReached
    .slice(0, MOST_ENTRIES_SHOWN)
    .map(
      ({ kind, id, reason }) =>
        `${colours.yellow('!')} ${kind} ${plain(`${id} is never ${kind === 'choice' ? 'offered' : 'reached'}: ${reason}`)}`,
    );
  if (neverReached.length > never.length)
    never.push(`  … and ${neverReached.length - never.length} more, which --json lists`);
  const advice = stoppedBy
    ? ` More ${stoppedBy === 'time' ? '--seconds' : '--megabytes'} may settle what is unknown.`
    : '';
  const [count, noun, verb] = games === undefined ? [states, 'state', 'searched'] : [games, 'game', 'played by bots'];
  const sections = [
    endings.length ? endings.flatMap((ending) => describeEnding(world, ending)) : ['This world has no endings.'],
    [
      `${{ yes: colours.green('✓'), no: colours.red('✗'), unknown: colours.yellow('?') }[winnable]} Winnable: ${winnable}`,
      ...describeDeadEnds(world, 'Unwinnable states', unwinnable, traps.length === 0),
      ...describeTraps(world, solution),
      ...describeDeadEnds(world, 'Stuck states', stuck),
    ],
    never,
    games === 0 && !advice ? [] : [`${counted(count, noun)} ${verb}.${advice}`],
  ];
  return sections.flatMap((lines) => (lines.length ? lines.join('\n') : [])).join('\n\n');
}

export function addSolve(program: Command): void {
  program
    .command('solve')
    .description('give a verdict on every ending, and find traps; exits with 1 if an ending is unreachable')
    .argument('<WORLD>')
    .option('--players <a,b>', "the players' names (default: as many as the world needs)", names)
    .addOption(modeOption())
    .option('--seconds <N>', 'what is not proved by then is unknown', positiveNumber, 30)
    .option('--megabytes <N>', 'the most memory for stored states', positiveNumber, 500)
    .option('--exhaustive', 'search every state, with no reductions')
    .option('--after <FILE>', 'play these commands first, one a line, and solve from there')
    .option(
      '--seed <N>',
      'the seed that --after plays with',
      wholeNumber(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
      1,
    )
    .option('--strict', 'also exit with 1 for a trap that "meantTraps" does not list')
    .action((typed: string, { json, mode, strict, after, seed, ...options }: SolveFlags) =>
      withWorld(typed, { json }, async (world) => {
        const loaded = inMode(await world.playable(), mode);
        const fault = rosterFault(loaded.world, options.players ?? defaultRoster(loaded.world));
        if (fault) throw new Refusal(fault);
        const { solveWorld } = await import('../../../shared/solver/solve.ts');
        const played =
          after === undefined
            ? undefined
            : await readPlayedLines(after, loaded.world, { players: options.players, seed });
        for (const { line, command, reply } of json ? [] : (played?.ignored ?? []))
          warn(plain(`${after}:${line}: warning: "${command}" took no turn. ${reply}`));
        const bar = progressBar('Solving');
        const solution = solveWorld(loaded, {
          ...options,
          after: played && { seed, inputs: played.inputs },
          secondCore: availableParallelism() > 1 ? (task) => startSecondCore(loaded, task) : undefined,
          onProgress: ({ states }, share) => bar.show(share, `${states.toLocaleString('en')} states`),
        });
        bar.clear();
        const isWhole = solution.trapsComplete && !played && !json;
        for (const line of isWhole ? (loaded.world.game.meantTraps ?? []) : [])
          if (!solution.traps.some((trap) => namesTrap(line, trap)))
            warn(plain(`warning: "${line}" is under meantTraps, but is no trap.`));
        const isTrapped = strict && solution.traps.some(({ meant }) => !meant);
        if (isTrapped || solution.endings.some(({ verdict }) => verdict === 'unreachable'))
          process.exitCode = EXIT.failed;
        if (json) printJson({ ...solution, ignoredLines: played?.ignored });
        else print(describeSolution(loaded.world, solution));
      }),
    );
}
