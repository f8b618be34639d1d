import { CircleCheck, CircleX, Info, TriangleAlert, X } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useId, useState } from 'react';
import { create } from 'zustand';
import { Button } from './button.tsx';
import styles from './floating.module.css';

const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleX };
const MOST_SHOWN = 4;

export interface ToastOptions {
  tone?: keyof typeof ICONS;
  /** It replaces the toast with the same id. By default, the one with the same message. */
  id?: string;
  action?: { label: string; run(): void };
  brief?: boolean;
  /** The message, where it is more than plain text. */
  drawn?: ReactNode;
}

interface Toast extends ToastOptions {
  id: string;
  message: string;
  /** The dialog that was in front when it came. */
  dialog: string | undefined;
}

const useToasts = create<{ toasts: Toast[]; dialogs: string[] }>(() => ({ toasts: [], dialogs: [] }));

export function toast(message: string, options: ToastOptions = {}): void {
  const id = options.id ?? message;
  useToasts.setState(({ toasts, dialogs }) => ({
    toasts: [...toasts.filter((other) => other.id !== id), { ...options, id, message, dialog: dialogs.at(-1) }].slice(
      -MOST_SHOWN,
    ),
  }));
}

function dismiss(gone: Toast): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((other) => other !== gone) }));
}

function ToastView({ shown }: { shown: Toast }): ReactElement {
  const { message, tone = 'info', action } = shown;
  const [held, setHeld] = useState(false);
  useEffect(() => {
    if (held) return;
    const readingTime = shown.brief ? 2000 : (shown.tone === 'error' ? 8000 : 4000) + shown.message.length * 40;
    const timer = setTimeout(() => dismiss(shown), readingTime);
    return () => clearTimeout(timer);
  }, [shown, held]);
  const Icon = ICONS[tone];
  const holding = {
    onPointerEnter: () => setHeld(true),
    onPointerLeave: () => setHeld(false),
    onFocus: () => setHeld(true),
    onBlur: () => setHeld(false),
  };
  return (
    <div className={styles.toast} data-tone={tone} role={tone === 'error' ? 'alert' : undefined} {...holding}>
      <Icon size={15} />
      <span>{shown.drawn ?? message}</span>
      {action && (
        <Button
          size="small"
          className={styles.action}
          onClick={() => {
            dismiss(shown);
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <Button
        variant="ghost"
        size="small"
        icon={X}
        aria-label="Dismiss"
        style={{ padding: 3 }}
        onClick={() => dismiss(shown)}
      />
    </div>
  );
}

export function Toasts(): ReactElement {
  const { toasts, dialogs } = useToasts();
  return (
    <section className={styles.toasts} aria-label="Notifications" aria-live="polite">
      {toasts
        .filter(({ dialog }) => !dialog || !dialogs.includes(dialog))
        .map((shown) => (
          <ToastView key={shown.id} shown={shown} />
        ))}
    </section>
  );
}

/** What comes while a dialog is open stands at its foot, where it covers nothing and can be reached. */
export function DialogToasts(): ReactElement {
  const id = useId();
  const toasts = useToasts((state) => state.toasts);
  useEffect(() => {
    useToasts.setState(({ dialogs }) => ({ dialogs: [...dialogs, id] }));
    return () => useToasts.setState(({ dialogs }) => ({ dialogs: dialogs.filter((other) => other !== id) }));
  }, [id]);
  return (
    <div className={styles.dialogToasts} aria-live="polite">
      {toasts.map((shown) => shown.dialog === id && <ToastView key={shown.id} shown={shown} />)}
    </div>
  );
}

/** For a button whose work may fail: the author is told why. */
export function reporting(work: () => Promise<unknown>): () => void {
  return () => void work().catch((error: Error) => toast(error.message, { tone: 'error' }));
}
