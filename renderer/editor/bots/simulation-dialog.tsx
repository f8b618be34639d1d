import { Bot, TriangleAlert, X } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { percent } from '../../../shared/bots/simulation/tally.ts';
import { counted } from '../../../shared/common/wording.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { EmptyState, Spacer } from '../../ui/pane-parts.tsx';
import { toast } from '../../ui/toast.tsx';
import type { Findings, RunFilter } from '../session/bots/simulation.ts';
import { session } from '../session/session.ts';
import type { SimulationSlots } from './bot-commands.ts';
import styles from './charts/bots.module.css';
import { EndingChart } from './charts/ending-chart.tsx';
import { LengthChart } from './charts/length-chart.tsx';
import { VISITS } from './charts/visit-tint.ts';
import { openRun } from './open-run.ts';
import { PlanForm } from './plan-form.tsx';
import { RunList } from './run-list.tsx';

const LOOPS: RunFilter = { id: 'loop', title: 'Met a loop', passes: ({ loop }) => loop !== undefined };

interface Slotted {
  parts: readonly SimulationSlots[];
}

function Warning({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className={styles.warning} role="status">
      <TriangleAlert size={14} />
      {children}
    </div>
  );
}

function Charts({ findings, parts }: Slotted & { findings: Findings }): ReactElement {
  const { tally } = findings;
  const { min, median, max } = tally.lengths();
  const outcomes = Object.entries(tally.outcomes).filter(([, runs]) => runs > 0);
  return (
    <div className={styles.charts}>
      <section>
        <h3>
          Endings
          <small>{outcomes.map(([outcome, runs]) => `${percent(runs, tally.runs)} ${outcome}`).join(' · ')}</small>
        </h3>
        <EndingChart findings={findings} />
      </section>
      {parts.map(({ name, Chart }) => Chart && <Chart key={name} findings={findings} />)}
      <section>
        <h3>
          Length of games
          <small>{`median ${counted(median, 'turn')} · shortest ${min.toLocaleString('en')} · longest ${max.toLocaleString('en')}`}</small>
        </h3>
        <LengthChart findings={findings} />
      </section>
    </div>
  );
}

function playedInWords({ plan, tally }: Findings): string {
  const part = tally.runs < plan.runs ? `Cancelled after ${tally.runs.toLocaleString('en')} of ` : '';
  return `${part}${counted(plan.runs, 'run')} by the ${plan.bot} bot, ${counted(plan.players.length, 'player')}${plan.mode && plan.players.length > 1 ? ` (${plan.mode})` : ''}`;
}

function Footer({ opening, parts }: Slotted & { opening: number | null }): ReactElement {
  const { running, findings, tint } = session.simulation.use();
  const partsOn = session.world.use((world) => world.parts);
  const tints = [VISITS, ...parts.flatMap(({ name, tint }) => (tint && partsOn.includes(name) ? [tint] : []))];
  const done = findings?.tally.runs ?? 0;
  return (
    <footer className={styles.footer}>
      {running && <progress aria-label="Runs played" value={done} max={running.runs} />}
      {running && (
        <span>{`${done.toLocaleString('en')} of ${counted(running.runs, 'run')}. The bots play on if you close this.`}</span>
      )}
      <span role="status">
        {opening !== null ? `Opening run ${opening}…` : !running && findings && playedInWords(findings)}
      </span>
      <Spacer />
      {tints.map((each) => (
        <label key={each.name}>
          <input
            type="checkbox"
            checked={tint === each}
            disabled={!findings}
            onChange={() => session.simulation.toggleTint(each)}
          />
          {`Tint the map by ${each.name}`}
        </label>
      ))}
    </footer>
  );
}

function SimulationDialog({ close, parts }: Slotted & { close(): void }): ReactElement {
  const { running, findings, fault, outdated } = session.simulation.use();
  const [opening, setOpening] = useState<number | null>(null);
  const open = (run: number): void => {
    if (opening !== null) return;
    setOpening(run);
    openRun(findings!, run)
      .then(close, (error: Error) => toast(error.message, { tone: 'error' }))
      .finally(() => setOpening(null));
  };
  const loops = findings?.tally.loops;
  return (
    <Dialog title="Simulate" width={980} bare onClose={close}>
      <div className={styles.dialog}>
        <header>
          <strong aria-hidden="true">Simulate</strong>
          <IconButton label="Close" icon={X} onClick={close} />
        </header>
        <PlanForm />
        {outdated && <Warning>These results are from before an edit. Simulate again to bring them up to date.</Warning>}
        {loops?.first && (
          <Warning>
            <span>{`${counted(loops.runs, 'run')} met a loop. ${loops.first.loop!.message}`}</span>
            <Button size="small" onClick={() => session.simulation.toggleFilter(LOOPS)}>
              List Them
            </Button>
          </Warning>
        )}
        <div className={styles.findings}>
          {findings ? (
            <>
              <Charts parts={parts} findings={findings} />
              <RunList findings={findings} onOpen={open} />
            </>
          ) : fault ? (
            <EmptyState icon={TriangleAlert} title="The bots could not play">
              <span role="alert">{fault}</span>
            </EmptyState>
          ) : (
            <EmptyState icon={Bot} title={running ? 'The bots are sitting down…' : 'Let bots play your world'}>
              They see only what a player sees. You learn how often each ending comes, how long games last, and which
              rooms nobody finds.
            </EmptyState>
          )}
        </div>
        <Footer parts={parts} opening={opening} />
      </div>
    </Dialog>
  );
}

export function showSimulation(parts: readonly SimulationSlots[]): void {
  if (session.simulation.state.dialogOpen) return;
  session.simulation.set({ dialogOpen: true });
  void showDialog((close) => (
    <SimulationDialog
      parts={parts}
      close={() => {
        session.simulation.set({ dialogOpen: false });
        close();
      }}
    />
  ));
}
