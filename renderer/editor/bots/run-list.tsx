import { useVirtualizer } from '@tanstack/react-virtual';
import { X } from 'lucide-react';
import { type ReactElement, useMemo, useRef, useState } from 'react';
import type { RunResult } from '../../../shared/bots/simulation/run.ts';
import { counted } from '../../../shared/common/wording.ts';
import { Button } from '../../ui/button.tsx';
import { TextInput } from '../../ui/inputs.tsx';
import type { Findings } from '../session/bots/simulation.ts';
import { session } from '../session/session.ts';
import styles from './charts/bots.module.css';
import { wholeNumberIn } from './plan-form.tsx';

interface Props {
  findings: Findings;
  onOpen(run: number): void;
}

const ROW_HEIGHT = 24;

function Rows({ findings, runs, onOpen }: Props & { runs: RunResult[] }): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const titles = new Map(findings.tally.shares().map(({ id, title }) => [id, title]));
  const rows = useVirtualizer({
    count: runs.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  });
  return (
    <div ref={scroller} className={styles.runs}>
      <ul aria-label="Runs" style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const { run, turns, endings, outcome } = runs[index]!;
          const end = [
            ...endings.map((id) => titles.get(id)),
            ...(outcome === 'unfinished' ? ['Unfinished'] : []),
          ].join(', ');
          return (
            <li
              key={run}
              style={{ top: start, height: ROW_HEIGHT }}
              aria-posinset={index + 1}
              aria-setsize={runs.length}
            >
              <button
                type="button"
                aria-label={`Open run ${run}: ${end}, ${counted(turns, 'turn')}`}
                title={`Seed ${findings.plan.seed + run}: ${end}`}
                onClick={() => onOpen(run)}
              >
                <small>{`#${run}`}</small>
                <span className={styles.endingTitle}>{end}</span>
                <small>{counted(turns, 'turn')}</small>
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

export function RunList({ findings, onOpen }: Props): ReactElement {
  const filter = session.simulation.use((state) => state.filter);
  const [typed, setTyped] = useState('');
  const runs = useMemo(
    () => findings.results.filter((result): result is RunResult => !!result && (filter?.passes(result) ?? true)),
    [findings, filter],
  );
  const wanted = findings.results[wholeNumberIn(typed.replace('#', ''))];
  return (
    <section className={styles.runList}>
      <h3>
        Runs <small>Click one to open it in the timeline</small>
      </h3>
      {filter && (
        <Button
          className={styles.filter}
          size="small"
          icon={X}
          title="List all runs"
          onClick={() => session.simulation.toggleFilter(filter)}
        >
          <span className={styles.endingTitle}>{`${filter.title}: ${counted(runs.length, 'run')}`}</span>
        </Button>
      )}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (wanted) onOpen(wanted.run);
        }}
      >
        <TextInput
          aria-label="Run number"
          placeholder={`Run number, 0 to ${findings.plan.runs - 1}`}
          inputMode="numeric"
          aria-invalid={typed !== '' && !wanted}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit" disabled={!wanted}>
          Open
        </Button>
      </form>
      {typed !== '' && !wanted && <p role="alert">No run of that number was played.</p>}
      <Rows key={filter?.id} findings={findings} runs={runs} onOpen={onOpen} />
    </section>
  );
}
