import { type KeyboardEvent, type ReactElement, useMemo, useState } from 'react';
import type { TileView, WorkspaceView } from '../../../shared/cards/output/view.ts';
import { message } from '../../../shared/messages/message.ts';
import { word } from '../../../shared/messages/word.ts';
import { useAssetUrl } from '../story/pictures.tsx';
import styles from './board.module.css';
import {
  boundsOf,
  centreOf,
  HEXAGON,
  nameLines,
  PAWN_RADIUS,
  pawnSpot,
  SMALLEST_SCALE,
  type Way,
  wayBetween,
} from './hex-geometry.ts';

const PAWN_COLOURS = ['red', 'blue', 'green', 'purple', 'orange', 'teal', 'yellow', 'grey'];

function PawnShape({ number }: { number: number }): ReactElement {
  return (
    <g className={styles.token} data-colour={PAWN_COLOURS[(number - 1) % PAWN_COLOURS.length]}>
      <circle r={PAWN_RADIUS - 1} />
      <text y={5}>{number}</text>
    </g>
  );
}

/** A pawn among words. */
export function Pawn({ number }: { number: number }): ReactElement {
  return (
    <svg className={styles.badge} viewBox="-12 -12 24 24" role="img" aria-label={word('cards.table.pawn', { number })}>
      <PawnShape number={number} />
    </svg>
  );
}

function waysOf(tiles: TileView[]): Way[] {
  const byId = new Map(tiles.map((tile) => [tile.id, tile]));
  const leadsBack = (from: TileView, to: TileView): boolean => to.leadsTo.some(({ tile }) => tile === from.id);
  return tiles.flatMap((from) =>
    [...new Set(from.leadsTo.map(({ tile }) => byId.get(tile)!))]
      .filter((to) => to !== from)
      .map((to) => wayBetween(from, to, tiles, leadsBack(from, to))),
  );
}

function TileArt({ image }: { image: string }): ReactElement {
  return <image href={useAssetUrl(image)} x={-18} y={9} width={36} height={36} />;
}

interface HexBoardProps {
  tiles: TileView[];
  workspaces: WorkspaceView[];
  turn: number | null;
  onTile(tile: TileView): void;
}

/** One stop for Tab, and the arrow keys go from tile to tile. */
export function HexBoard({ tiles, workspaces, turn, onTile }: HexBoardProps): ReactElement {
  const [stop, setStop] = useState(0);
  const { x, y, width, height } = boundsOf(tiles);
  const ways = useMemo(() => waysOf(tiles), [tiles]);
  const pawnsOn = (id: string): WorkspaceView[] => workspaces.filter(({ room }) => room.id === id);
  const onKey = (event: KeyboardEvent<SVGGElement>, place: number): void => {
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    if (step)
      (event.currentTarget.parentNode!.children[(place + step + tiles.length) % tiles.length] as SVGElement).focus();
    else if (event.key === 'Enter' || event.key === ' ') onTile(tiles[place]!);
    else return;
    event.preventDefault();
  };
  return (
    <section className={styles.board} aria-label={word('cards.table.board')}>
      {/* biome-ignore lint/a11y/noSvgWithoutTitle: the section names it, and a title would be a tooltip over every tile. */}
      <svg
        viewBox={`${x} ${y} ${width} ${height}`}
        style={{ minWidth: `${width * SMALLEST_SCALE}px`, minHeight: `${height * SMALLEST_SCALE}px` }}
      >
        <path
          className={styles.leaps}
          d={ways
            .map(({ start, control, end, isStep }) =>
              isStep ? '' : `M${start.x} ${start.y}Q${control.x} ${control.y} ${end.x} ${end.y}`,
            )
            .join('')}
        />
        <g>
          {tiles.map((tile, place) => {
            const [centre, lines, pawns] = [centreOf(tile), nameLines(tile.name), pawnsOn(tile.id)];
            const label = word(pawns.length > 0 ? 'cards.table.tileWithPawns' : 'cards.text.tile', {
              number: tile.number,
              name: tile.name,
              pawns: pawns.map(({ number }) => message('cards.table.pawnOnTile', { number })),
            });
            return (
              // biome-ignore lint/a11y/useSemanticElements: SVG has no button.
              <g
                key={tile.id}
                ref={(element) => element?.setAttribute('tabindex', place === stop % tiles.length ? '0' : '-1')}
                className={styles.tile}
                role="button"
                aria-label={label}
                aria-haspopup="dialog"
                data-colour={tile.colour}
                data-current={pawns.some(({ seats }) => seats.includes(turn!))}
                transform={`translate(${centre.x} ${centre.y})`}
                onFocus={() => setStop(place)}
                onClick={() => onTile(tile)}
                onKeyDown={(event) => onKey(event, place)}
              >
                <polygon points={HEXAGON} />
                {tile.image && pawns.length === 0 && <TileArt image={tile.image} />}
                <text className={styles.number} y={-33}>
                  {tile.number}
                </text>
                {lines.map((line, i) => (
                  <text key={String(i)} y={(lines.length > 1 ? -16 : -7) + i * 17}>
                    {line}
                  </text>
                ))}
              </g>
            );
          })}
        </g>
        {ways.map(({ end, degrees, isStep }, i) => (
          <path
            key={String(i)}
            className={styles.arrow}
            d={isStep ? 'M7 0-5-8v5h-11v6h11v5z' : 'M1 0-13-5l3 5-3 5z'}
            transform={`translate(${end.x} ${end.y}) rotate(${degrees})`}
          />
        ))}
        {workspaces.map((workspace) => {
          const tile = tiles.find(({ id }) => id === workspace.room.id);
          if (!tile) return null;
          const [centre, pawns] = [centreOf(tile), pawnsOn(tile.id)];
          const spot = pawnSpot(pawns.indexOf(workspace), pawns.length);
          return (
            <g
              key={workspace.number}
              className={styles.pawn}
              style={{ transform: `translate(${centre.x + spot.x}px, ${centre.y + spot.y}px) scale(${spot.scale})` }}
            >
              <PawnShape number={workspace.number} />
            </g>
          );
        })}
      </svg>
    </section>
  );
}
