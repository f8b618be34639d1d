import { FilePlus, FileText, Lock } from 'lucide-react';
import { lazy, type ReactElement, Suspense } from 'react';
import { Button } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/pane-parts.tsx';
import { type Command, useCommands } from '../commands/commands.ts';
import { session } from '../session/session.ts';
import { isShown } from '../window/panes.ts';
import { FileTabs } from './file-tabs.tsx';
import styles from './monaco/source.module.css';
import { askForNewFile, createFile, deleteFile } from './new-file.tsx';
import { ReferencesList } from './references-list.tsx';

const LONGEST_WAIT_MS = 2500;

/** Monaco is most of the bundle. Started beside the world's first reading, it would hold the graph up. */
async function afterTheGraph(): Promise<void> {
  await Promise.race([session.world.caughtUp(), new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
  if ('requestIdleCallback' in window) await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 1000 }));
}

const YamlEditor = lazy(async () => {
  await afterTheGraph();
  const { YamlEditor, fontLoaded } = await import('./monaco/yaml-editor.tsx');
  await fontLoaded;
  return { default: YamlEditor };
});

const COMMANDS: Command[] = [
  {
    id: 'source.newFile',
    label: 'New YAML File…',
    icon: FilePlus,
    run: () => askForNewFile(session.sourceView.shownPath()),
  },
  {
    id: 'source.deleteFile',
    label: 'Delete This YAML File',
    enabled: () => isShown('source') && session.sourceView.shownPath() !== undefined,
    run: () => deleteFile(session.sourceView.shownPath()!),
  },
  {
    id: 'source.nextFile',
    label: 'Next File',
    keys: 'Ctrl+PageDown',
    pane: 'source',
    run: () => session.sourceView.showNextFile(1),
  },
  {
    id: 'source.previousFile',
    label: 'Previous File',
    keys: 'Ctrl+PageUp',
    pane: 'source',
    run: () => session.sourceView.showNextFile(-1),
  },
  {
    id: 'source.wrap',
    label: 'Wrap Long Lines',
    menu: 'View',
    group: 5,
    keys: 'Alt+Z',
    pane: 'source',
    checked: () => session.sourceView.state.wrap,
    run: () => session.sourceView.toggleWrap(),
  },
];

export function SourcePane(): ReactElement {
  useCommands(COMMANDS);
  const path = session.sourceView.useShownPath();
  const refusal = session.document.use(({ files }) =>
    path === undefined ? undefined : files.get(path)?.refusal?.message,
  );
  const referencesOf = session.sourceView.use((view) => view.referencesOf);
  return (
    <section className={styles.pane} aria-label="YAML">
      <FileTabs shown={path} />
      {refusal && (
        <p className={styles.refusal} role="status">
          <Lock size={14} />
          <span>
            <strong>Read-only.</strong> {refusal} The file on disk is left as it is.
          </span>
        </p>
      )}
      {path === undefined ? (
        <EmptyState
          icon={FileText}
          title="This world has no files yet"
          action={<Button onClick={() => createFile('game.yaml')}>Create game.yaml</Button>}
        />
      ) : (
        <Suspense fallback={<div className={styles.editor} />}>
          <YamlEditor />
        </Suspense>
      )}
      {referencesOf && <ReferencesList key={`${referencesOf.kind}:${referencesOf.id}`} of={referencesOf} />}
    </section>
  );
}
