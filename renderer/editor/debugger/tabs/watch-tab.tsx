import { CircleX, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type EntryKey, type Kind, kindWord, splitKey } from '../../../../shared/format/kinds.ts';
import type { Moment, Watch } from '../../../../shared/playtest/debugger/moment.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { TextInput } from '../../../ui/inputs.tsx';
import { KindIcon } from '../../../ui/kind-icon.tsx';
import { RuleLink } from '../../entries/rule-links.tsx';
import { hasBreakpoint } from '../../session/playtest/debugger.ts';
import { session } from '../../session/session.ts';
import { GetMeHereButton } from '../../solver/debugger-parts.tsx';
import paneStyles from './debugger.module.css';
import { BreakpointButton, VerdictTree } from './verdict-tree.tsx';
import verdictStyles from './verdicts.module.css';
import styles from './watches.module.css';

const BREAKS_WHEN: Record<Kind, string> = {
  room: 'is entered',
  item: 'moves or is used',
  npc: 'moves or answers',
  scene: 'starts or has a choice made',
  action: 'runs',
  quest: 'moves on',
  trigger: 'fires',
  ending: 'holds',
  monster: 'falls',
  ability: 'is learnt or used',
  status: 'changes',
  encounter: 'is won',
  card: 'is played',
  deck: 'gains or loses a card',
  zone: 'gains or loses a card',
  flag: 'changes',
  counter: 'changes',
};

function WatchView({ watch }: { watch: Watch }): ReactElement {
  const { text } = watch;
  const point = { on: 'condition', text } as const;
  const remove = (): void => {
    if (session.debugger.state.watches.includes(text)) session.debugger.toggleWatch(text);
    if (hasBreakpoint(session.debugger.state, point)) session.debugger.toggleBreakpoint(point);
  };
  return (
    <li className={styles.watch} aria-label={text}>
      {'fault' in watch ? (
        <p className={styles.fault}>
          <CircleX size={13} />
          <span>
            <code>{text}</code> {watch.fault}
          </span>
        </p>
      ) : (
        <VerdictTree verdicts={watch.verdicts} pins={false} />
      )}
      {!('fault' in watch) && <GetMeHereButton condition={text} words={text} />}
      <BreakpointButton point={point} label="Break when this turns true" />
      <IconButton size="small" label="Remove this watch" icon={X} onClick={remove} />
    </li>
  );
}

function EntryBreakpoint({ entryKey }: { entryKey: EntryKey }): ReactElement {
  const { kind, id } = splitKey(entryKey);
  const name = session.world.use(({ entries }) => entries.get(entryKey)?.name);
  return (
    <li className={styles.watch}>
      <div className={verdictStyles.row}>
        <span className={verdictStyles.truth}>
          <KindIcon kind={kind} />
        </span>
        <span className={verdictStyles.rowText}>
          Break when {kindWord(kind)} <RuleLink address={name ? { kind, id, path: [] } : null}>{name ?? id}</RuleLink>{' '}
          {name ? BREAKS_WHEN[kind as Kind] : '(no longer in the world)'}
        </span>
      </div>
      <IconButton
        size="small"
        label="Remove this breakpoint"
        icon={X}
        onClick={() => session.debugger.toggleBreakpoint({ on: 'entry', key: entryKey })}
      />
    </li>
  );
}

export function WatchTab({ moment: { watches } }: { moment: Moment }): ReactElement {
  const breakpoints = session.debugger.use((state) => state.breakpoints);
  const [typed, setTyped] = useState('');
  return (
    <>
      <form
        className={paneStyles.bar}
        onSubmit={(event) => {
          event.preventDefault();
          if (typed.trim() && !session.debugger.state.watches.includes(typed.trim()))
            session.debugger.toggleWatch(typed.trim());
          setTyped('');
        }}
      >
        <TextInput
          className={styles.code}
          aria-label="Condition to watch"
          placeholder="counter: oil, atMost: 1"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit" disabled={!typed.trim()}>
          Add Watch
        </Button>
      </form>
      <ul className={paneStyles.groups}>
        {watches.map((watch) => (
          <WatchView key={watch.text} watch={watch} />
        ))}
        {breakpoints.map(
          (point) => point.on === 'entry' && <EntryBreakpoint key={point.key} entryKey={point.key as EntryKey} />,
        )}
        {watches.length + breakpoints.length === 0 && (
          <li className={paneStyles.note}>
            Type any condition, or pin one from another tab. For a breakpoint on a rule, a room, a flag or a counter,
            select it and press F9.
          </li>
        )}
      </ul>
    </>
  );
}
