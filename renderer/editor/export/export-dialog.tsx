import { CircleX } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { type ExportFormat, exportFormatSchema } from '../../../shared/protocol/exporting.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, oneAtATime, showDialog } from '../../ui/dialog.tsx';
import { recall, remember } from '../../ui/remembered.ts';
import { toast } from '../../ui/toast.tsx';
import { titleOf } from '../document/world.ts';
import { session } from '../session/session.ts';
import { host } from '../window/host.ts';
import { CheckView } from './check-view.tsx';
import { type Finding, playtestsCheck, problemsCheck, WAITS_FOR_ERRORS } from './checks.ts';
import styles from './export.module.css';
import { solveAfresh, solverCheck } from './solver-check.ts';

const FORMATS: { value: ExportFormat; name: string; use: string }[] = [
  { value: 'page', name: 'Web page', use: 'One file that plays in any browser, offline or on itch.io.' },
  { value: 'pack', name: 'World pack', use: 'All the world’s files, notes too, to play or to unpack in Worldwright.' },
];

function Checks({ onFollow }: { onFollow(finding: Finding): void }): ReactElement {
  const problems = session.world.use((world) => world.problems);
  const playable = session.world.use((world) => world.playable);
  const solver = session.solver.use();
  const saved = session.savedPlaytests.use();
  const engineStopped = session.engine.use(({ status }) => status === 'stopped');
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

function ExportDialog({ close }: { close(followed: Finding | null): void }): ReactElement {
  const playable = session.world.use((world) => world.playable);
  const unsaved = session.document.use(({ unsavedPaths }) => unsavedPaths.length > 0);
  const [format, setFormat] = useState(() => recall('export.format', exportFormatSchema, 'page'));
  const [exporting, setExporting] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);

  async function exportIt(): Promise<void> {
    if (exporting) return;
    setExporting(true);
    setFailure(null);
    try {
      const title = titleOf(session.world.state) ?? '';
      const exported = await host.exportWorld({ format, title, edits: session.document.unsavedEdits() });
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

export const showExport = oneAtATime(async (): Promise<void> => {
  await session.document.editsSettled();
  await session.world.caughtUp();
  const followed = await showDialog<Finding | null>((close) => <ExportDialog close={close} />);
  void followed?.go();
});
