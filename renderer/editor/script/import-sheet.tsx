import { counted } from '../../../shared/common/wording.ts';
import type { ImportChoices, ImportPlan } from '../../../shared/script/sheet/plan-import.ts';
import { decodeSheet } from '../../../shared/script/sheet/sheet-file.ts';
import { oneAtATime, showDialog } from '../../ui/dialog.tsx';
import { toast } from '../../ui/toast.tsx';
import { session } from '../session/session.ts';
import { ImportDialog } from './import-dialog.tsx';

/** A plan for the texts as they are when it arrives. */
async function planFor(text: string, choices?: ImportChoices): Promise<ImportPlan> {
  for (;;) {
    await session.document.editsSettled();
    await session.world.caughtUp();
    if (session.world.state.stale) throw new Error("Some YAML can't be read. Mend it before you import a sheet.");
    const { revision } = session.document.state;
    const plan = await session.world.ask('planImport', text, choices);
    if (revision === session.document.state.revision) return plan;
  }
}

const questionsOf = ({ conflicts, faults }: ImportPlan): string => JSON.stringify([conflicts, faults.length]);

/** Shows what a sheet would change, and then makes all of it as one undo step. */
export const importSheet = oneAtATime(async (file: File): Promise<void> => {
  const sheet = decodeSheet(file.name, new Uint8Array(await file.arrayBuffer()));
  if ('refusal' in sheet) throw new Error(`${file.name} can't be imported. ${sheet.refusal}`);
  let plan = await planFor(sheet.text);
  if (plan.outcome?.changed.length === 0 && plan.notes.length === 0) return toast(`${file.name} changes no text.`);
  for (;;) {
    const shown = plan;
    const choices = await showDialog<ImportChoices | null>((close) => (
      <ImportDialog name={file.name} plan={shown} close={close} />
    ));
    if (!choices) return;
    plan = await planFor(sheet.text);
    // Another program has changed the files while the author chose.
    if (questionsOf(plan) !== questionsOf(shown)) continue;
    const { outcome, faults } = await planFor(sheet.text, choices);
    if (!outcome) throw new Error(`Nothing was changed. ${faults[0]?.message ?? 'The world has changed meanwhile.'}`);
    if (outcome.files.length === 0) return toast('No text was changed.');
    if (!session.document.changeFiles(outcome.files, { label: 'Import sheet', origin: 'edit' })) return;
    const done = `Changed ${counted(outcome.changed.length, 'text')}.`;
    return toast([done, ...outcome.notices.slice(0, 2)].join(' '), { tone: 'success' });
  }
});
