import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { Address } from '../../../shared/format/kinds.ts';
import type { Lead } from '../../../shared/playtest/leads/remedies.ts';
import { session } from '../session/session.ts';
import { isShown, showPane } from '../window/panes.ts';
import styles from './rule-links.module.css';

/** Shows a rule in the graph, and in the YAML or the form. */
export function goToRule(address: Address): void {
  if (!isShown('inspector')) showPane('source');
  session.selection.reveal(address, 'debugger');
}

/** Words that act when clicked. They wrap like the text around them, which a button element can't. */
export function TextLink({
  run,
  className,
  children,
}: {
  run(): void;
  className?: string;
  children: ReactNode;
}): ReactElement {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a button is laid out as one box, and these words must flow with their line.
    <span
      role="button"
      tabIndex={0}
      className={className ?? styles.link}
      onClick={run}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' && event.key !== ' ') return;
        event.preventDefault();
        run();
      }}
    >
      {children}
    </span>
  );
}

export function RuleLink({
  address,
  quiet,
  children,
}: {
  address: Address | null;
  quiet?: boolean;
  children: ReactNode;
}): ReactElement {
  if (!address) return <span>{children}</span>;
  return (
    <TextLink className={quiet ? styles.quietLink : styles.link} run={() => goToRule(address)}>
      {children}
    </TextLink>
  );
}

export function Leads({ leads, separator = ' · ' }: { leads: readonly Lead[]; separator?: string }): ReactNode {
  return leads.map(({ words, address }, position) => (
    <Fragment key={`${String(position)} ${words}`}>
      {position > 0 && separator}
      <RuleLink address={address}>{words}</RuleLink>
    </Fragment>
  ));
}
