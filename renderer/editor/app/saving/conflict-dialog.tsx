import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { counted } from '../../../../shared/common/wording.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog, oneAtATime, showDialog } from '../../../ui/dialog.tsx';
import type { WorldTexts } from '../../document/world-texts.ts';
import { session } from '../../session/session.ts';
import { type Choice, joinPassages, type Passage } from '../../text-jobs/compare-versions.ts';
import { runTextJob } from '../../text-jobs/run-text-job.ts';
import { SideBySide } from './side-by-side.tsx';

const LIMIT_MS = 20_000;

interface Versions {
  mine: string | null;
  disk: string | null;
  base: string | undefined;
}

/** `merged` is null where there is nothing to merge with, or it could not be worked out. */
function useComparison({ mine, disk, base }: Versions): { compared?: Passage[]; merged?: Passage[] | null } {
  const [compared, setCompared] = useState<Passage[]>();
  const [merged, setMerged] = useState<Passage[] | null>();
  useEffect(() => {
    const closed = new AbortController();
    const whole = [{ mine: mine?.split(/(?<=\n)/) ?? [], disk: disk?.split(/(?<=\n)/) ?? [] }];
    runTextJob((jobs) => jobs.compareVersions(mine ?? '', disk ?? ''), LIMIT_MS, closed.signal).then(setCompared, () =>
      setCompared(whole),
    );
    if (mine === null || disk === null) setMerged(null);
    else
      runTextJob((jobs) => jobs.mergeVersions(mine, disk, base), LIMIT_MS, closed.signal).then(setMerged, () =>
        setMerged(null),
      );
    return () => closed.abort();
  }, [mine, disk, base]);
  return { compared, merged };
}

function Resolver({
  path,
  versions,
  resolve,
  later,
}: {
  path: string;
  versions: Versions;
  resolve(text: string | null, label: string): void;
  later(): void;
}): ReactElement {
  const { mine, disk } = versions;
  const { compared, merged } = useComparison(versions);
  const [choices, setChoices] = useState<ReadonlyMap<number, Choice> | null>(null);
  const overlaps = merged?.filter((passage) => 'mine' in passage).length ?? 0;
  const merge = (): void => resolve(joinPassages(merged!, choices ?? new Map()), 'Merge with the disk');

  const advice = (): string => {
    if (choices)
      return `Choose what to keep in ${counted(overlaps, 'place')}. All other changes of both versions are kept.`;
    if (disk === null) return 'It was deleted on disk, and has unsaved changes here.';
    if (mine === null) return 'You deleted it here, and it was changed on disk.';
    if (!merged) return 'It also has unsaved changes here.';
    return overlaps === 0
      ? 'Your unsaved changes are in other lines, so merging keeps both.'
      : `Merging lets you choose where the two disagree, in ${counted(overlaps, 'place')}.`;
  };
  const actions = choices ? (
    <>
      <Button key="first" onClick={() => setChoices(null)}>
        Back
      </Button>
      <Button key="merge" variant="primary" disabled={choices.size < overlaps} onClick={merge}>
        Merge
      </Button>
    </>
  ) : (
    <>
      <Button key="first" data-autofocus onClick={later}>
        Decide Later
      </Button>
      <Button onClick={() => resolve(disk, "Use the disk's version")}>
        {disk === null ? 'Delete It Here Too' : 'Use the Disk’s'}
      </Button>
      <Button onClick={() => resolve(mine, 'Keep my version')}>Keep Mine</Button>
      {merged !== null && (
        <Button
          key="merge"
          variant="primary"
          disabled={!merged}
          onClick={overlaps > 0 ? () => setChoices(new Map()) : merge}
        >
          {overlaps > 0 ? 'Merge…' : 'Merge Both'}
        </Button>
      )}
    </>
  );
  return (
    <Dialog
      title={`${path} changed on disk`}
      description={`${advice()} Whichever you choose, Undo leads back to both versions.`}
      width={1080}
      onClose={later}
      actions={actions}
    >
      {choices ? (
        <SideBySide
          passages={merged!}
          choices={choices}
          onChoose={(position, choice) => setChoices(new Map(choices).set(position, choice))}
        />
      ) : compared ? (
        <SideBySide passages={compared} />
      ) : (
        'Comparing…'
      )}
    </Dialog>
  );
}

function ConflictDialog({
  texts,
  path,
  close,
}: {
  texts: WorldTexts;
  path: string;
  close(resolved: boolean): void;
}): ReactNode {
  const conflict = session.document.use(({ conflicts }) =>
    conflicts.find((other) => other.path === path && !other.disk?.refusal),
  );
  // By the author's choice, or because the disk changed again.
  useEffect(() => {
    if (!conflict) close(true);
  }, [conflict, close]);
  if (!conflict) return null;
  const versions = { mine: conflict.mine, disk: conflict.disk?.text ?? null, base: conflict.base };
  return (
    <Resolver
      key={conflict.disk?.stamp}
      path={path}
      versions={versions}
      resolve={(text, label) => texts.resolve(path, text, label)}
      later={() => close(false)}
    />
  );
}

/** True once it is resolved, and not where the author puts it off. */
export const showConflict = oneAtATime((texts: WorldTexts, path: string) =>
  showDialog<boolean>((close) => <ConflictDialog texts={texts} path={path} close={close} />),
);
