import { type ReactElement, useState } from 'react';
import { type HostingOptions, hostingOptionsSchema } from '../../../shared/protocol/hosting.ts';
import { networkWarning } from '../../../shared/table/reach-words.ts';
import { showDialog } from '../../ui/dialog.tsx';
import { TextInput } from '../../ui/inputs.tsx';
import { session } from '../session/session.ts';
import { focusPane } from '../window/panes.ts';
import { FormDialog } from './form-dialog.tsx';
import styles from './hosting.module.css';

const REACHES = [
  ['computer', 'Only browsers on this computer'],
  ['network', 'Others on my network'],
] as const;

/** Kept only while the window is open: a table is never opened to a network by an old answer. */
let last: HostingOptions = { reach: 'computer', port: null };

function HostDialog({ close }: { close(done: boolean): void }): ReactElement {
  const [reach, setReach] = useState(last.reach);
  const [typed, setTyped] = useState(String(last.port ?? ''));
  const port = typed.trim();
  const submit = async (): Promise<void> => {
    const options = hostingOptionsSchema.safeParse({ reach, port: port === '' ? null : Number(port) }).data;
    if (!options) throw new Error('A port is a whole number from 1 to 65535. Leave it empty to have one chosen.');
    await session.hosting.startHosting(options);
    last = options;
  };
  return (
    <FormDialog
      title="Host a table"
      description="People play this world from their browsers, unsaved edits included, while you watch and keep editing."
      submitLabel="Start Hosting"
      submit={submit}
      close={close}
    >
      <fieldset>
        <legend>Who can reach it</legend>
        {REACHES.map(([value, label]) => (
          <label key={value} className={styles.choice}>
            <input type="radio" name="reach" checked={reach === value} onChange={() => setReach(value)} />
            {label}
          </label>
        ))}
      </fieldset>
      {reach === 'network' && (
        <p className={styles.note} data-tone="warning" role="status">
          {networkWarning(null, /^\d+$/.test(port) ? Number(port) : null)}
        </p>
      )}
      <label htmlFor="table-port">Port</label>
      <TextInput
        id="table-port"
        inputMode="numeric"
        placeholder="The same as last time, or a free one"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
    </FormDialog>
  );
}

export async function askToHost(): Promise<void> {
  if (await showDialog<boolean>((close) => <HostDialog close={close} />)) focusPane('hosting');
}
