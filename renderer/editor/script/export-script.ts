import { Script } from '../../../shared/script/script.ts';
import { scriptPage } from '../../../shared/script/script-page.ts';
import { writeSheet } from '../../../shared/script/sheet/sheet-file.ts';
import { toast } from '../../ui/toast.tsx';
import { titleOf } from '../document/world.ts';
import { session } from '../session/session.ts';
import { keepFile } from '../window/keep-file.ts';

/** With unsaved edits. */
export async function exportScript(ending: 'csv' | 'html'): Promise<void> {
  await session.document.editsSettled();
  await session.world.caughtUp();
  const world = session.world.state;
  if (world.stale) throw new Error("Some YAML can't be read, so texts would be missing. Mend it first.");
  const [script, title] = [new Script(world.entries.values()), titleOf(world) ?? 'World'];
  const text = ending === 'csv' ? writeSheet(script) : scriptPage(script, title);
  // Not under the bare title, which the exported game's page has.
  const where = await keepFile(`${title} script`, ending, new Blob([text], { type: `text/${ending}` }));
  if (where) toast(`Exported ${where}.`);
}
