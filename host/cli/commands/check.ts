import type { Command } from 'commander';
import { counted } from '../../../shared/common/wording.ts';
import { kindPlural, kindWord, LIST_KINDS, LIST_NAMES } from '../../../shared/format/kinds.ts';
import { strayFileProblem } from '../../../shared/format/stray-files.ts';
import type { World } from '../../../shared/format/world/world.ts';
import { misnamedFiles } from '../../folder/misnamed-files.ts';
import { listStrayFiles } from '../../folder/stray-files.ts';
import { colours, EXIT, type JsonOption, print, printJson, warn } from '../output.ts';
import { describeProblems, problemsJson } from '../problems.ts';
import { withWorld } from '../world-argument.ts';

/** Shows that everything was read: a misnamed file is no problem, but its entries are missing here. */
function contents(world: World): string {
  return LIST_KINDS.filter((kind) => world[LIST_NAMES[kind]].length > 0)
    .map((kind) => counted(world[LIST_NAMES[kind]].length, kindWord(kind), kindPlural(kind)))
    .join(', ');
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description("list a world's problems; exits with 1 on errors, not on warnings")
    .argument('<WORLD>')
    .action((typed: string, options: JsonOption) =>
      withWorld(typed, options, async (world) => {
        const read = await world.load();
        const loaded = {
          ...read,
          problems: [...read.problems, ...(world.isPack ? [] : await listStrayFiles(world.path)).map(strayFileProblem)],
        };
        for (const { name, meant } of world.isPack ? [] : await misnamedFiles(world.path))
          warn(`note: "${name}" is not read as part of the world. Did you mean "${meant}"?`);
        if (!loaded.playable) process.exitCode = EXIT.failed;
        if (options.json) printJson(problemsJson(loaded.problems));
        else if (loaded.problems.length > 0) print(describeProblems(loaded, world.shown, process.stdout));
        else print(`${colours.green('No problems')} in ${contents(loaded.world)}.`);
      }),
    );
}
