import { Check, CircleCheck, Undo2 } from 'lucide-react';
import { type ReactElement, useMemo, useRef, useState } from 'react';
import { counted } from '../../../../shared/common/wording.ts';
import {
  changeInWords,
  type TextChange,
  textChanges,
  withChange,
} from '../../../../shared/playtest/approved/text-changes.ts';
import { type Passage, readTranscript, writeTranscript } from '../../../../shared/playtest/approved/transcript-file.ts';
import { excerptOf, wordDiff } from '../../../../shared/playtest/approved/word-diff.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog, showDialog } from '../../../ui/dialog.tsx';
import type { OpenFile } from '../../document/document.ts';
import type { SavedPlaytest } from '../../session/playtest/playtest-results.ts';
import { session } from '../../session/session.ts';
import { hasTextChanges } from './approving.ts';
import { writingOf } from './playtest-files.ts';
import { openPlaytest } from './saved-playtests.ts';
import styles from './text-review.module.css';

const SHOWN_AT_FIRST = 50;

/** What is left to accept of one playtest. */
interface Pending {
  playtest: SavedPlaytest;
  file: OpenFile;
  approved: readonly Passage[];
  changes: TextChange[];
}

type Place = { playtest: SavedPlaytest; line: number } | null;

/** From the transcript as the editor holds it, so that a change goes as soon as it is accepted, and undo brings it back. */
function pendingOf(playtest: SavedPlaytest, files: ReadonlyMap<string, OpenFile>): Pending[] {
  const { path, played } = playtest.result!.transcript!;
  const file = files.get(path);
  const approved = file && readTranscript(file);
  if (!approved || 'fault' in approved) return [];
  const changes = textChanges(approved, played);
  return changes.length > 0 ? [{ playtest, file, approved, changes }] : [];
}

function ChangeRow({
  change,
  onGo,
  onAccept,
}: {
  change: TextChange;
  onGo(): void;
  onAccept: (() => void) | undefined;
}): ReactElement {
  const pieces = useMemo(() => excerptOf(wordDiff(change)), [change.was?.text, change.now?.text]);
  const heading = changeInWords(change);
  return (
    <li className={styles.change} aria-label={heading}>
      <header>
        <span>{heading}</span>
        <Button size="small" variant="ghost" onClick={onGo}>
          Go There
        </Button>
        <Button size="small" icon={Check} data-accepts disabled={!onAccept} onClick={onAccept}>
          Accept
        </Button>
      </header>
      {pieces.length > 0 && (
        <p>
          {pieces.map(({ kind, text }, i) => {
            const Mark = kind === 'removed' ? 'del' : 'ins';
            // A change of line breaks alone would show as nothing.
            return kind === 'same' ? text : <Mark key={i}>{text.trim() ? text : text.replaceAll('\n', '¶\n')}</Mark>;
          })}
        </p>
      )}
    </li>
  );
}

function TextReview({ playtests, close }: { playtests: SavedPlaytest[]; close(place: Place): void }): ReactElement {
  const files = session.document.use((state) => state.files);
  const pending = useMemo(() => playtests.flatMap((playtest) => pendingOf(playtest, files)), [playtests, files]);
  const [most, setMost] = useState(SHOWN_AT_FIRST);
  const [steps, setSteps] = useState(0);
  const list = useRef<HTMLDivElement>(null);
  const closer = useRef<HTMLButtonElement>(null);
  const acceptable = pending.filter(({ playtest }) => playtest.result!.approvable);
  const countOf = (some: Pending[]): number => some.reduce((sum, { changes }) => sum + changes.length, 0);

  const accept = (label: string, accepted: [OpenFile, readonly Passage[]][]): void => {
    const buttons = (): HTMLElement[] => [
      ...(list.current?.querySelectorAll<HTMLElement>('[data-accepts]:enabled') ?? []),
    ];
    const place = Math.max(0, buttons().indexOf(document.activeElement as HTMLElement));
    const changes = accepted.map(([{ path, text }, passages]) => writingOf(path, writeTranscript(passages, text)));
    if (session.document.changeFiles(changes, { label, origin: 'playtests' })) setSteps(steps + 1);
    // The button that had the focus is gone, and the next change takes its place.
    requestAnimationFrame(() => (buttons()[place] ?? buttons().at(-1) ?? closer.current)?.focus());
  };
  const acceptWhole = (some: Pending[]): void =>
    accept(
      'Accept changes of text',
      some.map(({ file, playtest }) => [file, playtest.result!.transcript!.played]),
    );
  const undo = (): void => {
    session.document.undo();
    setSteps(steps - 1);
    if (steps === 1) closer.current?.focus();
  };

  let room = most;
  return (
    <Dialog
      title="Changes to approved text"
      description={
        pending.length > 0 &&
        `${counted(countOf(pending), 'change')} in ${counted(pending.length, 'playtest')}. Struck words were approved, and underlined ones are new.`
      }
      width={720}
      onClose={() => close(null)}
      actions={
        <>
          <Button className={styles.undo} variant="ghost" icon={Undo2} disabled={steps === 0} onClick={undo}>
            Undo
          </Button>
          <Button ref={closer} data-autofocus onClick={() => close(null)}>
            Close
          </Button>
          <Button variant="primary" disabled={acceptable.length === 0} onClick={() => acceptWhole(acceptable)}>
            Accept All
          </Button>
        </>
      }
    >
      <div ref={list} className={styles.review}>
        {pending.length === 0 && (
          <p className={styles.done} role="status">
            <CircleCheck size={16} /> The text is as approved.
          </p>
        )}
        {pending.map((each) => {
          const { playtest, file, approved, changes } = each;
          const { approvable } = playtest.result!;
          const shown = changes.slice(0, room);
          room -= shown.length;
          return (
            shown.length > 0 && (
              <section key={playtest.path} aria-label={playtest.name}>
                <header>
                  <h3>{playtest.name}</h3>
                  {approvable && pending.length > 1 && changes.length > 1 && (
                    <Button size="small" variant="ghost" onClick={() => acceptWhole([each])}>
                      {`Accept These ${changes.length}`}
                    </Button>
                  )}
                </header>
                {!approvable && (
                  <p className={styles.held}>
                    It also fails on what it expects. Mend that, or accept its result, before you accept its text.
                  </p>
                )}
                <ul>
                  {shown.map((change) => (
                    <ChangeRow
                      key={change.now ? change.line : `gone ${change.at}`}
                      change={change}
                      onGo={() => close({ playtest, line: change.line })}
                      onAccept={
                        approvable
                          ? () => accept('Accept a change of text', [[file, withChange(approved, change)]])
                          : undefined
                      }
                    />
                  ))}
                </ul>
              </section>
            )
          );
        })}
        {countOf(pending) > most && (
          <Button onClick={() => setMost(most * 4)}>{`Show More (${countOf(pending) - most} left)`}</Button>
        )}
      </div>
    </Dialog>
  );
}

/** Shows how every playtest's text differs from what was approved, since one mended word is often in several. */
export async function reviewTextChanges(first?: SavedPlaytest): Promise<void> {
  const playtests = session.savedPlaytests.state.playtests
    .filter(hasTextChanges)
    .sort((a, b) => Number(b.path === first?.path) - Number(a.path === first?.path));
  const place = await showDialog<Place>((close) => <TextReview playtests={playtests} close={close} />);
  if (!place) return;
  openPlaytest(place.playtest);
  session.playtest.goTo({ line: place.line, step: null });
}
