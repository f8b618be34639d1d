import type { ReactElement } from 'react';
import { counted } from '../../../shared/common/wording.ts';
import { countsInWords, type ImportReport } from '../../../shared/exchange/import/draft/report.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { toast } from '../../ui/toast.tsx';
import { host } from '../window/host.ts';
import type { Opener } from '../window/opener.ts';
import styles from './import.module.css';

const MOST_ROWS = 500;

function chooseStory(file: string, stories: string[]): Promise<number | null> {
  return showDialog<number | null>((close) => (
    <Dialog
      title="Which story?"
      description={`${file} holds ${stories.length} stories. Each becomes a world of its own.`}
      onClose={() => close(null)}
      actions={<Button onClick={() => close(null)}>Cancel</Button>}
    >
      <div className={styles.stories}>
        {[...stories.keys()].map((index) => (
          <Button key={index} onClick={() => close(index + 1)}>
            {stories[index] || `Story ${index + 1}`}
          </Button>
        ))}
      </div>
    </Dialog>
  ));
}

function Remarks({ file, remarks }: { file: string; remarks: ImportReport['remarks'] }): ReactElement {
  if (remarks.length === 0) return <p className={styles.lead}>Everything was carried over.</p>;
  return (
    <>
      <p className={styles.lead}>
        {counted(remarks.length, 'thing')} in {file} had to be left out or changed. The world keeps each in its notes.
        {remarks.length > MOST_ROWS && ` Here are the first ${MOST_ROWS}.`}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, also by keyboard. */}
      <section className={styles.remarks} tabIndex={0} aria-label="Left out or changed">
        <table>
          <thead>
            <tr>
              <th>Line</th>
              <th>What</th>
              <th>Noted on</th>
            </tr>
          </thead>
          <tbody>
            {[...remarks.slice(0, MOST_ROWS).entries()].map(([row, { line, column, message, excerpt, entry }]) => (
              <tr key={row}>
                <td>{`${line}:${column}`}</td>
                <td>
                  {message}
                  {excerpt && <code>{excerpt}</code>}
                </td>
                <td>{entry === 'game:game' ? 'the game' : entry.replace(':', ' ')}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}

/** Asks for a file and a folder, shows what was not carried over, and offers the new world. */
export async function importWorld(opener: Opener): Promise<void> {
  const desktop = host.desktop!;
  try {
    const chosen = await desktop.chooseImport(null);
    const story = chosen && (chosen.stories.length > 1 ? await chooseStory(chosen.file, chosen.stories) : 1);
    const written = story && (await desktop.writeImport({ story }));
    if (!written) return;
    const { folder, report } = written;
    const opens = await showDialog<boolean>((close) => (
      <Dialog
        title={`Imported “${report.title}”`}
        description={`${countsInWords(report)}, in ${folder}`}
        width={report.remarks.length ? 760 : 480}
        onClose={() => close(false)}
        actions={
          <>
            <Button onClick={() => close(false)}>Close</Button>
            <Button variant="primary" data-autofocus onClick={() => close(true)}>
              Open World
            </Button>
          </>
        }
      >
        <Remarks file={chosen.file} remarks={report.remarks} />
      </Dialog>
    ));
    if (opens) await opener(() => desktop.openImported(null));
  } catch (error) {
    toast((error as Error).message, { tone: 'error' });
  }
}
