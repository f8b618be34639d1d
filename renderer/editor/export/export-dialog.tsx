import { CircleX } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { type ExportFormat, exportFormatSchema } from '../../../shared/protocol/exporting.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { recall, remember } from '../../ui/remembered.ts';
import { toast } from '../../ui/toast.tsx';
import { titleOf } from '../app/desktop-window.ts';
import type { DiskSync } from '../document/disk-sync.ts';
import { editsSettled, useDocument } from '../document/document.ts';
import { useWorld, worldCaughtUp } from '../document/world.ts';
import { useEngine } from '../session/playtest/engine-sync.ts';
import { useSavedPlaytests } from '../session/playtest/playtest-results.ts';
import { useSolver } from '../session/solver/solver.ts';
import { host } from '../window/host.ts';
import { CheckView } from './check-view.tsx';
import { type Finding, playtestsCheck, problemsCheck, WAITS_FOR_ERRORS } from './checks.ts';
import styles from './export.module.css';
import { solveAfresh, solverCheck } from './solver-check.ts';

const FORMATS: { value: ExportFormat; name: string; use: string }[] = [
  { value: 'pack', name: 'World pack', use: 'All the world’s files, notes too, to play or to unpack in Worldwright.' },
  { value: 'page', name: 'Web page', use: 'One file that plays in any browser, offline or on itch.io.' },
];

function Checks({ onFollow }: { onFollow(finding: Finding): void }): ReactElement {
  const problems = useWorld((world) => world.problems);
  const playable = useWorld((world) => world.playable);
  const solver = useSolver();
  const saved = useSavedPlaytests();
  const engineStopped = useEngine(({ status }) => status === 'stopped');
  // A file may change on disk meanwhile, and that makes it another question.
  useEffect(() => (playable ? solveAfresh() : undefined), [playable, solver.question]);
  const ofProblems = useMemo(() => problemsCheck(problems), [problems]);
  const ofPlaytests = playtestsCheck(saved, engineStopped);
  return (
    <>
      <CheckView title="Problems" check={ofProblems} onFollow={onFollow} />
      <CheckView title="Solver" check={playable ? solverCheck(solver) : WAITS_FOR_ERRORS} onFollow={onFollow} />
      <CheckView title="Playtests" check={playable ? ofPlaytests : WAITS_FOR_ERRORS} onFollow={onFollow} />
    </>
  );
}

function ExportDialog({ disk, close }: { disk: DiskSync; close(followed: Finding | null): void }): ReactElement {
  const playable = useWorld((world) => world.playable);
  const unsaved = useDocument(({ unsavedPaths }) => unsavedPaths.length > 0);
  const [format, setFormat] = useState(() => recall('export.format', exportFormatSchema, 'pack'));
  const [exporting, setExporting] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);

  async function exportIt(): Promise<void> {
    if (exporting) return;
    setExporting(true);
    setFailure(null);
    try {
      const title = titleOf(useWorld.getState()) ?? '';
      const exported = await host.exportWorld({ format, title, edits: disk.texts.edits() });
      if (!exported) return;
      remember('export.format', format);
      close(null);
      toast(`Exported ${exported.where}`, { tone: 'success' });
      if (exported.leftOut.length > 0) toast(exported.leftOut.join(' '), { tone: 'warning' });
    } catch (error) {
      setFailure((error as Error).message);
    } finally {
      setExporting(false);
    }
  }

  const refusal = playable ? failure : 'This world can’t be exported yet: nobody could play it. Mend its errors first.';
  // The choice stays with the buttons, so that results that arrive or scroll never push it out of view.
  return (
    <Dialog
      title="Export"
      width={640}
      onClose={() => close(null)}
      actions={
        <>
          <div role="radiogroup" aria-label="Format" className={styles.formats}>
            {FORMATS.map(({ value, name, use }) => (
              <label key={value}>
                <input type="radio" name="export-format" checked={format === value} onChange={() => setFormat(value)} />
                <span>
                  <b>{name}</b> <small>{use}</small>
                </span>
              </label>
            ))}
          </div>
          {refusal && (
            <p role="alert" className={styles.failure}>
              <CircleX size={14} /> {refusal}
            </p>
          )}
          <span className={styles.note}>
            {exporting ? 'Exporting…' : unsaved && playable && 'Unsaved changes are included.'}
          </span>
          <Button onClick={() => close(null)}>Cancel</Button>
          <Button variant="primary" disabled={!playable} data-autofocus={playable || undefined} onClick={exportIt}>
            Export
          </Button>
        </>
      }
    >
      <div className={styles.checks}>
        <Checks onFollow={close} />
      </div>
    </Dialog>
  );
}

let showing = false;

export async function showExport(disk: DiskSync): Promise<void> {
  if (showing) return;
  showing = true;
  try {
    await editsSettled();
    await worldCaughtUp();
    const followed = await showDialog<Finding | null>((close) => <ExportDialog disk={disk} close={close} />);
    void followed?.go();
  } finally {
    showing = false;
  }
}
