import type { ReactElement } from 'react';
import type { DiskSync } from '../document/disk-sync.ts';
import type { EditorPart } from '../editor-part.ts';
import styles from '../window/layout.module.css';
import { CrashGuard } from '../window/pane-frame.tsx';
import { Banners } from './banners.tsx';
import { StatusBar } from './status-bar.tsx';
import { TitleBar } from './title-bar.tsx';
import { Workspace } from './workspace.tsx';

export function EditorWindow({
  folder,
  disk,
  parts,
}: {
  folder: string;
  disk: DiskSync;
  parts: readonly EditorPart[];
}): ReactElement {
  return (
    <div className={styles.window}>
      <CrashGuard>
        <TitleBar />
        <Banners disk={disk} />
        <Workspace parts={parts} />
        <StatusBar folder={folder} disk={disk} />
      </CrashGuard>
    </div>
  );
}
