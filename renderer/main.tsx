import { createRoot } from 'react-dom/client';
import { host } from './editor/app/host.ts';
import styles from './editor/app/workspace.module.css';
import { Workspace } from './editor/app/workspace.tsx';
import { registerCommands } from './editor/commands/commands.ts';
import { listenForShortcuts } from './editor/commands/shortcuts.ts';
import { editsSettled, openDocument, redo, undo } from './editor/document/document.ts';
import { EngineStatus } from './editor/playtest/engine-status.tsx';
import { UiRoot } from './ui/ui-root.tsx';

const texts = openDocument((await host.readWorld(null))?.files ?? []);

async function save(): Promise<void> {
  await editsSettled();
  const edits = texts.startSave();
  texts.finishSave(edits, await host.save(edits));
}

registerCommands([
  { id: 'file.save', label: 'Save', keys: 'CmdOrCtrl+S', overrides: true, run: save },
  { id: 'edit.undo', label: 'Undo', keys: 'CmdOrCtrl+Z', overrides: true, run: undo },
  { id: 'edit.redo', label: 'Redo', keys: ['CmdOrCtrl+Shift+Z', 'Ctrl+Y'], overrides: true, run: redo },
]);
listenForShortcuts();

createRoot(document.getElementById('root')!).render(
  <UiRoot>
    <div className={styles.window}>
      <Workspace />
      <EngineStatus />
    </div>
  </UiRoot>,
);
