import { Check, Copy } from 'lucide-react';
import { type ReactElement, useEffect, useId, useRef, useState } from 'react';
import { word } from '../../../shared/messages/word.ts';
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

export function Copyable({
  kind,
  text,
}: {
  kind: 'players' | 'coach' | 'handle' | 'seat';
  text: string;
}): ReactElement {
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
      <label htmlFor={id}>{word(`table.link.${kind}.label`)}</label>
      <input id={id} ref={input} readOnly value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
      <button
        type="button"
        className={screen.chip}
        aria-label={word(`table.link.${kind}.copy`)}
        onClick={() => copyFrom(input.current!).then(setCopied)}
      >
        {copied ? <Check size={15} /> : <Copy size={15} />}
        <span aria-live="polite">{copied ? word('table.link.copied') : word('table.link.copy')}</span>
      </button>
      {copied === false && <p role="alert">{word('table.link.notCopied')}</p>}
    </div>
  );
}

/** What the host hands out: for a team or, with a handle, for one of its games. */
export function Links({ team, handle }: { team: Team; handle?: string }): ReactElement {
  return (
    <div className={styles.links}>
      <Copyable kind="players" text={linkTo(team.key, handle)} />
      <Copyable kind="coach" text={linkTo(team.coachKey, handle)} />
      {handle && <Copyable kind="handle" text={handle} />}
      {/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname) && <p>{word('table.link.onlyHere')}</p>}
    </div>
  );
}
