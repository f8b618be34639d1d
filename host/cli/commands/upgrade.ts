import type { Command } from 'commander';
import { counted } from '../../../shared/common/wording.ts';
import { WORLD_FORMAT } from '../../../shared/format/formats.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { Refusal } from '../../failures.ts';
import { readDiskFiles } from '../../folder/read-files.ts';
import { saveChanges } from '../../folder/save-changes.ts';
import { WorldHasErrors } from '../../worlds/load-playable.ts';
import type { JsonOption } from '../output.ts';
import { colours, plain, print, printJson } from '../output.ts';
import { withWorld } from '../world-argument.ts';

export function addUpgrade(program: Command): void {
  program
    .command('upgrade')
    .description(`bring a world to format ${WORLD_FORMAT}, and list what will play differently`)
    .argument('<WORLD>')
    .action((typed: string, options: JsonOption) =>
      withWorld(typed, options, async (world) => {
        if (world.isPack) throw new Refusal('A pack can\'t be changed. Open it with "edit", and upgrade its folder.');
        const files = await readDiskFiles(world.path);
        const loaded = loadWorld(files);
        if (loaded.problems.some(({ severity, upgrade }) => severity === 'error' && !upgrade))
          throw new WorldHasErrors(loaded);
        const report = (changed: string[], notices: string[], heading: string): void =>
          options.json
            ? printJson({ format: WORLD_FORMAT, changed, notices })
            : print([heading, ...notices.map((notice) => `- ${plain(notice)}`)].join('\n'));
        if (loaded.declared.format === WORLD_FORMAT)
          return report([], [], `This world has format ${WORLD_FORMAT} already.`);

        const { planEdits } = await import('../../../shared/edits/operations/plan.ts');
        const plan = planEdits(loaded, [{ do: 'upgrade' }]);
        if ('refusal' in plan) throw new Refusal(plan.refusal);
        await saveChanges(world.path, files, plan.changes);
        const changed = plan.changes.map(({ path }) => path);
        report(
          changed,
          plan.notices,
          `${colours.green(`Upgraded to format ${WORLD_FORMAT}`)}, in ${counted(changed.length, 'file')}. What plays differently:`,
        );
      }),
    );
}
