import { extname, resolve } from 'node:path';
import type { Command } from 'commander';
import { listedSteps } from '../../../shared/chart/listing.ts';
import { type Chart, type ChartGoal, isGoal, type Need, type Step } from '../../../shared/chart/model/chart.ts';
import { counted } from '../../../shared/common/wording.ts';
import { defaultRoster, rosterFault } from '../../../shared/engine/roster.ts';
import { nearestWord } from '../../../shared/format/problems.ts';
import { Refusal } from '../../failures.ts';
import { writeOutputFile } from '../../files/output-file.ts';
import { names, positiveNumber } from '../options.ts';
import { colours, type JsonOption, plain, print, printJson } from '../output.ts';
import { withWorld } from '../world-argument.ts';

interface ChartFlags extends JsonOption {
  ending?: string;
  quest?: string;
  out?: string;
  players?: string[];
  seconds: number;
}

const MOST_IDS_NAMED = 20;

const WRITERS: Record<string, (chart: Chart) => Promise<string>> = {
  async '.svg'(chart) {
    const { default: Elk } = await import('elkjs/lib/elk.bundled.js');
    const { drawChart } = await import('../../../shared/chart/drawing/chart-layout.ts');
    const { chartPicture, ON_PAPER } = await import('../../../shared/chart/drawing/chart-picture.ts');
    return chartPicture(chart, await drawChart(chart, (graph) => new Elk().layout(graph)), ON_PAPER).svg;
  },
  '.mmd': async (chart) => (await import('../../../shared/chart/drawing/mermaid.ts')).mermaidOf(chart),
};

function unknown(kind: string, id: string, known: string[]): Refusal {
  const meant = nearestWord(id, known);
  const all = `${known.slice(0, MOST_IDS_NAMED).join(', ')}${known.length > MOST_IDS_NAMED ? ' …' : ''}`;
  const help = meant ? `Did you mean "${meant}"?` : known.length ? `Its ${kind}s are: ${all}.` : `It has no ${kind}s.`;
  return new Refusal(`This world has no ${kind} "${id}". ${help}`);
}

function describeChart({ title, steps, stages }: Chart): string {
  const last = Number.MAX_SAFE_INTEGER;
  const stageOf = (step: Step): number => (isGoal(step) ? last : step.stage);
  const ordered = steps.toSorted((a, b) => stageOf(a) - stageOf(b));
  const numbers = new Map(ordered.map(({ id }, i) => [id, i + 1]));
  const describeNeed = ({ ways, count, carries }: Need): string => {
    const some = ways.map((way) => numbers.get(way));
    return `${count > 1 ? `any ${count} of ${some.join(', ')}` : some.join(' or ')}${carries ? ` (${carries})` : ''}`;
  };
  const heading = ({ stage }: Step): string =>
    `Stage ${stage}${stages[stage - 1] ? `: ${stages[stage - 1]} open` : ''}${stages[stage - 1] === 1 ? ', a bottleneck' : ''}`;
  const lines = ordered.flatMap((step, i) => [
    ...(i > 0 && stageOf(ordered[i - 1]!) === stageOf(step) ? [] : ['', isGoal(step) ? 'In the end' : heading(step)]),
    `${String(i + 1).padStart(4)}. ${plain(`${isGoal(step) ? '★ ' : ''}${step.text}`)}${colours.dim(
      plain(
        `${step.place ? `, ${step.place}` : ''}${step.needs.length ? `; needs ${step.needs.map(describeNeed).join(' and ')}` : ''}`,
      ),
    )}`,
    ...(step.fault
      ? [`      ${step.fault.isProved ? colours.red('✗') : colours.yellow('?')} ${plain(step.fault.reason)}`]
      : []),
    ...step.traps.map(({ reason }) => `      ${colours.yellow('!')} ${plain(reason)}`),
  ]);
  return steps.length ? [colours.bold(plain(title)), ...lines].join('\n') : 'This world has no endings.';
}

export function addChart(program: Command): void {
  program
    .command('chart')
    .description('show what an ending needs, and in what order')
    .argument('<WORLD>')
    .option('--ending <ID>', 'chart one ending (default: the whole game)')
    .option('--quest <ID>', 'chart one quest')
    .option('--out <FILE>', 'write it as a picture (.svg) or as a Mermaid flowchart (.mmd)')
    .option('--players <a,b>', "the players' names (default: as many as the world needs)", names)
    .option('--seconds <N>', 'how long the solver may look for ways and traps', positiveNumber, 3)
    .action((typed: string, { json, ending, quest, out, players, seconds }: ChartFlags) =>
      withWorld(typed, { json }, async (world) => {
        const write = out === undefined ? undefined : WRITERS[extname(out).toLowerCase()];
        if (out !== undefined && !write)
          throw new Refusal(`Can't write a chart to ${out}: the name must end in .svg or .mmd.`);
        if (ending !== undefined && quest !== undefined) throw new Refusal('Give --ending or --quest, not both.');
        const loaded = await world.playable();
        const fault = rosterFault(loaded.world, players ?? defaultRoster(loaded.world));
        if (fault) throw new Refusal(fault);
        const { Charts } = await import('../../../shared/chart/charts.ts');
        const { solveWorld } = await import('../../../shared/solver/solve.ts');
        const charts = new Charts(loaded, players);
        const id = ending ?? quest;
        const goal: ChartGoal =
          id === undefined ? { kind: 'game' } : { kind: quest === undefined ? 'ending' : 'quest', id };
        if (!charts.has(goal))
          throw unknown(
            goal.kind,
            id!,
            (quest === undefined ? charts.endings : loaded.world.quests).map((each) => each.id),
          );
        const chart = charts.chartOf(goal, solveWorld(loaded, { players, seconds }));
        const steps = listedSteps(chart);
        if (write) await writeOutputFile(out!, await write(chart));
        if (json) printJson({ title: chart.title, steps, stages: chart.stages, file: out && resolve(out) });
        else print(write ? `Wrote ${colours.bold(out!)}: ${counted(steps.length, 'step')}.` : describeChart(chart));
      }),
    );
}
