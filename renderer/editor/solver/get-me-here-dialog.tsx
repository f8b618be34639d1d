import { type ReactElement, useEffect, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { TextInput } from '../../ui/inputs.tsx';
import { session } from '../session/session.ts';
import { type NoWay, type Trip, travel } from './get-me-here.tsx';
import { ReasonText } from './reason-text.tsx';
import styles from './solver.module.css';

function GetMeHereDialog({ close }: { close(): void }): ReactElement {
  const [typed, setTyped] = useState(session.solver.state.lastSought);
  const [failure, setFailure] = useState<NoWay | null>(null);
  const seeking = session.solver.use((state) => state.seeking !== null);
  useEffect(() => () => session.solver.stopSeeking(), []);
  const go = async (trip: Trip): Promise<void> => {
    session.solver.set({ lastSought: trip.condition });
    setFailure(null);
    const noWay = await travel(trip);
    if (noWay) setFailure(noWay);
    else close();
  };
  const condition = typed.trim();
  const next = failure?.next;
  return (
    <Dialog
      title="Get me here"
      description="Finds a way from the moment in view to where a condition holds, and plays it."
      onClose={close}
    >
      <form
        className={styles.trip}
        onSubmit={(event) => {
          event.preventDefault();
          if (condition && !seeking) void go({ condition, words: condition });
        }}
      >
        <TextInput
          aria-label="Condition to reach"
          placeholder="hasItem: lamp"
          value={typed}
          readOnly={seeking}
          onChange={(event) => {
            setTyped(event.target.value);
            setFailure(null);
          }}
        />
        <p role="status" data-failed={!!failure}>
          {seeking ? 'Seeking a way…' : failure && <ReasonText reason={failure.message} />}
        </p>
        <footer>
          {next && <Button onClick={() => go(next.trip)}>{next.label}</Button>}
          <Button onClick={close}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={!condition}>
            Find a Way
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}

export function askWhereTo(): Promise<void> {
  return showDialog((close) => <GetMeHereDialog close={() => close()} />);
}
