import type { Point } from '../../edits/edit.ts';
import { type EntryKey, splitKey } from '../../format/kinds.ts';
import { type Storey, storeysOf } from '../layout/floors.ts';
import { regionOf } from '../layout/map-layout.ts';
import { ROOM } from '../layout/node-size.ts';
import { centreOf, grown, hull, overlap, type Rect } from '../layout/rect.ts';
import type { Sheet } from '../layout/sheet.ts';
import { Space } from '../layout/space.ts';
import { hubsOf } from '../layout/story-layout.ts';
import { isCausal, isOnMap, isThing, type Wire } from '../wires.ts';
import type { Line } from '../wiring/lines.ts';
import type { WorldGraph } from '../world-graph.ts';
import { doorRect, doorSeats, isSameExit } from './doors.ts';
import { type FloorPlate, floorPlates } from './floor-plates.ts';
import { groundOf, type Region, type RegionGround, regionsOf } from './regions.ts';

export type View = 'map' | 'logic';
/** A folded region is a node too. */
export type NodeId = EntryKey | `region:${string}`;

export function isEntryKey(id: NodeId): id is EntryKey {
  return !id.startsWith('region:');
}

/** What one view shows of a sheet, and where. A new board is made whenever a node moves or a wire changes. */
export class Board {
  private knownRegions: Map<string, Region> | undefined;
  private knownStoreys: Map<EntryKey, Storey> | undefined;
  private knownHubs: Map<EntryKey, number> | undefined;
  private knownFloors: FloorPlate[] | undefined;
  private knownBounds: Rect | undefined;
  private readonly grounds = new Map<Region, RegionGround>();
  private readonly folds = new Map<NodeId, Rect>();
  /** The doors that sit on their exits' lines, and not where the sheet has them. */
  readonly doors: ReadonlyMap<NodeId, Line> = new Map();
  private readonly doorRects = new Space<EntryKey>();

  constructor(
    readonly graph: WorldGraph,
    readonly sheet: Sheet,
    readonly view: View,
    readonly folded: ReadonlySet<string>,
  ) {
    for (const name of folded) {
      const region = this.regions.get(name);
      if (region) this.folds.set(`region:${name}`, this.foldedRect(region));
    }
    if (view === 'logic' || graph.doorways.size === 0) return;
    const seats = doorSeats(graph, (room) => this.nodeFor(room) === room);
    const obstaclesIn = (area: Rect): Rect[] =>
      this.within(area).flatMap((id) => (seats.has(id as EntryKey) ? [] : this.rectOf(id)!));
    for (const [door, line] of seats)
      this.doorRects.set(
        door,
        doorRect(line, (room) => sheet.rectOf(room)!, obstaclesIn),
      );
    this.doors = seats;
  }

  get regions(): Map<string, Region> {
    this.knownRegions ??= this.view === 'logic' ? new Map() : regionsOf(this.graph);
    return this.knownRegions;
  }

  get storeys(): ReadonlyMap<EntryKey, Storey> {
    this.knownStoreys ??= this.view === 'logic' ? new Map() : storeysOf(this.graph);
    return this.knownStoreys;
  }

  get floors(): FloorPlate[] {
    this.knownFloors ??= floorPlates(this.graph, this.sheet, this.storeys, (room) => this.nodeFor(room) === room);
    return this.knownFloors;
  }

  /** On a story's Map, the scenes that very many lead to. */
  get hubs(): ReadonlyMap<EntryKey, number> {
    this.knownHubs ??= this.view === 'map' && this.graph.isStory ? hubsOf(this.graph) : new Map();
    return this.knownHubs;
  }

  /** Where the view opens if it can't be read whole: at the start, or in Logic at the first ending, which the rest leads to. */
  get home(): Rect {
    const key = (this.view === 'logic' && this.graph.endings[0]) || this.graph.start;
    const id = (key && this.nodeFor(key)) ?? this.all()[0];
    return id ? this.rectOf(id)! : this.bounds;
  }

  get bounds(): Rect {
    this.knownBounds ??= hull([
      ...this.all().map((id) => this.rectOf(id)!),
      ...this.openRegions().map((region) => this.groundOf(region).bounds),
      ...this.floors.map(({ rect }) => grown(rect, 0, 12)),
    ]);
    return this.knownBounds;
  }

  get isEmpty(): boolean {
    return this.all().length === 0;
  }

  /** Whether this view has no more nodes than that, with its regions open. */
  holdsAtMost(most: number): boolean {
    return this.sheet.space.rects.size <= most;
  }

  openRegions(): Region[] {
    return [...this.regions.values()].filter(({ name }) => !this.folded.has(name));
  }

  groundOf(region: Region): RegionGround {
    if (!this.grounds.has(region)) this.grounds.set(region, groundOf(this.graph, this.sheet, region, this.storeys));
    return this.grounds.get(region)!;
  }

  /** The region of a room, or of the room that a thing starts in. */
  regionAround(key: EntryKey, depth = 0): string | undefined {
    const entry = this.graph.nodes.get(key);
    if (!entry || entry.kind === 'room') return entry && regionOf(entry);
    if (this.doors.has(key)) return undefined;
    const [home] = [...this.graph.placementsOf(key), ...this.graph.doorwaysOf(key)];
    const holder = depth < 2 && isOnMap(entry.kind) ? home?.owner : undefined;
    return holder && this.regionAround(holder, depth + 1);
  }

  /** The node that shows an entry: its own, or its folded region's. Undefined if this view leaves it out. */
  nodeFor(key: EntryKey): NodeId | undefined {
    if (!this.graph.nodes.has(key) || !this.sheet.rectOf(key)) return undefined;
    const region = this.folds.size ? this.regionAround(key) : undefined;
    return region !== undefined && this.folded.has(region) ? `region:${region}` : key;
  }

  rectOf(id: NodeId): Rect | undefined {
    return isEntryKey(id) ? (this.doorRects.rects.get(id) ?? this.sheet.rectOf(id)) : this.folds.get(id);
  }

  shows(drawn: Wire | Line): boolean {
    const wire = 'wires' in drawn ? drawn.wires[0]! : drawn;
    if (wire.via === 'door' && this.doors.get(wire.named)?.wires.some((exit) => isSameExit(exit, wire))) return false;
    if (this.view === 'map' && this.graph.isStory && wire.sort === 'effect')
      return wire.from.startsWith('scene:') && !this.isDetail(wire.to);
    const isGeography = !isCausal(wire) && wire.sort !== 'wording';
    return isGeography === (this.view === 'map');
  }

  /** On the Map, things are left out when it is seen from afar. */
  isDetail(id: NodeId): boolean {
    return this.view === 'map' && isEntryKey(id) && isThing(splitKey(id).kind);
  }

  /** Whether it is drawn only while an end is selected. */
  isQuiet({ sort, to }: Wire | Line): boolean {
    return sort === 'wording' || this.hubs.has(typeof to === 'string' ? to : to.key);
  }

  all(): NodeId[] {
    return [...[...this.sheet.space.rects.keys()].filter((key) => this.nodeFor(key) === key), ...this.folds.keys()];
  }

  within(area: Rect): NodeId[] {
    const folds = [...this.folds].filter(([, rect]) => overlap(rect, area)).map(([id]) => id);
    const placed = [...this.sheet.space.within(area)].filter((key) => !this.doors.has(key));
    return [...[...placed, ...this.doorRects.within(area)].filter((key) => this.nodeFor(key) === key), ...folds];
  }

  /** The node that an arrow key leads to: near, and better straight ahead than off to the side. */
  nextTowards(from: Rect, way: Point, among = this.all()): NodeId | undefined {
    const origin = centreOf(from);
    let [best, least]: [NodeId | undefined, number] = [undefined, Infinity];
    for (const id of among) {
      const { x, y } = centreOf(this.rectOf(id)!);
      const ahead = (x - origin.x) * way.x + (y - origin.y) * way.y;
      const cost = ahead + 2 * Math.abs((x - origin.x) * way.y + (y - origin.y) * way.x);
      if (ahead > 4 && cost < least) [best, least] = [id, cost];
    }
    return best;
  }

  /** In the place of its most central room, which nothing else can be using. */
  private foldedRect({ rooms }: Region): Rect {
    const rects = rooms.flatMap((room) => this.sheet.rectOf(room) ?? []);
    const middle = centreOf(hull(rects));
    const distance = (rect: Rect): number => Math.hypot(centreOf(rect).x - middle.x, centreOf(rect).y - middle.y);
    return rects.sort((a, b) => distance(a) - distance(b))[0] ?? { ...middle, ...ROOM };
  }
}
