import type { Point } from '../../edits/edit.ts';
import { grown, type Rect } from '../layout/rect.ts';
import { Space } from '../layout/space.ts';
import { isLocked, type Line, lineTag } from '../wiring/lines.ts';
import type { WorldGraph } from '../world-graph.ts';
import type { Board } from './board.ts';
import { type Curve, pointOn } from './curves.ts';
import { nameRectOf } from './floor-plates.ts';

/** The words on a line, as they are drawn. */
export interface Tag {
  text: string;
  locked: boolean;
  rect: Rect;
}

export type TagWidth = (text: string, locked: boolean) => number;

const HEIGHT = 18;
/** In letters: the most that a tag shows, then what it is cut to where that has no room. */
const LENGTHS = [24, 16, 11, 8, 5];
/** What a tag keeps free beside a node, best first. Logic's nodes have ports there, and a tag so near reads as theirs. */
const MARGINS = { map: [0], logic: [16, 6, 0] };
const SLIDES = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.12, 0.88];

function tagAt({ x, y }: Point, whole: string, locked: boolean, most: number, widthOf: TagWidth): Tag {
  const letters = [...whole];
  const text =
    letters.length > most
      ? `${letters
          .slice(0, most - 1)
          .join('')
          .trimEnd()}…`
      : whole;
  const width = widthOf(text, locked);
  return { text, locked, rect: { x: x - width / 2, y: y - HEIGHT / 2, width, height: HEIGHT } };
}

/** A line's tag at its middle, whatever else is there. */
export function plainTag(board: Board, line: Line, { middle }: Curve, widthOf: TagWidth): Tag | undefined {
  const { graph } = board;
  // One line stands for all of a folded group's, and the words of one would not fit the others.
  if (board.view === 'logic' && [line.from, line.to].some(({ key }) => board.nodeFor(key) !== key)) return undefined;
  const whole = lineTag(graph, line);
  const locked = line.wires.some((wire) => isLocked(graph, wire));
  return whole ? tagAt(middle, whole, locked, LENGTHS[0]!, widthOf) : undefined;
}

/** From afar, all that a line says is that it is locked. */
export function lockTag(graph: WorldGraph, { wires }: Line, { middle }: Curve): Tag | undefined {
  return wires.some((wire) => isLocked(graph, wire)) ? tagAt(middle, '', true, 0, () => 23) : undefined;
}

/** Where a tag may go, best first. A lock stays near the middle, where its wires end. */
function spotsOn({ middle, stretch }: Curve, locked: boolean): Point[] {
  const along = [middle, ...(stretch ? SLIDES.slice(0, locked ? 5 : undefined).map((t) => pointOn(stretch, t)) : [])];
  const beside = [-0.5, 0.5, -1, 1].flatMap((rows) => along.map(({ x, y }) => ({ x, y: y + rows * (HEIGHT + 1) })));
  return [...along, ...beside];
}

/**
 * The tags by their lines' ids, clear of the nodes, the floors' names and each other: slid along the line, or else cut shorter.
 * Exits choose first, and short lines, with less room, before long ones.
 * A tag with no room at all stays in the middle, cut short.
 */
export function placeTags(board: Board, lines: [Line, Curve][], widthOf: TagWidth): Map<string, Tag> {
  const wanted = lines.flatMap(([line, curve]) => {
    const tag = plainTag(board, line, curve, widthOf);
    const length = Math.hypot(curve.end.x - curve.start.x, curve.end.y - curve.start.y);
    return tag ? [{ line, curve, tag, length, isExit: line.sort === 'exit' }] : [];
  });
  wanted.sort((a, b) => +b.isExit - +a.isExit || a.length - b.length || (a.line.id < b.line.id ? -1 : 1));
  const taken = new Space<string>();
  for (const [i, plate] of board.floors.entries()) taken.set(`floor ${i}`, nameRectOf(plate));
  const margins = MARGINS[board.view];
  const isFree = ({ rect }: Tag, margin: number): boolean =>
    taken.isFree(rect, 0) && board.within(grown(rect, margin, 0)).length === 0;
  const tags = new Map<string, Tag>();
  for (const { line, curve, tag } of wanted) {
    const cut = (spot: Point, most: number): Tag => tagAt(spot, tag.text, tag.locked, most, widthOf);
    const elsewhere = (): Tag => {
      const spots = spotsOn(curve, tag.locked);
      for (const most of LENGTHS) {
        for (const margin of margins) {
          const spot = spots.find((each) => isFree(cut(each, most), margin));
          if (spot) return cut(spot, most);
        }
      }
      return cut(curve.middle, LENGTHS.at(-1)!);
    };
    const placed = isFree(tag, margins[0]!) ? tag : elsewhere();
    taken.set(line.id, placed.rect);
    tags.set(line.id, placed);
  }
  return tags;
}
