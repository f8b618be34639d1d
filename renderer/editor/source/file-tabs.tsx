import { CircleX, Ellipsis, FilePlus, FileText, FolderPlus, Lock, Trash2, TriangleAlert } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useRef } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { IconButton } from '../../ui/button.tsx';
import { Menu, type MenuItem } from '../../ui/menu.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { keysLabel } from '../commands/keys.ts';
import { useDocument } from '../document/document.ts';
import { useWorld } from '../document/world.ts';
import { absentFiles, askForNewFile, createFile, deleteFile } from './new-file.tsx';
import styles from './source.module.css';
import { showFile, shownPath, toggleWrap, useSourceView } from './source-view.ts';

function newFileItems(): MenuItem[] {
  const standard = absentFiles().map((path) => ({ label: path, icon: FileText, run: () => createFile(path) }));
  const inFolder = { label: 'File in a Folder…', icon: FolderPlus, run: () => askForNewFile(shownPath()) };
  return standard.length ? [...standard, 'separator', inFolder] : [inFolder];
}

function fileItems(): MenuItem[] {
  const shown = shownPath();
  const { files } = useDocument.getState();
  return [
    { label: 'Wrap Long Lines', checked: useSourceView.getState().wrap, hint: keysLabel('Alt+Z'), run: toggleWrap },
    {
      label: `Delete ${shown ?? 'File'}`,
      icon: Trash2,
      danger: true,
      disabled: shown === undefined || files.get(shown)?.refusal !== undefined,
      run: () => deleteFile(shown!),
    },
    'separator',
    { heading: 'Go to file' },
    ...[...files.keys()].map((path) => ({ label: path, checked: path === shown, run: () => showFile(path) })),
  ];
}

/** The ending is there for screen readers only, so that a world's usual files all fit. */
function TabName({ path }: { path: string }): ReactElement {
  const name = path.replace(/\.ya?ml$/i, '');
  return (
    <span title={path}>
      {name}
      <span className={styles.ending}>{path.slice(name.length)}</span>
    </span>
  );
}

function Badges({ path, worst }: { path: string; worst: 'error' | 'warning' | undefined }): ReactElement {
  const unsaved = useDocument(({ files }) => files.get(path)?.unsaved);
  const refused = useDocument(({ files }) => files.get(path)?.refusal !== undefined);
  const Sign = refused ? Lock : worst === 'error' ? CircleX : TriangleAlert;
  return (
    <>
      {worst && <Sign size={12} className={styles[worst]} role="img" aria-label={`has ${worst}s`} />}
      {unsaved && <span className={styles.unsaved} role="img" aria-label="unsaved" />}
    </>
  );
}

export function FileTabs({ shown }: { shown: string | undefined }): ReactElement {
  const paths = useDocument(useShallow(({ files }) => [...files.keys()]));
  const problems = useWorld((world) => world.problems);
  const worst = useMemo(() => {
    const byFile = new Map<string, 'error' | 'warning'>();
    for (const { file, severity } of problems) if (byFile.get(file) !== 'error') byFile.set(file, severity);
    return byFile;
  }, [problems]);
  const strip = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (shown)
      strip.current?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [shown]);
  return (
    <div className={styles.bar}>
      <div
        ref={strip}
        className={styles.strip}
        onWheel={({ currentTarget, deltaY }) => currentTarget.scrollBy(deltaY, 0)}
      >
        {shown !== undefined && (
          <Tabs
            label="Files"
            className={styles.tabs}
            value={shown}
            onChange={showFile}
            tabs={paths.map((path) => ({
              value: path,
              label: <TabName path={path} />,
              badge: <Badges path={path} worst={worst.get(path)} />,
            }))}
          />
        )}
      </div>
      <Menu items={newFileItems} align="end">
        <IconButton label="New file" icon={FilePlus} size="small" />
      </Menu>
      <Menu items={fileItems} align="end">
        <IconButton label="File actions" icon={Ellipsis} size="small" />
      </Menu>
    </div>
  );
}
