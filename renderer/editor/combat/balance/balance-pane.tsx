import { Footprints, Scale, Skull, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../../ui/button.tsx';
import { EmptyState } from '../../../ui/pane-parts.tsx';
import { runCommand } from '../../commands/commands.ts';
import { session } from '../../session/session.ts';
import styles from './balance.module.css';
import { Figures } from './figures.tsx';
import { Picker, TrialForm } from './trial-form.tsx';
import type { TrialSettings } from './trial-settings.ts';
import { useBalance } from './use-balance.ts';

export function BalancePane({ settings }: { settings: TrialSettings }): ReactElement {
  const { setting, balance, before, fault, busy } = useBalance(settings);
  const simulating = session.simulation.use((state) => state.running !== null);
  return (
    <section className={styles.pane} aria-label="Balance">
      {fault && (
        <p className={styles.fault} role="alert">
          <TriangleAlert size={13} />
          {fault}
        </p>
      )}
      {setting ? (
        <>
          <header>
            <Picker
              label="Encounter"
              value={setting.trial.encounter}
              choices={setting.choices.encounters}
              onChange={(encounter) => settings.showEncounter(encounter)}
            />
            <div className={styles.figures} aria-busy={busy} data-stale={busy || !!fault}>
              {balance ? <Figures balance={balance} before={before} /> : busy && 'Fighting…'}
            </div>
          </header>
          <div className={styles.form}>
            <TrialForm settings={settings} {...setting} />
          </div>
        </>
      ) : (
        <div className={styles.form}>
          {setting === null && (
            <EmptyState icon={Scale} title="No encounters yet">
              Add one, and see here how often a player wins it.
            </EmptyState>
          )}
        </div>
      )}
      <footer>
        <Button size="small" icon={Skull} disabled={simulating} onClick={() => runCommand('play.deaths')}>
          Map Deaths
        </Button>
        <Button size="small" icon={Footprints} onClick={() => runCommand('play.watch')}>
          Watch
        </Button>
      </footer>
    </section>
  );
}
