import type { ReactElement } from 'react';
import type { DiskSync } from '../document/disk-sync.ts';
import { Banners } from './banners.tsx';
import { CrashGuard } from './pane-frame.tsx';
import { StatusBar } from './status-bar.tsx';
import { TitleBar } from './title-bar.tsx';
import styles from './workspace.module.css';
import { Workspace } from './workspace.tsx';

export function EditorWindow({ folder, disk }: { folder: string; disk: DiskSync }): ReactElement {
  return (
    <div className={styles.window}>
      <CrashGuard>
        <TitleBar />
        <Banners disk={disk} />
        <Workspace />
        <StatusBar folder={folder} disk={disk} />
      </CrashGuard>
    </div>
  );
}
