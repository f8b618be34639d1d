import { CircleCheck, CircleX, Hourglass } from 'lucide-react';
import { type ComponentProps, type ReactElement, type ReactNode, useEffect, useId, useState } from 'react';
import { startOf } from '../../../shared/common/wording.ts';
import { formFaults, isInTheClear, plainAddress, TIMEOUT_SECONDS } from '../../../shared/narrator/endpoint.ts';
import type { Host } from '../../../shared/protocol/host.ts';
import type { NarratorForm, NarratorStatus } from '../../../shared/protocol/narrator.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, oneAtATime, showDialog } from '../../ui/dialog.tsx';
import { TextInput } from '../../ui/inputs.tsx';
import { Spacer } from '../../ui/pane-parts.tsx';
import { toast } from '../../ui/toast.tsx';
import { host } from '../window/host.ts';
import styles from './narrator.module.css';

interface FieldProps extends ComponentProps<'input'> {
  label: string;
  help: ReactNode;
  fault: string | undefined;
  beside?: ReactNode;
}

function Field({ label, help, fault, beside, ...input }: FieldProps): ReactElement {
  const id = useId();
  return (
    <>
      <label htmlFor={id}>{label}</label>
      <div className={styles.control}>
        <TextInput id={id} aria-describedby={`${id}-help`} aria-invalid={fault !== undefined} {...input} />
        {beside}
      </div>
      <div id={`${id}-help`} className={styles.help}>
        {fault && <p role="alert">{fault}</p>}
        {help}
      </div>
    </>
  );
}

/** Where the key is, or will be. */
function keyHelp({ key, canEncrypt, endpoint }: NarratorStatus, form: NarratorForm): string {
  const address = plainAddress(form.address);
  const moved = address !== endpoint?.address;
  const hasKey = key === 'encrypted' || key === 'thisRun';
  const sends = form.key === null ? hasKey && !moved : form.key !== '';
  return [
    key === 'none' && 'Optional: local servers seldom need one.',
    key === 'lost' && !form.key && 'The key that you gave earlier is gone: enter it again.',
    hasKey && form.key === '' && 'Saving forgets the kept key.',
    hasKey &&
      form.key === null &&
      moved &&
      'The kept key is for the old address. It is not sent here, and saving forgets it.',
    canEncrypt
      ? "A key is encrypted by this computer's keyring, and is never in a world."
      : 'This computer has no keyring to encrypt a key with, so a key is kept only until Worldwright quits.',
    sends && address && isInTheClear(address) && 'Over http://, others on the network can read it.',
  ]
    .filter(Boolean)
    .join(' ');
}

type Report = { tone: 'waiting'; id: string; words: string } | { tone: 'good' | 'bad'; words: string };

const REPORT_ICONS = { waiting: <Hourglass size={14} />, good: <CircleCheck size={14} />, bad: <CircleX size={14} /> };

interface SettingsProps {
  desktop: NonNullable<Host['desktop']>;
  status: NarratorStatus;
  close(): void;
}

function SettingsDialog({ desktop, status, close }: SettingsProps): ReactElement {
  const { endpoint, fault } = status;
  const formId = useId();
  const [typed, setTyped] = useState({
    address: endpoint?.address ?? '',
    model: endpoint?.model ?? '',
    key: null as string | null,
    timeout: String(endpoint?.timeoutSeconds ?? TIMEOUT_SECONDS.usual),
  });
  const [checked, setChecked] = useState(false);
  const [report, setReport] = useState<Report | null>(
    fault ? { tone: 'bad', words: `${fault} Saving replaces them.` } : null,
  );
  const { timeout, ...rest } = typed;
  const form: NarratorForm = { ...rest, timeoutSeconds: Number(timeout) };
  const faults = checked ? formFaults(form) : {};
  const keyKept =
    (status.key === 'encrypted' || status.key === 'thisRun') &&
    typed.key === null &&
    plainAddress(typed.address) === endpoint?.address;

  // A test ends when its report goes: on Stop, on a change to the form, and with the dialog.
  const testing = report?.tone === 'waiting' ? report.id : null;
  useEffect(() => (testing ? () => void desktop.stopNarrator(testing) : undefined), [desktop, testing]);

  const change = (changes: Partial<typeof typed>): void => {
    setTyped({ ...typed, ...changes });
    setReport(null);
  };
  const isSound = (): boolean => {
    setChecked(true);
    return Object.keys(formFaults(form)).length === 0;
  };
  const fail = (error: Error): void => setReport({ tone: 'bad', words: error.message });

  const test = async (): Promise<void> => {
    if (!isSound()) return;
    const id = crypto.randomUUID();
    const waiting: Report = { tone: 'waiting', id, words: 'Waiting for the narrator…' };
    setReport(waiting);
    const ending = await desktop.testNarrator({ id, form });
    const answer: Report | null =
      ending.result === 'told'
        ? { tone: 'good', words: `It works: “${startOf(ending.text, 160)}${ending.text.length > 160 ? '…' : ''}”` }
        : ending.result === 'failed'
          ? { tone: 'bad', words: ending.cause }
          : null;
    setReport((now) => (now === waiting ? answer : now));
  };
  const save = async (): Promise<void> => {
    if (!endpoint && !fault && !form.address.trim() && !form.model.trim() && !form.key) return close();
    if (!isSound()) return;
    const { key } = await desktop.saveNarrator(form);
    toast(`The narrator is set up.${key === 'thisRun' ? ' Its key is kept only until Worldwright quits.' : ''}`);
    close();
  };
  const remove = async (): Promise<void> => {
    await desktop.removeNarrator(null);
    toast('The narrator is removed. Finales show their authored text.');
    close();
  };

  return (
    <Dialog
      title="Settings"
      width={560}
      onClose={close}
      actions={
        <>
          <Button onClick={() => (testing ? setReport(null) : test().catch(fail))}>
            {testing ? 'Stop Test' : 'Test'}
          </Button>
          {(endpoint || fault) && <Button onClick={() => remove().catch(fail)}>Remove Narrator</Button>}
          <Spacer />
          <Button onClick={close}>Cancel</Button>
          <Button variant="primary" type="submit" form={formId}>
            Save
          </Button>
        </>
      }
    >
      <form
        id={formId}
        className={styles.settings}
        onSubmit={(event) => {
          event.preventDefault();
          save().catch(fail);
        }}
      >
        <header>
          <h3>Narrator</h3>
          <p>
            Set one up, and a language model retells each finale from its brief, through an OpenAI-compatible address of
            your choice. Until then, nothing is called.
          </p>
        </header>
        <Field
          label="Address"
          value={typed.address}
          fault={faults.address}
          onChange={({ target }) => change({ address: target.value })}
          help={
            <>
              Ollama: <code>http://localhost:11434/v1</code> · llama.cpp: <code>http://localhost:8080/v1</code>
            </>
          }
        />
        <Field
          label="Model"
          value={typed.model}
          fault={faults.model}
          onChange={({ target }) => change({ model: target.value })}
          help="Its name on that server."
        />
        <Field
          label="Key"
          type="password"
          value={typed.key ?? ''}
          placeholder={keyKept ? 'A key is kept. Type to replace it.' : undefined}
          fault={faults.key}
          onChange={({ target }) => change({ key: target.value || null })}
          help={keyHelp(status, form)}
          beside={keyKept && <Button onClick={() => change({ key: '' })}>Forget Key</Button>}
        />
        <Field
          label="Timeout"
          inputMode="numeric"
          className={styles.seconds}
          value={timeout}
          fault={faults.timeoutSeconds}
          onChange={({ target }) => change({ timeout: target.value })}
          help="How long the narrator may be silent, before its first word or after any."
          beside="seconds"
        />
      </form>
      <div role="status" aria-label="Result">
        {report && (
          <p
            ref={(line) => void line?.scrollIntoView({ block: 'nearest' })}
            className={styles.report}
            data-tone={report.tone}
          >
            {REPORT_ICONS[report.tone]}
            <span>{report.words}</span>
          </p>
        )}
      </div>
    </Dialog>
  );
}

/** A keyring may take a while to answer, and the keys may be pressed again meanwhile. */
export const showSettings = oneAtATime(async (): Promise<void> => {
  const { desktop } = host;
  if (!desktop) return;
  const status = await desktop.readNarrator(null);
  await showDialog((close) => <SettingsDialog desktop={desktop} status={status} close={() => close()} />);
});
