import { type ReactElement, useEffect, useRef } from 'react';
import type { OpenTable, WorkspaceView } from '../../../shared/cards/output/view.ts';
import { word } from '../../../shared/messages/word.ts';
import { Pawn } from './hex-board.tsx';
import styles from './seats.module.css';
import { type Laying, Zone } from './zone.tsx';

interface WorkspacesProps {
  view: OpenTable;
  /** The seat whose hand is shown elsewhere. */
  seat: number | undefined;
  laying: Laying;
}

function Workspace({ view, seat, laying, workspace }: WorkspacesProps & { workspace: WorkspaceView }): ReactElement {
  const { number, seats, room, trackers } = workspace;
  const { players, tiles, turn } = view;
  const names = word('names', { names: seats.map((each) => players[each]!.name) });
  const zones = [
    ...workspace.zones.map((zone) => ({ zone, name: zone.name, key: zone.id })),
    ...seats.flatMap((each) =>
      players[each]!.zones.slice(each === seat ? 1 : 0).map((zone) => ({
        zone,
        name:
          seats.length > 1
            ? word('cards.table.playersZone', { zone: zone.name, player: players[each]!.name })
            : zone.name,
        key: `${each} ${zone.id}`,
      })),
    ),
  ];
  const isCurrent = seats.includes(turn!);
  const notes = [
    isCurrent && view.workspaces.length > 1 && word('cards.table.toMove'),
    turn !== null && !seats.some((each) => players[each]!.playing) && word('cards.table.finished'),
    tiles.length > 0 && !tiles.some(({ id }) => id === room.id) && room.name,
  ].filter(Boolean);
  return (
    <li className={styles.workspace} aria-label={names} aria-current={isCurrent}>
      <div className={styles.heading}>
        <Pawn number={number} />
        <strong>{names}</strong>
        {notes.length > 0 && <em>{word('items', { items: notes })}</em>}
        <span className={styles.trackers}>
          {trackers.map(({ id, name, value }) => (
            <span key={id}>
              {name} <b key={value}>{value}</b>{' '}
            </span>
          ))}
        </span>
      </div>
      {zones.map(({ key, ...named }) => named.zone.count > 0 && <Zone key={key} {...named} laying={laying} />)}
    </li>
  );
}

/** Each pawn, with its players, its trackers and its cards. */
export function Workspaces(props: WorkspacesProps): ReactElement {
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    // Not `scrollIntoView`, which would also move the page around it.
    const current = list.current!.querySelector<HTMLElement>('[aria-current=true]');
    if (current)
      list.current!.scrollTop = current.offsetTop + current.offsetHeight / 2 - list.current!.clientHeight / 2;
  }, [props.view.turn]);
  return (
    <ul
      ref={list}
      className={styles.workspaces}
      aria-label={word('cards.table.players')}
      data-size={props.laying.size}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard.
      tabIndex={0}
    >
      {props.view.workspaces.map((workspace) => (
        <Workspace key={workspace.number} {...props} workspace={workspace} />
      ))}
    </ul>
  );
}
