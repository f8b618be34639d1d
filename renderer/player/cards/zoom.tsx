import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import type { MoveView, OpenTable, TileView } from '../../../shared/cards/output/view.ts';
import { word } from '../../../shared/messages/word.ts';
import { Sheet } from '../controls/sheet.tsx';
import { Picture } from '../story/pictures.tsx';
import { Pawn } from './hex-board.tsx';
import styles from './table.module.css';

export type Offer = Pick<MoveView, 'label' | 'line' | 'why'>;

interface ZoomProps {
  title: string;
  moves: Offer[];
  children: ReactNode;
  onMove(line: string): void;
  onClose(): void;
}

/** A card or a tile, large. Its legal moves are buttons, and the others only reasons. */
export function Zoom({ title, moves, children, onMove, onClose }: ZoomProps): ReactElement {
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => body.current!.querySelector('button')?.focus(), []);
  const legal = moves.filter(({ why }) => !why);
  return (
    <Sheet title={title} onClose={onClose}>
      <div ref={body} className={styles.zoom}>
        {children}
        {[...new Set(moves.flatMap(({ why }) => why ?? []))].map((why) => (
          <p key={why} className={styles.why}>
            {why}
          </p>
        ))}
        {legal.length > 0 && (
          <fieldset className={styles.moves} aria-label={word('cards.table.moves')}>
            {legal.map(({ label, line }) => (
              <button key={line} type="button" data-main={!line.startsWith('discard ')} onClick={() => onMove(line)}>
                {label}
              </button>
            ))}
          </fieldset>
        )}
      </div>
    </Sheet>
  );
}

export function TileFace({ tile, view }: { tile: TileView; view: OpenTable }): ReactElement {
  const { id, number, name, colour, image, description, leadsTo } = tile;
  const ways = leadsTo.map(({ name: exit, tile: to }) =>
    word('cards.table.way', { exit, number: view.tiles.find((each) => each.id === to)!.number }),
  );
  return (
    <>
      <b className={styles.hex} data-colour={colour}>
        {number}
      </b>
      {image && <Picture media={{ of: name, image }} />}
      {description && <p>{description}</p>}
      {ways.length > 0 && <p className={styles.why}>{word('notes', { notes: ways })}</p>}
      {view.workspaces
        .filter(({ room }) => room.id === id)
        .map(({ number: pawn, seats }) => (
          <p key={pawn} className={styles.standing}>
            <Pawn number={pawn} />
            {word('names', { names: seats.map((seat) => view.players[seat]!.name) })}
          </p>
        ))}
    </>
  );
}
