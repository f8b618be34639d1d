import type { EntryKey } from '../../format/kinds.ts';
import type { GroupedLayout, PlacedGroup } from '../layout/grouped-layout.ts';
import { grown, hull, overlap, type Rect } from '../layout/rect.ts';
import type { Sheet } from '../layout/sheet.ts';
import { Space } from '../layout/space.ts';
import { endsOf, type Wire } from '../wires.ts';
import type { Line } from '../wiring/lines.ts';
import type { WorldGraph } from '../world-graph.ts';
import { Board, isEntryKey, type NodeId } from './board.ts';
import type { Region, RegionGround } from './regions.ts';

/** How far from its group's frame a node may lie and still be on its ground. */
const REACH = 80;

/**
 * A large world's Logic. Its groups are its regions, and fold as those of the map do.
 * A node stays in its group until Logic is laid out afresh, and a new one joins the group that it lies in.
 */
export class GroupedBoard extends Board {
  private readonly groups = new Map<string, PlacedGroup & Region>();
  private readonly homes = new Map<EntryKey, string>();
  private readonly cards = new Space<NodeId>();
  private shown: NodeId[] | undefined;
  override readonly folded: ReadonlySet<string>;

  constructor(graph: WorldGraph, sheet: Sheet, layout: GroupedLayout, open: readonly string[]) {
    super(graph, sheet, 'logic', new Set());
    for (const [index, group] of layout.groups.entries()) {
      const { name, members, frame } = group;
      const arrivals = [...sheet.space.within(grown(frame, REACH))].filter(
        (key) => !layout.rects.has(key) && !this.homes.has(key) && !key.startsWith('ending:'),
      );
      const rooms = [...members.filter((key) => sheet.rectOf(key)), ...arrivals];
      for (const key of rooms) this.homes.set(key, name);
      if (rooms.length) this.groups.set(name, { ...group, index, rooms });
    }
    this.folded = new Set([...this.groups.keys()].filter((name) => !open.includes(name)));
    for (const name of this.folded) this.cards.set(`region:${name}`, this.freeRect(this.groups.get(name)!.card));
  }

  override get regions(): Map<string, PlacedGroup & Region> {
    return this.groups;
  }

  /** Round the folded groups, the last steps and the endings. */
  get summary(): Rect {
    return hull(this.all().flatMap((id) => (isEntryKey(id) && this.homes.has(id) ? [] : this.rectOf(id)!)));
  }

  override holdsAtMost(most: number): boolean {
    return this.all().length <= most;
  }

  override groundOf({ name, rooms }: Region): RegionGround {
    const { frame } = this.groups.get(name)!;
    const near = rooms
      .flatMap((key) => this.sheet.rectOf(key) ?? [])
      .filter((rect) => overlap(rect, grown(frame, REACH)));
    const { x, y, width, height } = hull([frame, ...near]);
    const bounds = { x: x - 20, y: y - 48, width: Math.max(width + 40, 260), height: height + 72 };
    return { tiles: [bounds], bounds, label: { x: bounds.x + 6, y: bounds.y + 6 } };
  }

  override regionAround(key: EntryKey): string | undefined {
    return this.homes.get(key);
  }

  override nodeFor(key: EntryKey): NodeId | undefined {
    if (!this.graph.nodes.has(key) || !this.sheet.rectOf(key)) return undefined;
    const name = this.homes.get(key);
    return name !== undefined && this.folded.has(name) ? `region:${name}` : key;
  }

  override rectOf(id: NodeId): Rect | undefined {
    return isEntryKey(id) ? this.sheet.rectOf(id) : this.cards.rects.get(id);
  }

  /** The summary is read towards the endings. Nearly every group also tests what the others set, which would hide that. */
  override isQuiet(drawn: Wire | Line): boolean {
    const { from, to } = 'wires' in drawn ? drawn : endsOf(drawn);
    const isInSummary = (key: EntryKey): boolean => !this.homes.has(key) || this.folded.has(this.homes.get(key)!);
    return super.isQuiet(drawn) || (this.homes.has(to.key) && isInSummary(to.key) && isInSummary(from.key));
  }

  override all(): NodeId[] {
    this.shown ??= [...this.sheet.space.rects.keys()].filter((key) => this.nodeFor(key) === key);
    return [...this.shown, ...this.cards.rects.keys()];
  }

  override within(area: Rect): NodeId[] {
    return [
      ...[...this.sheet.space.within(area)].filter((key) => this.nodeFor(key) === key),
      ...this.cards.within(area),
    ];
  }

  /** A card gives way to a node that was put in its place. */
  private freeRect(card: Rect): Rect {
    let rect = card;
    while (!this.sheet.space.isFree(rect, 6) || !this.cards.isFree(rect, 6))
      rect = { ...rect, x: rect.x - card.width - 32 };
    return rect;
  }
}
