import { Pause, Play, RotateCcw, StepForward, TriangleAlert, X } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import type { Fate } from '../../../../shared/combat/bots/crowd.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { Select } from '../../../ui/inputs.tsx';
import styles from './watch.module.css';
import type { AdventurerWatch } from './watch.ts';
import { FATE_WORDS } from './watch-markers.tsx';

const SPEEDS = [1, 2, 4, 8, 32];

export function WatchBar({ watch }: { watch: AdventurerWatch }): ReactElement {
  const { walkers, steps, playing, over, stepsASecond, outdated } = watch.use();
  const opened = useRef(-1);
  const canMove = walkers.length > 0 && !over;
  const tally = (Object.keys(FATE_WORDS) as Fate[]).map((fate) => ({
    fate,
    runs: [...walkers.keys()].filter((run) => walkers[run]!.fate === fate),
  }));
  const openNext = (runs: number[]): void => {
    opened.current = runs.find((run) => run > opened.current) ?? runs[0]!;
    void watch.openWalker(opened.current);
  };
  return (
    <section className={styles.bar} aria-label="Adventurers">
      <div>
        <IconButton
          label={playing ? 'Pause' : 'Play'}
          icon={playing ? Pause : Play}
          disabled={!canMove}
          onClick={() => watch.setPlaying(!playing)}
        />
        <IconButton label="One step" icon={StepForward} disabled={!canMove} onClick={() => watch.stepOnce()} />
        <IconButton label="Start again" icon={RotateCcw} onClick={() => void watch.start()} />
        <Select
          aria-label="Steps a second"
          value={stepsASecond}
          onChange={(event) => watch.set({ stepsASecond: Number(event.target.value) })}
        >
          {SPEEDS.map((speed) => (
            <option key={speed} value={speed}>{`${speed}/s`}</option>
          ))}
        </Select>
        <span className={styles.steps}>{walkers.length > 0 ? `Step ${steps}` : 'Starting…'}</span>
      </div>
      <div>
        {tally
          .filter(({ fate, runs }) => fate !== 'stopped' || runs.length > 0)
          .map(({ fate, runs }) => (
            <Button
              key={fate}
              variant="ghost"
              size="small"
              title="Open the next of these games"
              disabled={runs.length === 0}
              onClick={() => openNext(runs)}
            >
              <span className={styles.shape} data-fate={fate} />
              <b>{runs.length}</b> {FATE_WORDS[fate]}
            </Button>
          ))}
      </div>
      {outdated && (
        <div className={styles.warning} role="status">
          <TriangleAlert size={12} />
          These games began before an edit
        </div>
      )}
      <IconButton className={styles.close} label="Stop watching" icon={X} onClick={() => watch.stop()} />
    </section>
  );
}
