import { ListChecks, MapPin } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Gate } from '../../../../shared/playtest/debugger/gates.ts';
import type { Moment } from '../../../../shared/playtest/debugger/moment.ts';
import { startIn } from '../../../../shared/playtest/debugger/row-changes.ts';
import type { Surroundings } from '../../../../shared/seats/surroundings.ts';
import { IconButton } from '../../../ui/button.tsx';
import { KindIcon } from '../../../ui/kind-icon.tsx';
import { Pager } from '../../../ui/pages.tsx';
import { EmptyState, Spacer } from '../../../ui/pane-parts.tsx';
import { RuleLink } from '../../entries/rule-links.tsx';
import { session } from '../../session/session.ts';
import { GetMeHereButton } from '../../solver/debugger-parts.tsx';
import { tripToRoom } from '../../solver/get-me-here.tsx';
import styles from './debugger.module.css';
import { BreakpointButton, Truth, tally, VerdictTree } from './verdict-tree.tsx';
import verdictStyles from './verdicts.module.css';

/** What an optional part adds to the debugger. */
export interface DebuggerSlots {
  /** A way to select one of its entries, and what to say while nothing is selected. */
  entryPicker?(scene: Surroundings): { picker: ReactNode; hint: string } | undefined;
}

function GateView({ gate: { title, address, holds, notes, verdicts } }: { gate: Gate }): ReactElement {
  return (
    <li className={styles.group} aria-label={title}>
      <div className={verdictStyles.row}>
        <Truth holds={holds} />
        <strong className={verdictStyles.rowText}>
          <RuleLink quiet address={address}>
            {title}
          </RuleLink>
        </strong>
        <span className={verdictStyles.facts}>{verdicts.length ? tally(verdicts) : 'no conditions'}</span>
      </div>
      {notes.map((note) => (
        <p key={note} className={styles.note}>
          {note}
        </p>
      ))}
      {verdicts.length > 0 && <VerdictTree verdicts={verdicts} />}
    </li>
  );
}

/** Why and why not, for whatever is selected. */
export function ConditionsTab({
  moment: { gates, gateCount, scenes, seat },
  parts,
}: {
  moment: Moment;
  parts: readonly DebuggerSlots[];
}): ReactElement {
  const key = session.selection.use(({ keys }) => keys[0]);
  const entry = session.world.use(({ entries }) => key && entries.get(key));
  const page = session.debugger.use((state) => state.conditionsPage);
  const { picker, hint } = parts.map(({ entryPicker }) => entryPicker?.(scenes[seat]!)).find(Boolean) ?? {};
  if (!entry) {
    return (
      <EmptyState icon={ListChecks} title="Nothing is selected" action={picker}>
        {hint ?? "Select a room, quest, trigger, action or NPC to see why its exits, stages and lines hold or don't."}
      </EmptyState>
    );
  }
  return (
    <>
      <div className={styles.bar}>
        <KindIcon kind={entry.kind} />
        <strong>{entry.name}</strong>
        <Spacer />
        {picker}
        <Pager count={gateCount} page={page} onPage={(conditionsPage) => session.debugger.set({ conditionsPage })} />
        {(entry.kind === 'room' || entry.kind === 'scene') && (
          <IconButton
            size="small"
            label="Play from here"
            icon={MapPin}
            onClick={() => session.playtest.playFrom(startIn(entry))}
          />
        )}
        {entry.kind === 'room' && <GetMeHereButton {...tripToRoom(entry.id, entry.name)} />}
        {entry.kind !== 'game' && (
          <BreakpointButton point={{ on: 'entry', key: entry.key }} label={`Break on ${entry.name}`} />
        )}
      </div>
      <ul className={styles.groups}>
        {gates?.map((gate) => (
          <GateView key={JSON.stringify(gate.address)} gate={gate} />
        ))}
        {!gates?.length && <li className={styles.note}>No conditions are written in this entry.</li>}
      </ul>
    </>
  );
}
