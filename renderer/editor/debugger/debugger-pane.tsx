import { Bug } from 'lucide-react';
import type { ComponentType, ReactElement } from 'react';
import type { Moment } from '../../../shared/playtest/debugger/moment.ts';
import { Select } from '../../ui/inputs.tsx';
import { EmptyState, PaneHeader } from '../../ui/pane-parts.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import type { DebuggerTab } from '../session/playtest/debugger.ts';
import { session } from '../session/session.ts';
import { ConditionsTab, type DebuggerSlots } from './tabs/conditions-tab.tsx';
import styles from './tabs/debugger.module.css';
import { EndingsTab } from './tabs/endings-tab.tsx';
import { StateTab } from './tabs/state-tab.tsx';
import { StepsTab } from './tabs/steps-tab.tsx';
import { TimelineTab } from './tabs/timeline-tab.tsx';
import { WatchTab } from './tabs/watch-tab.tsx';

const TABS: {
  value: DebuggerTab;
  label: string;
  Body: ComponentType<{ moment: Moment; parts: readonly DebuggerSlots[] }>;
  explains?: boolean;
}[] = [
  { value: 'endings', label: 'Endings', Body: EndingsTab, explains: true },
  { value: 'conditions', label: 'Conditions', Body: ConditionsTab, explains: true },
  { value: 'watch', label: 'Watches', Body: WatchTab, explains: true },
  { value: 'state', label: 'State', Body: StateTab },
  { value: 'steps', label: 'Steps', Body: StepsTab },
  { value: 'timeline', label: 'Timeline', Body: TimelineTab },
];

function SeatChoice({ moment }: { moment: Moment }): ReactElement {
  const choose = (seat: number): void =>
    session.playtest.set(({ viewer }) => ({ seat, viewer: viewer === null ? null : seat }));
  return (
    <Select
      aria-label="Explain for"
      className={styles.seat}
      value={moment.seat}
      onChange={(event) => choose(Number(event.target.value))}
    >
      {moment.seats.map(({ name }, seat) => (
        <option key={name} value={seat}>
          {name}
        </option>
      ))}
    </Select>
  );
}

export function DebuggerPane({ parts }: { parts: readonly DebuggerSlots[] }): ReactElement {
  const tab = session.debugger.use((state) => state.tab);
  const moment = session.played.use((played) => played.moment);
  const { Body, explains } = TABS.find(({ value }) => value === tab)!;
  return (
    <section className={styles.pane} aria-label="Condition debugger">
      <PaneHeader className={styles.header}>
        <Tabs
          label="Debugger"
          className={styles.tabs}
          tabs={TABS}
          value={tab}
          onChange={(value) => session.debugger.set({ tab: value })}
        />
        {moment && moment.seats.length > 1 && <SeatChoice moment={moment} />}
      </PaneHeader>
      {moment && explains && moment.explainedAt !== null && moment.explainedAt < moment.turns && (
        <p
          className={styles.asOf}
        >{`As things stood in turn ${moment.explainedAt}, when ${moment.seats[moment.seat]!.name} finished.`}</p>
      )}
      {moment ? <Body moment={moment} parts={parts} /> : <EmptyState icon={Bug} title="No game is running" />}
    </section>
  );
}
