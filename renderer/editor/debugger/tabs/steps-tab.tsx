import { ChevronRight, CornerDownRight, Play, StepBack, StepForward } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Moment } from '../../../../shared/playtest/debugger/moment.ts';
import type { StepView } from '../../../../shared/playtest/debugger/steps.ts';
import { IconButton } from '../../../ui/button.tsx';
import { KindIcon } from '../../../ui/kind-icon.tsx';
import { Spacer } from '../../../ui/pane-parts.tsx';
import { RowList } from '../../../ui/row-list.tsx';
import { goToRule } from '../../entries/rule-links.tsx';
import { laterThan, stepBack, stepForward } from '../../playtest/stepping.ts';
import { session } from '../../session/session.ts';
import paneStyles from './debugger.module.css';
import styles from './history.module.css';
import verdictStyles from './verdicts.module.css';

function StepRow({ step, player }: { step: StepView; player: string | undefined }): ReactElement {
  const { kind, words, address, seat, changes } = step;
  const changed = changes.map(({ subject, from, to }) => `${subject}: ${from} → ${to}`).join('; ');
  const depth =
    kind === 'effect' ? (address?.path.filter((part) => part === 'then' || part === 'else').length ?? 0) + 1 : 0;
  return (
    <>
      <span style={{ paddingLeft: depth * 12 }} className={styles.rowIcon}>
        {kind === 'effect' ? (
          <CornerDownRight size={12} />
        ) : address ? (
          <KindIcon kind={address.kind} size={13} />
        ) : (
          <ChevronRight size={13} />
        )}
      </span>
      <span
        className={styles.rowWords}
        data-quiet={seat < 0 || undefined}
        data-typed={kind === 'line' || undefined}
        title={words}
      >
        {player && kind !== 'effect' && kind !== 'part' ? `${words} (${player})` : words}
      </span>
      <span className={styles.rowDetail} title={changed}>
        {changed}
      </span>
    </>
  );
}

/** The inside of one turn. */
export function StepsTab({ moment }: { moment: Moment }): ReactElement {
  const quietSteps = session.debugger.use((state) => state.quietSteps);
  const { cursor, seats } = moment;
  const steps = moment.steps ?? [];
  const listed = [...steps.keys()].filter((index) => quietSteps || steps[index]!.seat >= 0 || index === cursor.step);
  const choose = (step: number): void => {
    const { address } = steps[step]!;
    session.playtest.goTo({ line: cursor.line, step });
    if (address) goToRule(address);
  };
  return (
    <>
      <div className={paneStyles.bar}>
        <IconButton size="small" label="Step back" shortcut="Alt+F10" icon={StepBack} onClick={stepBack} />
        <IconButton size="small" label="Step forward" shortcut="F10" icon={StepForward} onClick={stepForward} />
        <IconButton
          size="small"
          label="Run to the next breakpoint"
          shortcut="F5"
          icon={Play}
          onClick={() => session.playtest.runOn()}
        />
        <span
          className={verdictStyles.facts}
        >{`Turn ${moment.turns}${cursor.step === null ? '' : `, step ${cursor.step + 1} of ${steps.length}`}`}</span>
        <Spacer />
        <label className={paneStyles.toggle}>
          <input
            type="checkbox"
            checked={!quietSteps}
            onChange={() => session.debugger.set({ quietSteps: !quietSteps })}
          />
          Only what happened
        </label>
      </div>
      <RowList
        label="Steps of the turn"
        rows={listed}
        rowHeight={24}
        rowClassName={styles.listRow}
        rowProps={(step) => laterThan(cursor.step, step)}
        cursor={[listed.indexOf(cursor.step ?? -1), () => {}]}
        onChoose={choose}
      >
        {(step) => (
          <StepRow step={steps[step]!} player={seats.length > 1 ? seats[steps[step]!.seat]?.name : undefined} />
        )}
      </RowList>
    </>
  );
}
