import { GitBranch, GitCompareArrows, MessageSquareText, Trash2, Users, Wrench } from 'lucide-react';
import { type ReactElement, useEffect, useMemo } from 'react';
import { counted } from '../../../../shared/common/wording.ts';
import type { GameEvent } from '../../../../shared/engine/machine/events.ts';
import { ENGLISH } from '../../../../shared/messages/language.ts';
import type { Moment } from '../../../../shared/playtest/debugger/moment.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { Select } from '../../../ui/inputs.tsx';
import { Spacer } from '../../../ui/pane-parts.tsx';
import { RowList } from '../../../ui/row-list.tsx';
import { laterThan } from '../../playtest/stepping.ts';
import { type Branch, endOf, sharedLength } from '../../session/playtest/timeline.ts';
import { session } from '../../session/session.ts';
import { ClosingMark } from '../../solver/debugger-parts.tsx';
import { Comparison, momentInWords } from './comparison.tsx';
import paneStyles from './debugger.module.css';
import styles from './history.module.css';
import { Timetable } from './timetable.tsx';

/** The most telling thing that a line showed. */
function gistOf(events: GameEvent[]): string {
  const finale = events.find((event) => event.type === 'finale');
  if (finale) return `★ ${finale.sections.map(({ title }) => title).join(', ')}`;
  const quest = events.findLast((event) => event.type === 'quest');
  const room = events.findLast((event) => event.type === 'room');
  const text = events.find((event) => 'text' in event && event.type !== 'witness');
  return (
    room?.name ??
    (quest ? ENGLISH.word(`quest.${quest.change}`, { title: quest.title }) : text && 'text' in text ? text.text : '')
  );
}

function labelOf({ name, inputs }: Branch): string {
  const last = inputs.at(-1);
  return `${name} · ${counted(inputs.length, 'move')}${last && 'command' in last ? `, to "${last.command.slice(0, 24)}"` : ''}`;
}

export function TimelineTab({ moment }: { moment: Moment }): ReactElement {
  const { branches, current, cursor } = session.playtest.use((state) => state.timeline);
  const { lines, branch, divergence } = session.played.use();
  const comparedWith = session.debugger.use((state) => state.comparedWith);
  const closings = session.outlook.use((state) => state.closings);
  useEffect(() => session.outlook.watch(), []);
  const hasPeople = session.world.use(({ entries }) => [...entries.values()].some(({ kind }) => kind === 'npc'));
  const forks = useMemo(() => {
    const byLine = new Map<number, string[]>();
    for (const other of branches.filter(({ id, setup }) => id !== branch.id && setup === branch.setup)) {
      const line = sharedLength(other.inputs, branch.inputs);
      byLine.set(line, [...(byLine.get(line) ?? []), other.name]);
    }
    return byLine;
  }, [branches, branch]);

  const indexes = useMemo(() => [...lines.keys()], [lines]);

  const row = (index: number): ReactElement => {
    const { words, events, turns } = lines[index]!;
    const input = branch.inputs[index - 1];
    const notes = branch.remarks?.filter(({ line, kind }) => line === index && kind === 'note') ?? [];
    const byHand = input && 'change' in input;
    const speaker = input && moment.seats.length > 1 ? `${moment.seats[input.seat]?.name}: ` : '';
    return (
      <>
        <span className={styles.turn}>{byHand ? <Wrench size={12} aria-label="By hand:" /> : turns}</span>
        <span className={styles.rowWords} data-typed={(input && !byHand) || undefined}>
          {speaker + words}
        </span>
        <span className={styles.rowDetail}>{gistOf(events)}</span>
        {notes.length > 0 && (
          <span className={paneStyles.badge} title={notes.map(({ text }) => text).join('\n')}>
            <MessageSquareText size={11} />
            note
          </span>
        )}
        {closings.has(index) && <ClosingMark endings={closings.get(index)!} />}
        {divergence?.line === index && <span className={paneStyles.badge}>differs</span>}
        {forks.has(index) && (
          <span className={paneStyles.badge}>
            <GitBranch size={11} />
            {forks.get(index)!.length > 2 ? `${forks.get(index)!.length} lines` : forks.get(index)!.join(', ')}
          </span>
        )}
      </>
    );
  };
  const choose = (id: number): void => {
    const chosen = branches.find((each) => each.id === id)!;
    session.playtest.goTo(endOf(chosen), chosen);
  };
  const pin = (): void =>
    session.debugger.set({
      comparedWith: comparedWith ? null : { branch, cursor: moment.cursor, label: momentInWords(branch, moment) },
    });

  return (
    <>
      <div className={paneStyles.bar}>
        <Select
          aria-label="Line of play"
          className={styles.branches}
          value={current.id}
          onChange={(event) => choose(Number(event.target.value))}
        >
          {branches.map((each) => (
            <option key={each.id} value={each.id}>
              {labelOf(each)}
            </option>
          ))}
        </Select>
        <IconButton
          size="small"
          label="Forget this line"
          icon={Trash2}
          disabled={branches.length < 2}
          onClick={() => session.playtest.forgetBranch(current)}
        />
        <Spacer />
        {(hasPeople || moment.timetable) && (
          <Button
            size="small"
            variant="ghost"
            icon={Users}
            aria-pressed={!!moment.timetable}
            onClick={() => session.debugger.set({ timetable: !moment.timetable })}
          >
            Timetable
          </Button>
        )}
        <Button size="small" variant="ghost" icon={GitCompareArrows} aria-pressed={!!comparedWith} onClick={pin}>
          {comparedWith ? 'Stop Comparing' : 'Compare from Here'}
        </Button>
      </div>
      <div className={styles.columns}>
        {moment.timetable ? (
          <Timetable people={moment.timetable} current={cursor.line} />
        ) : (
          <RowList
            label="Turns"
            rows={indexes}
            rowHeight={24}
            rowClassName={styles.listRow}
            rowProps={(line) => laterThan(cursor.line, line)}
            cursor={[cursor.line, () => {}]}
            onChoose={(line) => session.playtest.goTo({ line, step: null })}
          >
            {row}
          </RowList>
        )}
        {comparedWith && <Comparison pinned={comparedWith} />}
      </div>
    </>
  );
}
