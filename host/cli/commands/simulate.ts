import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { type BotName, botFault, botsFor } from '../../../shared/bots/bots.ts';
import { partBots } from '../../../shared/bots/part-bots.ts';
import {
  DEFAULT_PLAN,
  DEFAULT_RETREAT,
  defaultMaxTurns,
  PLAN_LIMITS,
  type SimulationPlan,
} from '../../../shared/bots/plan.ts';
import { intervalInWords, placeInWords, type WinRate } from '../../../shared/bots/simulation/seat-wins.ts';
import { percent, type Tally } from '../../../shared/bots/simulation/tally.ts';
import { GameStartError } from '../../../shared/engine/game.ts';
import { defaultRoster, rosterFault } from '../../../shared/engine/roster.ts';
import { hasVariants } from '../../../shared/engine/variant.ts';
import { PART_NAMES } from '../../../shared/format/parts.ts';
import { modeOf } from '../../../shared/format/world/workspaces.ts';
import type { World } from '../../../shared/format/world/world.ts';
import { partsOf } from '../../../shared/format/world/world.ts';
import { Refusal } from '../../failures.ts';
import { simulateOnThreads } from '../../simulation/threads.ts';
import { inMode, modeOption } from '../mode-option.ts';
import { names, wholeNumber } from '../options.ts';
import { colours, type JsonOption, plain, print, printJson } from '../output.ts';
import { progressBar } from '../progress-bar.ts';
import { withWorld } from '../world-argument.ts';

type SimulateOptions = JsonOption &
  Omit<SimulationPlan, 'players' | 'bot' | 'maxTurns'> & {
    maxTurns?: number;
    bot?: BotName;
    players?: string[];
    cores?: number;
  };

const BAR_CELLS = 20;
const MOST_ROOMS_NAMED = 8;
const MOST_CORES = 256;

const figure = (value: number): string => value.toLocaleString('en');
const within = ({ min, max }: { min: number; max: number }): ((text: string) => number) => wholeNumber(min, max);
const canKill = (world: World): boolean => partBots.of(partsOf(world)).some(({ deaths }) => deaths);

function simulationJson(world: World, { runs, ...plan }: SimulationPlan, tally: Tally): object {
  const shares = tally.shares();
  const endings = (named: boolean): Record<string, number> =>
    Object.fromEntries(shares.filter((share) => share.named === named).map(({ id, runs }) => [id, runs]));
  const { first } = tally.loops;
  return {
    runs,
    outcomes: tally.outcomes,
    endings: endings(true),
    turns: tally.lengths(),
    unnamedEndings: endings(false),
    rooms: Object.fromEntries(world.rooms.map(({ id }) => [id, tally.visits.get(id) ?? { arrivals: 0, runs: 0 }])),
    loops: first ? { runs: tally.loops.runs, seed: plan.seed + first.run, ...first.loop } : null,
    ...(canKill(world) && {
      deaths: { ...tally.deaths, rooms: Object.fromEntries(tally.deadliest()) },
    }),
    wins: tally.wins(plan.players.length),
    ...plan,
  };
}

function describeSimulation(
  world: World,
  { runs, bot, players, seed, maxTurns, mode }: SimulationPlan,
  tally: Tally,
): string {
  const row = (count: number, label: string, whole = runs): string => {
    const bar = '█'.repeat(Math.ceil((BAR_CELLS * count) / whole)).padEnd(BAR_CELLS);
    const numbers = `${percent(count, whole).padStart(6)}  ${figure(count).padStart(figure(runs).length)}`;
    return `  ${colours.cyan(bar)} ${numbers}  ${plain(label).replace(/\s+/g, ' ')}`;
  };
  const outcomes = Object.entries(tally.outcomes).map(([outcome, count]) =>
    row(count, outcome === 'unfinished' ? `unfinished (the turn limit is ${figure(maxTurns)})` : outcome),
  );
  const endings = tally.shares().map(({ id, title, runs }) => row(runs, title === id ? id : `${title} (${id})`));
  const { min, median, max } = tally.lengths();
  const who = `the ${bot} bot${players.length > 1 ? ` in ${players.length} seats${mode ? ` (${mode})` : ''}` : ''}`;
  const parts = [
    runs === 1
      ? `1 run by ${who}, seed ${seed}`
      : `${figure(runs)} runs by ${who}, seeds ${seed} to ${seed + runs - 1}`,
    [colours.bold('Outcomes'), ...outcomes].join('\n'),
    [colours.bold('Endings'), ...(endings.length ? endings : ['  This world has none.'])].join('\n'),
    `${colours.bold('Turns')}  median ${figure(median)}, shortest ${figure(min)}, longest ${figure(max)}`,
  ];
  const wins = players.length > 1 && mode !== 'ensemble' && tally.wins(players.length);
  if (wins) {
    const chart = (title: string, rates: WinRate[], nameOf: (index: number) => string): string =>
      [
        `${colours.bold(title)}  with the range of each share, at 95% confidence`,
        ...rates.map((rate, i) => row(rate.wins, `${nameOf(i)} (${intervalInWords(rate)})`)),
      ].join('\n');
    parts.push(
      chart('Wins by seat', wins.bySeat, (seat) => `seat ${seat + 1}, ${players[seat]}`),
      chart('Wins by turn order', wins.byTurnOrder, placeInWords),
    );
  }
  if (canKill(world)) {
    const rooms = tally.deadliest();
    const rest = rooms.slice(MOST_ROOMS_NAMED).reduce((sum, [, deaths]) => sum + deaths, 0);
    const rows = [...rooms.slice(0, MOST_ROOMS_NAMED), ...(rest ? [['other rooms', rest] as const] : [])];
    const heading = `${colours.bold('Deaths')}  ${rooms.length ? `in ${percent(tally.deaths.runs, runs)} of the runs` : 'none'}`;
    parts.push([heading, ...rows.map(([room, deaths]) => row(deaths, room, tally.deaths.players))].join('\n'));
  }
  const unseen = world.rooms.filter(({ id }) => !tally.visits.has(id)).map(({ id }) => id);
  if (unseen.length > 0) {
    const more = unseen.length > MOST_ROOMS_NAMED ? ` and ${figure(unseen.length - MOST_ROOMS_NAMED)} more` : '';
    parts.push(`${colours.bold('Never visited')}  ${unseen.slice(0, MOST_ROOMS_NAMED).join(', ')}${more}`);
  }
  const { first, runs: looped } = tally.loops;
  if (first?.loop) {
    const where = `${figure(looped)} of the runs met a loop, first with seed ${seed + first.run} on turn ${first.loop.turn}`;
    parts.push(colours.yellow(plain(`${where}: ${first.loop.message}`)));
  }
  return parts.join('\n\n');
}

export function addSimulate(program: Command): void {
  program
    .command('simulate')
    .description('let bots play, and count how often each ending comes')
    .argument('<WORLD>')
    .requiredOption('--runs <N>', 'how many games to play', within(PLAN_LIMITS.runs))
    .addOption(
      new Option('--bot <NAME>', 'who plays (default: the first that suits the world)').choices(botsFor(PART_NAMES)),
    )
    .option(
      '--retreat <N>',
      `the adventurer avoids exits whose threat is above N% (default: ${DEFAULT_RETREAT})`,
      within(PLAN_LIMITS.retreat),
    )
    .option('--players <a,b>', "the players' names (default: as many as the world needs)", names)
    .addOption(modeOption())
    .option('--seed <N>', 'run i, counted from 0, uses seed N+i', within(PLAN_LIMITS.seed), DEFAULT_PLAN.seed)
    .option(
      '--max-turns <N>',
      `give a game up as unfinished here (default: ${DEFAULT_PLAN.maxTurns}; with combat or cards, that for each player)`,
      within(PLAN_LIMITS.maxTurns),
    )
    .option('--cores <N>', 'how many to use (default: all); the results are the same', wholeNumber(1, MOST_CORES))
    .action((typed: string, options: SimulateOptions) =>
      withWorld(typed, options, async (argument) => {
        const { world } = inMode(await argument.playable(), options.mode);
        const parts = partsOf(world);
        const {
          runs,
          bot = botsFor(parts)[0]!,
          seed,
          players = defaultRoster(world),
          maxTurns = defaultMaxTurns(parts, players.length),
          cores = availableParallelism(),
        } = options;
        const fault = rosterFault(world, players) ?? botFault(bot, parts);
        if (fault) throw new Refusal(fault);

        const plan: SimulationPlan = { runs, bot, players, seed, maxTurns };
        if (hasVariants(world)) plan.mode = modeOf(world);
        if (bot === 'adventurer') plan.retreat = options.retreat ?? DEFAULT_RETREAT;
        else if (options.retreat !== undefined)
          throw new Refusal(`--retreat is for the adventurer, not the ${bot} bot.`);
        const bar = progressBar('Simulating');
        const tally = await simulateOnThreads({ world, plan }, cores, (done) =>
          bar.show(done.runs / runs, `${figure(done.runs)} of ${figure(runs)} runs`),
        ).finally(bar.clear);
        if (tally.startFault) throw new GameStartError(tally.startFault, 'world');
        if (options.json) printJson(simulationJson(world, plan, tally));
        else print(describeSimulation(world, plan, tally));
      }),
    );
}
