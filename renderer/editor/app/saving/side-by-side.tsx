import { Fragment, type ReactElement } from 'react';
import { counted } from '../../../../shared/common/wording.ts';
import { Button } from '../../../ui/button.tsx';
import type { Choice, Passage } from '../../text-jobs/compare-versions.ts';
import styles from './side-by-side.module.css';

const CONTEXT_LINES = 3;
const CHOICES: [Choice, string][] = [
  ['mine', 'Mine'],
  ['disk', 'The Disk’s'],
  ['both', 'Both'],
];

/** One element for all its lines, so that a file that differs throughout is still quick to draw. */
function Cell({ lines, from, side }: { lines: string[]; from: number; side?: 'mine' | 'disk' }): ReactElement {
  return (
    <td data-side={lines.length > 0 ? side : 'absent'}>
      {side && lines.length > 0 && <small>line {from}</small>}
      <pre>{lines.join('').replaceAll('\r', '')}</pre>
    </td>
  );
}

function Unchanged({ lines, first, last }: { lines: string[]; first: boolean; last: boolean }): ReactElement {
  const row = (shown: string[]): ReactElement | false =>
    shown.length > 0 && (
      <tr>
        <Cell lines={shown} from={0} />
        <Cell lines={shown} from={0} />
      </tr>
    );
  const head = first ? 0 : CONTEXT_LINES;
  const hidden = lines.length - head - (last ? 0 : CONTEXT_LINES);
  if (hidden < 2) return <>{row(lines)}</>;
  return (
    <>
      {row(lines.slice(0, head))}
      <tr>
        <td colSpan={2} className={styles.gap}>
          {counted(hidden, 'line')} the same in both
        </td>
      </tr>
      {row(lines.slice(head + hidden))}
    </>
  );
}

export function SideBySide({
  passages,
  choices,
  onChoose,
}: {
  passages: readonly Passage[];
  choices?: ReadonlyMap<number, Choice>;
  onChoose?(position: number, choice: Choice): void;
}): ReactElement {
  const line = { mine: 1, disk: 1 };
  const rows = passages.map((passage, position) => {
    const key = String(position);
    const from = { ...line };
    for (const side of ['mine', 'disk'] as const)
      line[side] += ('same' in passage ? passage.same : passage[side]).length;
    if ('same' in passage)
      return (
        <Unchanged key={key} lines={passage.same} first={position === 0} last={position === passages.length - 1} />
      );
    return (
      <Fragment key={key}>
        <tr>
          <Cell side="mine" lines={passage.mine} from={from.mine} />
          <Cell side="disk" lines={passage.disk} from={from.disk} />
        </tr>
        {onChoose && (
          <tr>
            <td colSpan={2} className={styles.gap}>
              <fieldset aria-label={`What to keep at line ${from.mine}`}>
                Keep
                {CHOICES.map(([choice, label]) => (
                  <Button
                    key={choice}
                    size="small"
                    aria-pressed={choices?.get(position) === choice}
                    onClick={() => onChoose(position, choice)}
                  >
                    {label}
                  </Button>
                ))}
              </fieldset>
            </td>
          </tr>
        )}
      </Fragment>
    );
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, and may hold nothing else to focus.
    <div className={styles.scroller} tabIndex={0}>
      <table className={styles.table}>
        <thead>
          <tr>
            <th scope="col">Mine, unsaved</th>
            <th scope="col">On disk</th>
          </tr>
        </thead>
        <tbody>{rows}</tbody>
      </table>
    </div>
  );
}
