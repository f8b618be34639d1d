import { CircleX, Ellipsis, FilePlus, FileText, FolderPlus, Lock, Trash2, TriangleAlert } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Problem } from '../../../shared/format/problems.ts';
import { IconButton } from '../../ui/button.tsx';
import { Menu, type MenuItem } from '../../ui/menu.tsx';
import { Spacer } from '../../ui/pane-parts.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { keysLabel } from '../commands/keys.ts';
import { session } from '../session/session.ts';
import { tabbedPaths } from '../session/source-view.ts';
import styles from './monaco/source.module.css';
import { absentFiles, askForNewFile, createFile, deleteFile } from './new-file.tsx';

type Severity = Problem['severity'];

function newFileItems(): MenuItem[] {
  const standard = absentFiles().map((path) => ({ label: path, icon: FileText, run: () => createFile(path) }));
  const inFolder = {
    label: 'File in a Folder…',
    icon: FolderPlus,
    run: () => askForNewFile(session.sourceView.shownPath()),
  };
  return standard.length ? [...standard, 'separator', inFolder] : [inFolder];
}

function fileItems(): MenuItem[] {
  const shown = session.sourceView.shownPath();
  const { files } = session.document.state;
  return [
    {
      label: 'Wrap Long Lines',
      checked: session.sourceView.state.wrap,
      hint: keysLabel('Alt+Z'),
      run: () => session.sourceView.toggleWrap(),
    },
    {
      label: `Delete ${shown ?? 'File'}`,
      icon: Trash2,
      danger: true,
      disabled: shown === undefined || files.get(shown)?.refusal !== undefined,
      run: () => deleteFile(shown!),
    },
    'separator',
    { heading: 'Go to file' },
    ...tabbedPaths(files, shown).map((path) => ({
      label: path,
      checked: path === shown,
      run: () => session.sourceView.showFile(path),
    })),
  ];
}

/** For a file that is in no folder, its own name. */
function folderOf(path: string): string {
  return path.split('/')[0]!;
}

/** A folder's files share a tab, so that every tab stays in sight however many files a world has. */
function byFolder(paths: string[]): string[][] {
  const folders = new Set(paths.map(folderOf));
  return [...folders].map((folder) => paths.filter((path) => folderOf(path) === folder));
}

/** The ending is there for screen readers only, to save room. */
function TabName({ path }: { path: string }): ReactElement {
  const name = path.replace(/\.ya?ml$/i, '');
  return (
    <span className={styles.tabName} title={path}>
      {name}
      <span className={styles.ending}>{path.slice(name.length)}</span>
    </span>
  );
}

function Badges({ paths, worst }: { paths: string[]; worst: Severity | undefined }): ReactElement {
  const unsaved = session.document.use(({ files }) => paths.some((path) => files.get(path)?.unsaved));
  const refused = session.document.use(({ files }) => paths.some((path) => files.get(path)?.refusal !== undefined));
  const Sign = refused ? Lock : worst === 'error' ? CircleX : TriangleAlert;
  return (
    <span className={styles.badges}>
      {worst && <Sign size={10} className={styles[worst]} role="img" aria-label={`has ${worst}s`} />}
      {unsaved && <span className={styles.unsaved} role="img" aria-label="unsaved" />}
    </span>
  );
}

export function FileTabs({ shown }: { shown: string | undefined }): ReactElement {
  const paths = session.document.use(useShallow(({ files }) => tabbedPaths(files, shown)));
  const problems = session.world.use((world) => world.problems);
  const worst = useMemo(() => {
    const byFile = new Map<string, Severity>();
    for (const { file, severity } of problems) if (byFile.get(file) !== 'error') byFile.set(file, severity);
    return byFile;
  }, [problems]);
  const itemOf = (path: string): MenuItem => ({
    label: path.slice(path.indexOf('/') + 1),
    checked: path === shown,
    hint: worst.has(path)
      ? `has ${worst.get(path)}s`
      : session.document.state.files.get(path)?.unsaved
        ? 'unsaved'
        : undefined,
    run: () => session.sourceView.showFile(path),
  });
  const tabs = byFolder(paths).map((group) => {
    const value = group.find((path) => path === shown) ?? group[0]!;
    const isFolder = group.length > 1;
    const severities = group.flatMap((path) => worst.get(path) ?? []);
    return {
      value,
      label: <TabName path={isFolder && value !== shown ? folderOf(value) : value} />,
      badge: <Badges paths={group} worst={severities.includes('error') ? 'error' : severities[0]} />,
      menu: isFolder ? () => group.map(itemOf) : undefined,
    };
  });
  return (
    <div className={styles.files}>
      {shown !== undefined && (
        <Tabs
          label="Files"
          className={styles.tabs}
          value={shown}
          onChange={(path) => session.sourceView.showFile(path)}
          tabs={tabs}
        />
      )}
      <Spacer />
      <Menu items={newFileItems} align="end">
        <IconButton label="New file" icon={FilePlus} size="small" />
      </Menu>
      <Menu items={fileItems} align="end">
        <IconButton label="File actions" icon={Ellipsis} size="small" />
      </Menu>
    </div>
  );
}
