import { CircleX, FileDiff, FolderX, type LucideIcon, TriangleAlert, Unplug } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { create } from 'zustand';
import { useShallow } from 'zustand/shallow';
import { Button } from '../../ui/button.tsx';
import { runCommand } from '../commands/commands.ts';
import type { DiskSync } from '../document/disk-sync.ts';
import { listed } from '../document/listed.ts';
import { session } from '../session/session.ts';
import styles from './bars.module.css';
import { showConflict } from './saving/conflict-dialog.tsx';

export const useConnection = create(() => ({ connected: true }));

function Banner({
  icon: Icon,
  tone,
  action,
  children,
}: {
  icon: LucideIcon;
  tone: 'error' | 'warning';
  action?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <div role="alert" className={styles.banner} data-tone={tone}>
      <Icon size={15} className={styles.icon} />
      <span>{children}</span>
      {action}
    </div>
  );
}

function useConflictPaths(refused: boolean): string[] {
  return session.document.use(
    useShallow(({ conflicts }) =>
      conflicts.filter(({ disk }) => Boolean(disk?.refusal) === refused).map(({ path }) => path),
    ),
  );
}

/** What puts work at risk. Each stays for as long as it is true. */
export function Banners({ disk }: { disk: DiskSync }): ReactElement {
  const { failures, draftFailure } = disk.status.use();
  const { connected } = useConnection();
  const readerFailure = session.world.use((world) => world.failure);
  const folderGone = session.document.use((texts) => texts.folderGone);
  const conflicts = useConflictPaths(false);
  const unreadable = useConflictPaths(true);
  const compare = async (): Promise<void> => {
    for (const path of conflicts) if (!(await showConflict(disk.texts, path))) return;
  };
  return (
    <>
      {!connected && (
        <Banner icon={Unplug} tone="error">
          <b>The connection is lost.</b> Keep this tab open: your edits are in it. Run <code>worldwright edit</code> on
          this world again, and it reconnects.
        </Banner>
      )}
      {connected && folderGone && failures.length === 0 && (
        <Banner
          icon={FolderX}
          tone="error"
          action={
            <Button size="small" onClick={() => runCommand('file.save')}>
              Save
            </Button>
          }
        >
          <b>The world’s folder is gone.</b> If it was moved or renamed, put it back or open it there. Saving makes it
          anew from the text that is open here, without its pictures and sounds.
        </Banner>
      )}
      {connected && failures.length > 0 && (
        <Banner
          icon={CircleX}
          tone="error"
          action={
            <Button size="small" onClick={() => runCommand('file.save')}>
              Try Again
            </Button>
          }
        >
          <b>Not saved.</b> {failures.slice(0, 2).join(' ')} {failures.length > 2 && 'More failed besides. '}
          Your edits are still here.
        </Banner>
      )}
      {conflicts.length > 0 && (
        <Banner
          icon={FileDiff}
          tone="warning"
          action={
            <Button size="small" onClick={compare}>
              Compare…
            </Button>
          }
        >
          <b>{listed(conflicts)} changed on disk</b> while you had unsaved changes there. Both versions are kept until
          you choose.
        </Banner>
      )}
      {unreadable.length > 0 && (
        <Banner icon={TriangleAlert} tone="warning">
          <b>{listed(unreadable)} can’t be read on disk any more,</b> and won’t be saved over. Your edits are still
          here: mend the file, or move it away.
        </Banner>
      )}
      {connected && draftFailure && (
        <Banner icon={TriangleAlert} tone="warning">
          {draftFailure} Save often until that is mended.
        </Banner>
      )}
      {readerFailure && (
        <Banner icon={CircleX} tone="error">
          <b>This world can’t be checked:</b> {readerFailure}. You can still edit the YAML, undo and save; each edit
          tries again.
        </Banner>
      )}
    </>
  );
}
