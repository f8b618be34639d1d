import { Download } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { word } from '../../../shared/messages/word.ts';
import { REPORT_ENDING, REPORT_LIMITS } from '../../../shared/reports/report.ts';
import { Sheet } from '../controls/sheet.tsx';
import styles from '../screen.module.css';
import type { LocalSession } from './local-session.ts';
import { saveToFile } from './save-to-file.ts';

/** Leaves a note, also in a game that has no box to type in, and saves the report. */
export function ReportSheet({ session, onClose }: { session: LocalSession; onClose(): void }): ReactElement {
  const [note, setNote] = useState('');
  const [isEmpty, setEmpty] = useState(session.log.isEmpty);
  const [asksToClear, askToClear] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => box.current!.focus(), []);
  const hasNote = note.trim() !== '';
  const finish = (): void => {
    if (hasNote) session.note(note.trim());
    onClose();
  };
  return (
    <Sheet title={word('report.title')} onClose={onClose}>
      <p>{word('report.about')}</p>
      <textarea
        ref={box}
        className={styles.note}
        aria-label={word('report.note')}
        placeholder={word('report.notePrompt')}
        rows={3}
        maxLength={REPORT_LIMITS.text}
        value={note}
        onChange={({ currentTarget }) => setNote(currentTarget.value)}
      />
      <div className={styles.chips}>
        <button type="button" className={styles.chip} disabled={!hasNote} onClick={finish}>
          {word('report.addNote')}
        </button>
        <button
          type="button"
          className={styles.primary}
          disabled={isEmpty && !hasNote}
          onClick={() => {
            finish();
            saveToFile(session.view().title, REPORT_ENDING, session.log.text());
          }}
        >
          <Download size={16} />
          {word('report.save')}
        </button>
        <button
          type="button"
          className={styles.tool}
          disabled={isEmpty}
          onClick={() => {
            if (asksToClear) session.log.clear();
            setEmpty(session.log.isEmpty);
            askToClear(!asksToClear);
          }}
          onBlur={() => askToClear(false)}
        >
          {word(asksToClear ? 'report.reallyClear' : 'report.clear')}
        </button>
      </div>
    </Sheet>
  );
}
