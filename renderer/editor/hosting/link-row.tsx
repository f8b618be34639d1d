import { Copy, ExternalLink } from 'lucide-react';
import type { ReactElement } from 'react';
import type { TableLink } from '../../../shared/protocol/hosting.ts';
import { linkFragment } from '../../../shared/table/protocol.ts';
import { IconButton } from '../../ui/button.tsx';
import { TextInput } from '../../ui/inputs.tsx';
import { reporting, toast } from '../../ui/toast.tsx';
import { host } from '../window/host.ts';
import styles from './hosting.module.css';

interface LinkRowProps {
  label: string;
  /** What it is, within a sentence. */
  what: string;
  origin: string;
  link: TableLink;
}

export async function copyText(what: string, text: string): Promise<void> {
  await navigator.clipboard.writeText(text);
  toast(`Copied ${what}.`, { tone: 'success', brief: true });
}

export function CopyButton({ what, text }: { what: string; text: string }): ReactElement {
  return <IconButton size="small" label={`Copy ${what}`} icon={Copy} onClick={reporting(() => copyText(what, text))} />;
}

export function LinkRow({ label, what, origin, link }: LinkRowProps): ReactElement {
  const url = `${origin}/${linkFragment(link.key, link.game)}`;
  const open = async (): Promise<unknown> =>
    host.desktop ? host.desktop.openTableLink(link) : window.open(url, '_blank', 'noopener,noreferrer');
  return (
    <div className={styles.link}>
      <span>{label}</span>
      <TextInput readOnly aria-label={`${label} link`} value={url} onFocus={(event) => event.target.select()} />
      <CopyButton what={what} text={url} />
      <IconButton size="small" label={`Open ${what} in a browser`} icon={ExternalLink} onClick={reporting(open)} />
    </div>
  );
}
