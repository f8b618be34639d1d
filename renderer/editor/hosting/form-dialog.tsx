import { type ReactElement, type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import styles from './hosting.module.css';

interface FormDialogProps {
  title: string;
  description: string;
  submitLabel: string;
  /** If it rejects, the dialog stays and says why. */
  submit(): Promise<unknown>;
  close(done: boolean): void;
  children: ReactNode;
}

export function FormDialog({
  title,
  description,
  submitLabel,
  submit,
  close,
  children,
}: FormDialogProps): ReactElement {
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const run = async (): Promise<void> => {
    setBusy(true);
    setFailure(null);
    try {
      await submit();
      close(true);
    } catch (error) {
      setFailure((error as Error).message);
      setBusy(false);
    }
  };
  const cancel = (): void => void (isBusy || close(false));
  return (
    <Dialog title={title} description={description} width={460} onClose={cancel}>
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          if (!isBusy) void run();
        }}
      >
        {children}
        {failure && (
          <p className={styles.note} data-tone="error" role="alert">
            {failure}
          </p>
        )}
        <footer>
          <Button disabled={isBusy} onClick={cancel}>
            Cancel
          </Button>
          <Button type="submit" variant="primary" aria-busy={isBusy}>
            {isBusy ? 'One Moment…' : submitLabel}
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}
