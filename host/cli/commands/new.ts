import { resolve } from 'node:path';
import type { Command } from 'commander';
import { Refusal } from '../../failures.ts';
import { copyWorld, listStarters, type Shelf, starterFolder } from '../../worlds/starters.ts';
import { colours, type JsonOption, print, printJson } from '../output.ts';

/** A sample serves as a template too. */
async function findStarter(name: string): Promise<string> {
  const offered: string[] = [];
  for (const shelf of ['templates', 'samples'] satisfies Shelf[]) {
    const starters = await listStarters(shelf);
    if (starters.some((starter) => starter.name === name)) return starterFolder(shelf, name);
    offered.push(...starters.map((starter) => `  ${starter.name.padEnd(12)} ${starter.title}`));
  }
  throw new Refusal(`There is no template called "${name}". These are on offer:\n${offered.join('\n')}`);
}

export function nextSteps(folder: string): string {
  const typed = /^[\w./-]+$/.test(folder) ? folder : `"${folder}"`;
  return `Next:\n  worldwright edit ${typed}\n  worldwright play ${typed}`;
}

export function addNew(program: Command): void {
  program
    .command('new')
    .description('start a world')
    .argument('<DIR>', 'a new or an empty folder')
    .option('--template <NAME>', 'blank, choices, locked-door, quest, or the name of a sample', 'blank')
    .action(async (folder: string, { template, json }: JsonOption & { template: string }) => {
      await copyWorld(await findStarter(template), resolve(folder));
      if (json) return printJson({ folder: resolve(folder), template });
      print(`Started a world in ${colours.bold(folder)}. ${nextSteps(folder)}`);
    });
}
