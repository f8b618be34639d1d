import { readFile } from 'node:fs/promises';
import { counted, oneLine } from '../../shared/common/wording.ts';
import { loadWorld } from '../../shared/load/load-world.ts';
import type { Script } from '../../shared/script/script.ts';
import {
  CONFLICT_CAUSES,
  editsWaitingIn,
  type SheetChange,
  type SheetConflict,
} from '../../shared/script/sheet/compare-sheet.ts';
import { type ImportPlan, planImport } from '../../shared/script/sheet/plan-import.ts';
import { decodeSheet, readSheet, type SheetFault } from '../../shared/script/sheet/sheet-file.ts';
import { causeOf, Refusal } from '../failures.ts';
import { readDiskFiles } from '../folder/read-files.ts';
import { saveChanges } from '../folder/save-changes.ts';
import { WorldHasErrors } from '../worlds/load-playable.ts';
import { colours, EXIT, type JsonOption, plain, print, printJson } from './output.ts';
import type { WorldArgument } from './world-argument.ts';

export interface SheetFlags {
  conflicts?: 'world' | 'sheet';
  skipFaulty?: boolean;
  dryRun?: boolean;
}

const MOST_NOTES = 5;

function placeOf({ row, key }: Pick<SheetFault, 'row' | 'key'>): string {
  return row === undefined ? '' : plain(`row ${row}${key ? `, ${key}` : ''}: `);
}

function versions(change: SheetChange | SheetConflict): string[] {
  const all = { was: 'was' in change ? change.was : undefined, world: change.here, sheet: change.sheet };
  return Object.entries(all).flatMap(([side, text]) =>
    text === undefined ? [] : `    ${colours.dim(`${side}:`.padEnd(6))} ${plain(oneLine(text))}`,
  );
}

function describePlan({ conflicts, faults, notes, outcome }: ImportPlan, flags: SheetFlags): string {
  const lines = [
    ...faults.map((fault) => `${colours.red(outcome ? 'skipped' : 'error')}: ${placeOf(fault)}${plain(fault.message)}`),
    ...(flags.conflicts ? [] : conflicts).flatMap((conflict) => [
      `${colours.yellow('conflict')}: ${placeOf(conflict)}${CONFLICT_CAUSES[conflict.cause]}`,
      ...versions(conflict),
    ]),
    ...notes.slice(0, MOST_NOTES).map((note) => `note: ${placeOf(note)}${note.message}`),
    ...(notes.length > MOST_NOTES ? [`note: and ${notes.length - MOST_NOTES} more, which --json lists.`] : []),
  ];
  if (!outcome) {
    const canSkip = !flags.skipFaulty && faults.some(({ key }) => key !== undefined);
    return [
      ...lines,
      colours.bold('Nothing was changed.'),
      ...(canSkip ? ['Mend those rows, or add --skip-faulty to leave them out.'] : []),
      ...(conflicts.length > 0 && !flags.conflicts
        ? ['Choose with --conflicts world or --conflicts sheet, or one by one in the editor.']
        : []),
    ].join('\n');
  }
  const { changed, files, notices } = outcome;
  const amount = `${counted(changed.length, 'text')} in ${counted(files.length, 'file')}`;
  const chosen =
    flags.conflicts && conflicts.length > 0
      ? ` In ${counted(conflicts.length, 'conflict')}, the ${flags.conflicts}'s text stands.`
      : '';
  return [
    ...lines,
    ...notices.map((notice) => `note: ${plain(notice)}`),
    ...(flags.dryRun ? changed.flatMap((change) => [placeOf(change).trimEnd(), ...versions(change)]) : []),
    (changed.length === 0
      ? 'Nothing to change.'
      : colours.green(`${flags.dryRun ? 'Would change' : 'Changed'} ${amount}.`)) + chosen,
  ].join('\n');
}

function planJson({ conflicts, faults, notes, outcome }: ImportPlan, { dryRun }: SheetFlags): unknown {
  const listed = ({ row, key, here, sheet }: SheetChange) => ({ row, key, world: here, sheet });
  return {
    applied: outcome !== null && !dryRun,
    changes: outcome?.changed.map(listed) ?? [],
    files: outcome?.files.map(({ path }) => path) ?? [],
    conflicts: conflicts.map((each) => ({ ...listed(each), was: each.was, message: CONFLICT_CAUSES[each.cause] })),
    faults,
    notes: [...notes, ...(outcome?.notices ?? []).map((message) => ({ message }))],
  };
}

export async function importSheet(world: WorldArgument, path: string, flags: SheetFlags & JsonOption): Promise<void> {
  if (world.isPack)
    throw new Refusal('A pack can\'t be changed. Open it with "edit", and bring the sheet into its folder.');
  const bytes = await readFile(path).catch((error) => {
    throw new Refusal(`Can't read ${path}: ${causeOf(error, 'reading')}.`);
  });
  const sheet = decodeSheet(path, bytes);
  if ('refusal' in sheet) throw new Refusal(`Can't read ${path}. ${sheet.refusal}`);
  const files = await readDiskFiles(world.path);
  const loaded = loadWorld(files);
  if (!loaded.playable) throw new WorldHasErrors(loaded);

  const sides = flags.conflicts === 'world' ? 'here' : flags.conflicts;
  const plan = planImport(loaded, sheet.text, { sides, skipsFaulty: flags.skipFaulty });
  if (!plan.outcome) process.exitCode = EXIT.failed;
  else if (!flags.dryRun) await saveChanges(world.path, files, plan.outcome.files);
  if (flags.json) printJson(planJson(plan, flags));
  else print(describePlan(plan, flags));
}

/** One slip of `--out` for `--in` must not cost a proofreader's work. */
export async function refuseToLoseEdits(script: Script, path: string): Promise<void> {
  const bytes = await readFile(path).catch(() => undefined);
  const sheet = bytes && decodeSheet(path, bytes);
  if (!sheet || 'refusal' in sheet) return;
  const edits = editsWaitingIn(script, readSheet(sheet.text));
  if (edits > 0)
    throw new Refusal(
      `${path} has ${counted(edits, 'edit')} that the world doesn't have. Bring it back with --in, delete it, or write to another file.`,
    );
}
