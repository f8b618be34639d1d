import type { ReactElement } from 'react';
import { useEffect, useRef } from 'react';
import { splitKey } from '../../../../shared/format/kinds.ts';
import type { Whereabouts } from '../../../../shared/playtest/debugger/timetable.ts';
import { usePages } from '../../../ui/pages.tsx';
import { RuleLink } from '../../entries/rule-links.tsx';
import { session } from '../../session/session.ts';
import styles from './timetable.module.css';

function placeAt({ stays }: Whereabouts, line: number): string | undefined {
  return stays.findLast((stay) => stay.line <= line)?.place;
}

/** Who is where after each line. A move is in full colour, and a meeting with a player has a dot. */
export function Timetable({ people, current }: { people: Whereabouts[]; current: number }): ReactElement {
  const lines = session.played.use((played) => played.lines);
  const { indexes, pager } = usePages(lines.length, current);
  const currentRow = useRef<HTMLTableRowElement>(null);
  useEffect(() => currentRow.current?.scrollIntoView({ block: 'nearest' }), [current]);
  const cell = (person: Whereabouts, line: number): ReactElement => {
    const place = placeAt(person, line);
    const meets = !!person.entry && people.some((other) => !other.entry && placeAt(other, line) === place);
    return (
      <td key={person.entry ?? person.name} data-moved={place !== placeAt(person, line - 1)}>
        {place || '–'}
        {meets && (
          <span role="img" aria-label="with a player" title="With a player">
            {' '}
            ●
          </span>
        )}
      </td>
    );
  };
  return (
    <div className={styles.timetable}>
      {pager}
      <table aria-label="Timetable">
        <thead>
          <tr>
            <th>Turn</th>
            {people.map(({ name, entry }) => (
              <th key={entry ?? name}>
                {entry ? (
                  <RuleLink quiet address={{ ...splitKey(entry), path: [] }}>
                    {name}
                  </RuleLink>
                ) : (
                  name
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {indexes.map((line) => (
            <tr key={line} ref={line === current ? currentRow : undefined} aria-current={line === current}>
              <th scope="row">
                <button type="button" onClick={() => session.playtest.goTo({ line, step: null })}>
                  <span>{lines[line]!.turns}</span> {lines[line]!.words}
                </button>
              </th>
              {people.map((person) => cell(person, line))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
