import { Check, Copy } from 'lucide-react';
import { type ReactElement, useEffect, useId, useRef, useState } from 'react';
import type { Lobby } from '../../../shared/table/protocol.ts';
import screen from '../screen.module.css';
import { linkTo } from './address.ts';
import styles from './lobby.module.css';

export type Team = NonNullable<Lobby['hosting']>['teams'][number];

/** Over plain http a browser has no `navigator.clipboard`. If the old way fails too, the text is left selected. */
async function copyFrom(input: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    input.focus();
    input.setSelectionRange(0, input.value.length);
    return document.execCommand('copy');
  }
}

export function Copyable({ label, text }: { label: string; text: string }): ReactElement {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  useEffect(() => {
    if (!copied) return undefined;
    const timer = setTimeout(() => setCopied(undefined), 3000);
    return () => clearTimeout(timer);
  }, [copied]);
  return (
    <div className={styles.copyable}>
      <label htmlFor={id}>{label}</label>
      <input id={id} ref={input} readOnly value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
      <button
        type="button"
        className={screen.chip}
        aria-label={`Copy the ${label.toLowerCase()}`}
        onClick={() => copyFrom(input.current!).then(setCopied)}
      >
        {copied ? <Check size={15} /> : <Copy size={15} />}
        <span aria-live="polite">{copied ? 'Copied' : 'Copy'}</span>
      </button>
      {copied === false && (
        <p role="alert">This browser won't copy for a page. The text is selected: copy it yourself.</p>
      )}
    </div>
  );
}

/** What the host hands out: for a team or, with a handle, for one of its games. */
export function Links({ team, handle }: { team: Team; handle?: string }): ReactElement {
  return (
    <div className={styles.links}>
      <Copyable label="Players' link" text={linkTo(team.key, handle)} />
      <Copyable label="Coach's link" text={linkTo(team.coachKey, handle)} />
      {handle && <Copyable label="Handle" text={handle} />}
      {/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname) && <p>These links work only on this computer.</p>}
    </div>
  );
}
