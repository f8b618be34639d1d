import { ArrowLeft } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { word } from '../../../shared/messages/word.ts';
import screen from '../screen.module.css';
import { hrefOf } from './address.ts';
import styles from './lobby.module.css';

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}

export function LobbyLink(): ReactElement {
  return (
    <a className={screen.tool} href={hrefOf()}>
      <ArrowLeft size={18} />
      {word('table.lobby.title')}
    </a>
  );
}

interface LeafProps {
  title: string;
  subtitle?: string;
  above?: ReactNode;
  children: ReactNode;
}

/** A page that is no game in play: a heading, and a column under it. */
export function Leaf({ title, subtitle, above, children }: LeafProps): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  useEffect(() => {
    // The link that led here is gone, and a screen reader must hear where it is now.
    if (document.activeElement === document.body) heading.current!.focus({ preventScroll: true });
  }, []);
  return (
    <main className={styles.leaf}>
      <div className={styles.above}>{above}</div>
      <div className={styles.heading}>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {subtitle && <p>{subtitle}</p>}
      </div>
      {children}
    </main>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className={styles.section}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
