// From afar a graph is read by its districts: its regions, cut up or gathered until each has room for a name.

import { groupedBy } from '../../common/plain-data.ts';
import type { Point } from '../../edits/edit.ts';
import { floorName } from '../layout/floors.ts';
import { clamped, type Type, widthOfText } from '../layout/lettering.ts';
import { centreOf, grown, hull, type Rect } from '../layout/rect.ts';
import { Space } from '../layout/space.ts';
import { type Board, isEntryKey, type NodeId } from './board.ts';
import { GroupedBoard } from './grouped-board.ts';

export interface District {
  name: string;
  /** The index of its region, which picks its tint. */
  tint: number | undefined;
  tiles: Rect[];
  bounds: Rect;
  /** How many places it has. */
  size: number;
}

/** On the screen, as in overview.module.css. */
const NAME: Type = { size: 12 };
const LABEL = { height: 20, padding: 14, widest: 190 };
/** In pixels: the least width of a piece of something larger, and the most that one name stands for. */
const PIECE = 170;
const VAST = { width: 640, height: 440 };

function shortened(name: string): string {
  return clamped(name, NAME, LABEL.widest, 1)[0]!;
}

/** The start, or else the place that most ways meet at, nearest the middle. */
function landmarkOf(board: Board, ids: NodeId[], middle: Point): string {
  const { graph } = board;
  const claim = (id: NodeId): number => {
    const { x, y } = centreOf(board.rectOf(id)!);
    const fame =
      id === graph.start ? 1e3 : isEntryKey(id) ? graph.wiresIn(id).filter(({ from }) => from === id).length : 0;
    return fame - Math.hypot(x - middle.x, y - middle.y) / 1e6;
  };
  const claims = ids.map(claim);
  const best = ids[claims.indexOf(claims.reduce((a, b) => Math.max(a, b)))]!;
  return isEntryKey(best) ? graph.nodes.get(best)!.name : best.slice('region:'.length);
}

/** @param scale Screen pixels to a unit of the board. */
export function districtsOf(board: Board, scale: number): District[] {
  // In steps, so that districts stay as they are while the zoom changes a little.
  const side = 2 ** (Math.ceil(2 * Math.log2(PIECE / scale)) / 2);
  const cellOf = (rect: Rect): string => {
    const { x, y } = centreOf(rect);
    return `${Math.floor((x - board.bounds.x) / side)} ${Math.floor((y - board.bounds.y) / (side * 0.6))}`;
  };
  const levelOf = (id: NodeId): number => (isEntryKey(id) && board.storeys.get(id)?.level) || 0;
  const cutUp = (
    ids: NodeId[],
    tint: number | undefined,
    nameOf: (landmark: string, level: number) => string,
  ): District[] =>
    [...groupedBy(ids, (id) => `${cellOf(board.rectOf(id)!)} ${levelOf(id)}`).values()].map((piece) => {
      const bounds = grown(hull(piece.map((id) => board.rectOf(id)!)), 20);
      const name = nameOf(landmarkOf(board, piece, centreOf(bounds)), levelOf(piece[0]!));
      return { name, tint, tiles: [bounds], bounds, size: piece.length };
    });

  const districts = [...board.regions.values()].flatMap((region): District[] => {
    const { name, index: tint, rooms } = region;
    const fold = board.rectOf(`region:${name}`);
    if (fold) return [{ name, tint, tiles: [fold], bounds: fold, size: rooms.length }];
    const ground = board.groundOf(region);
    const parts = ground.parts ?? [ground];
    if (parts.some(({ bounds }) => bounds.width * scale > VAST.width || bounds.height * scale > VAST.height))
      return cutUp(
        rooms.filter((room) => board.nodeFor(room) === room),
        tint,
        (landmark) => `${name}: ${landmark}`,
      );
    return parts.map(({ tiles, bounds }) => ({ name, tint, tiles, bounds, size: rooms.length / parts.length }));
  });
  const loose = board
    .all()
    .filter((id) => isEntryKey(id) && !board.isDetail(id) && board.regionAround(id) === undefined);
  const pieces =
    board instanceof GroupedBoard
      ? summaryOf(board, loose)
      : cutUp(loose, undefined, (landmark, level) =>
          level ? `${floorName(level)}: ${landmark}` : `Around ${landmark}`,
        );

  const hasRoom = ({ name, bounds }: District): boolean =>
    // Logic's folded groups stand in a column, with free room beside it.
    (board.view === 'logic' && bounds.height * scale > 0.8 * LABEL.height) ||
    bounds.width * bounds.height * scale ** 2 >
      1.5 * LABEL.height * (widthOfText(shortened(name), NAME) + LABEL.padding);
  const gathered = [
    ...groupedBy(
      districts.filter((each) => !hasRoom(each)),
      ({ bounds }) => cellOf(bounds),
    ).values(),
  ];
  return [
    ...districts.filter(hasRoom),
    ...gathered.flatMap((group) => (group.length > 2 ? joined(group) : group)),
    ...pieces,
  ];
}

/** What a large Logic has outside its groups. */
function summaryOf(board: Board, ids: NodeId[]): District[] {
  return [...groupedBy(ids, (id) => (id.startsWith('ending:') ? 'Endings' : 'Last steps'))].map(([name, own]) => {
    const bounds = grown(hull(own.map((id) => board.rectOf(id)!)), 20);
    return { name, tint: undefined, tiles: [bounds], bounds, size: own.length };
  });
}

function joined(group: District[]): District[] {
  const { name, tint } = group.reduce((most, each) => (each.size > most.size ? each : most));
  const others = new Set(group.map((each) => each.name)).size - 1;
  const bounds = hull(group.map((each) => each.bounds));
  const size = group.reduce((sum, each) => sum + each.size, 0);
  return [{ name: others ? `${name} and ${others} more` : name, tint, tiles: [bounds], bounds, size }];
}

export interface OverviewLabel {
  /** A district's name is centred on its point. The others stand on theirs, and run to the right. */
  sort: 'district' | 'region' | 'floor';
  text: string;
  at: Point;
  tint?: number;
}

/**
 * Names that cover no other. A district's is in its middle, or a little above or below, and the larger district chooses first.
 * @param districts Undefined where the places have their own names, and regions are named at their corners.
 */
export function overviewLabels(board: Board, districts: District[] | undefined, scale: number): OverviewLabel[] {
  const taken = new Space<number>();
  const labels: OverviewLabel[] = [];
  const put = ({ text: name, at: { x, y }, ...rest }: OverviewLabel, shifts: number[]): void => {
    const text = shortened(name);
    const width = widthOfText(text, NAME) + LABEL.padding;
    for (const shift of shifts) {
      const box =
        rest.sort === 'district'
          ? { x: x * scale - width / 2, y: y * scale + shift - LABEL.height / 2, width, height: LABEL.height }
          : { x: x * scale, y: y * scale + shift - NAME.size, width, height: NAME.size };
      if (!taken.isFree(box, 1)) continue;
      taken.set(labels.length, box);
      labels.push({ ...rest, text, at: { x, y: y + shift / scale } });
      return;
    }
  };
  for (const { name, tint, tiles, bounds } of districts?.toSorted((a, b) => b.size - a.size) ?? []) {
    const middle = centreOf(bounds);
    // A region that bends round another has its middle in that one.
    const away = (tile: Rect): number => Math.hypot(centreOf(tile).x - middle.x, centreOf(tile).y - middle.y);
    const at = centreOf(tiles.reduce((best, tile) => (away(tile) < away(best) ? tile : best)));
    put({ sort: 'district', text: name, tint, at }, [0, -11, 11, -22, 22]);
  }
  for (const region of districts ? [] : board.openRegions()) {
    const ground = board.groundOf(region);
    for (const { label } of ground.parts ?? [ground])
      put({ sort: 'region', text: region.name, tint: region.index, at: { x: label.x, y: label.y + 20 } }, [0]);
  }
  for (const { name, rect } of board.floors)
    if (!districts || rect.height * scale > 16)
      put({ sort: 'floor', text: name, at: { x: rect.x + 18, y: rect.y } }, [5, -2, -9]);
  return labels;
}
