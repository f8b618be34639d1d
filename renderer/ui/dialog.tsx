import { Dialog as Radix } from 'radix-ui';
import { Fragment, type ReactElement, type ReactNode, useState } from 'react';
import { create } from 'zustand';
import { Button, type ButtonProps } from './button.tsx';
import styles from './floating.module.css';
import { DialogToasts } from './toast.tsx';

export interface DialogProps {
  open?: boolean;
  title: string;
  description?: ReactNode;
  /** Escape, or a click outside. */
  onClose(): void;
  /** The row of buttons. One marked `data-autofocus` gets the focus; else the first control does. */
  actions?: ReactNode;
  width?: number;
  /** No padding and no visible title. */
  bare?: boolean;
  /** As high as the window allows. */
  tall?: boolean;
  children?: ReactNode;
}

function OpenDialog({
  title,
  description,
  onClose,
  actions,
  width = 440,
  bare,
  tall,
  children,
}: DialogProps): ReactElement {
  const [opener] = useState(document.activeElement);
  const focusMarked = (event: Event): void => {
    const marked = (event.currentTarget as HTMLElement).querySelector<HTMLElement>('[data-autofocus]');
    if (!marked) return;
    event.preventDefault();
    marked.focus();
  };
  const returnFocus = (event: Event): void => {
    event.preventDefault();
    // What the dialog did may have put the focus somewhere on purpose.
    if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
  };
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className={styles.scrim} />
        <Radix.Content
          aria-modal
          className={styles.dialog}
          data-bare={bare}
          data-tall={tall}
          style={{ width }}
          onOpenAutoFocus={focusMarked}
          onCloseAutoFocus={returnFocus}
          {...(description ? {} : { 'aria-describedby': undefined })}
        >
          <Radix.Title className={bare ? 'visually-hidden' : styles.title}>{title}</Radix.Title>
          {description && (
            <Radix.Description asChild>
              <div className={styles.description}>{description}</div>
            </Radix.Description>
          )}
          {bare ? children : children && <div className={styles.body}>{children}</div>}
          {actions && <div className={styles.actions}>{actions}</div>}
          <DialogToasts />
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

export function Dialog({ open = true, ...props }: DialogProps): ReactNode {
  return open && <OpenDialog {...props} />;
}

const useDialogs = create<{ shown: { id: number; element: ReactNode }[] }>(() => ({ shown: [] }));
let nextId = 0;

/** Shows a `Dialog` from outside React, and resolves with what it is closed with. */
export function showDialog<T = void>(render: (close: (answer: T) => void) => ReactNode): Promise<T> {
  return new Promise((resolve) => {
    const id = nextId++;
    const element = render((answer) => {
      useDialogs.setState(({ shown }) => ({ shown: shown.filter((dialog) => dialog.id !== id) }));
      // After the dialog has gone and has given the focus back, so that what follows can move it.
      setTimeout(() => setTimeout(resolve, 0, answer));
    });
    useDialogs.setState(({ shown }) => ({ shown: [...shown, { id, element }] }));
  });
}

/** For what asks the author something: while one call is under way, another does nothing. */
export function oneAtATime<Args extends unknown[], T>(
  ask: (...args: Args) => Promise<T>,
): (...args: Args) => Promise<T | undefined> {
  let isAsking = false;
  return async (...args) => {
    if (isAsking) return undefined;
    isAsking = true;
    try {
      return await ask(...args);
    } finally {
      isAsking = false;
    }
  };
}

export function Dialogs(): ReactNode {
  return useDialogs(({ shown }) => shown).map(({ id, element }) => <Fragment key={id}>{element}</Fragment>);
}

interface Question {
  title: string;
  message?: ReactNode;
  /** More to read, such as a list. It scrolls when long. */
  details?: ReactNode;
}

/** The last choice is the one that Enter takes. Null: cancelled. */
export function choose<T extends string>({
  title,
  message,
  details,
  choices,
}: Question & { choices: { value: T; label: string; variant?: ButtonProps['variant'] }[] }): Promise<T | null> {
  return showDialog<T | null>((close) => (
    <Dialog
      title={title}
      description={message}
      width={choices.length > 2 ? 520 : 440}
      onClose={() => close(null)}
      actions={
        <>
          <Button onClick={() => close(null)}>Cancel</Button>
          {choices.map(({ value, label, variant }, index) => (
            <Button
              key={value}
              variant={variant}
              data-autofocus={index === choices.length - 1 || undefined}
              onClick={() => close(value)}
            >
              {label}
            </Button>
          ))}
        </>
      }
    >
      {details}
    </Dialog>
  ));
}

export async function confirm({
  confirmLabel = 'OK',
  danger,
  ...question
}: Question & { confirmLabel?: string; danger?: boolean }): Promise<boolean> {
  return (
    (await choose({
      ...question,
      choices: [{ value: 'yes', label: confirmLabel, variant: danger ? 'danger' : 'primary' }],
    })) !== null
  );
}
