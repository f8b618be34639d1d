import { type ReactElement, type ReactNode, useId, useState } from 'react';
import styles from './ask-for-line.module.css';
import { Button } from './button.tsx';
import { Dialog, showDialog } from './dialog.tsx';
import { TextInput } from './inputs.tsx';

/** Each function is given what is typed so far, without the spaces around it. */
interface Question {
  title: string;
  description?(line: string): string;
  label: string;
  submitLabel: string;
  initial?: string;
  placeholder?: string;
  isCode?: boolean;
  /** By default any line that isn't empty will do. */
  accepts?(line: string): boolean;
  below?(line: string, answer: (line: string) => void): ReactNode;
}

function LineDialog({ question, close }: { question: Question; close(line: string | null): void }): ReactElement {
  const {
    title,
    description,
    label,
    submitLabel,
    initial = '',
    placeholder,
    isCode,
    accepts = Boolean,
    below,
  } = question;
  const [typed, setTyped] = useState(initial);
  const form = useId();
  const line = typed.trim();
  const isAccepted = accepts(line);
  return (
    <Dialog
      title={title}
      description={description?.(line)}
      onClose={() => close(null)}
      actions={
        <>
          <Button onClick={() => close(null)}>Cancel</Button>
          <Button variant="primary" type="submit" form={form} disabled={!isAccepted}>
            {submitLabel}
          </Button>
        </>
      }
    >
      <form
        id={form}
        className={styles.form}
        data-code={isCode}
        onSubmit={(event) => {
          event.preventDefault();
          if (isAccepted) close(line);
        }}
      >
        <TextInput
          aria-label={label}
          aria-invalid={line !== '' && !isAccepted}
          data-autofocus
          placeholder={placeholder}
          value={typed}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setTyped(target.value)}
        />
        {below?.(line, close)}
      </form>
    </Dialog>
  );
}

/** A dialog with one box. Null when it is cancelled. */
export function askForLine(question: Question): Promise<string | null> {
  return showDialog<string | null>((close) => <LineDialog question={question} close={close} />);
}
