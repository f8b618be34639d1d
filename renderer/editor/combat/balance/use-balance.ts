import { useEffect, useState } from 'react';
import type { Balance } from '../../../../shared/combat/balance/arena.ts';
import type { Choices, Trial } from '../../../../shared/combat/balance/trial.ts';
import type { SourceFile } from '../../../../shared/format/source-file.ts';
import { session } from '../../session/session.ts';
import type { Remote } from '../../workers/worker-link.ts';
import type { CombatWorker } from '../worker/combat-worker.ts';
import { withCombatWorker } from '../worker/with-combat-worker.ts';
import type { TrialSettings } from './trial-settings.ts';

const FIGHTS = 1000;
/** Fights so long that 1,000 take more than this are counted as far as they came, with a wider margin. */
const LONGEST_MS = 4000;
const TYPING_PAUSE_MS = 300;

export interface BalanceView {
  /** Null for a world without encounters. */
  setting?: { trial: Trial; choices: Choices } | null;
  balance?: Balance;
  /** The figures that these replaced, for the same encounter. */
  before?: Balance;
  fault?: string;
  busy: boolean;
}

/** Fights the chosen trial in a worker, and again after each change to it or to the world, until `signal` aborts. */
async function keepFighting(
  worker: Remote<CombatWorker>,
  settings: TrialSettings,
  signal: AbortSignal,
  show: (change: Partial<BalanceView>) => void,
): Promise<never> {
  let files: SourceFile[] = [];
  let last: { encounter: string; balance: Balance } | undefined;
  let isDue = true;
  let wake = (): void => {};
  let timer: ReturnType<typeof setTimeout> | undefined;
  const again = (): void => {
    isDue = true;
    wake();
  };
  const stops = [
    settings.subscribe(again),
    session.document.subscribe(() => {
      clearTimeout(timer);
      timer = setTimeout(() => session.document.isEditedSince(files) && again(), TYPING_PAUSE_MS);
    }),
    () => clearTimeout(timer),
  ];
  for (const stop of stops) signal.addEventListener('abort', stop);

  const fightTrial = async (): Promise<void> => {
    const isEdited = session.document.isEditedSince(files);
    files = session.document.filesThatPlay();
    const setting = await worker.setTrial(isEdited ? files : null, settings.state);
    show({ setting, fault: undefined, busy: setting !== null });
    if (!setting) return;
    const started = performance.now();
    let balance: Balance;
    do balance = await worker.fightOn(FIGHTS);
    while (!isDue && balance.fights < FIGHTS && performance.now() - started < LONGEST_MS);
    if (isDue) return;
    const { encounter } = setting.trial;
    show({ balance, before: last?.encounter === encounter ? last.balance : undefined, busy: false });
    last = { encounter, balance };
  };
  for (;;) {
    if (!isDue) {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
    isDue = false;
    await fightTrial().catch((error: Error) => show({ fault: error.message, busy: false }));
  }
}

export function useBalance(settings: TrialSettings): BalanceView {
  const [view, setView] = useState<BalanceView>({ busy: true });
  useEffect(() => {
    const stopper = new AbortController();
    const { signal } = stopper;
    const show = (change: Partial<BalanceView>): void => setView((now) => ({ ...now, ...change }));
    withCombatWorker((worker) => keepFighting(worker, settings, signal, show), signal).catch(
      (error: Error) => signal.aborted || show({ fault: error.message, busy: false }),
    );
    return () => stopper.abort();
  }, [settings]);
  return view;
}
