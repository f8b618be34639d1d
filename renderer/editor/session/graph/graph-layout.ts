import type { EntryKey } from '../../../../shared/format/kinds.ts';
import { annotationsOn } from '../../../../shared/graph/drawing/annotations.ts';
import { Board, type View } from '../../../../shared/graph/drawing/board.ts';
import { GroupedBoard } from '../../../../shared/graph/drawing/grouped-board.ts';
import { autoLayout, isOnSheet, logicKeys, type SheetName } from '../../../../shared/graph/layout/auto-layout.ts';
import { type GroupedLayout, layOutGroups, needsGroups } from '../../../../shared/graph/layout/grouped-layout.ts';
import { hull } from '../../../../shared/graph/layout/rect.ts';
import { pinKey, Sheet } from '../../../../shared/graph/layout/sheet.ts';
import { otherEnd } from '../../../../shared/graph/wires.ts';
import type { WorldGraph } from '../../../../shared/graph/world-graph.ts';
import { remember } from '../../../ui/remembered.ts';
import { RESTORED, type Selection } from '../../document/selection.ts';
import type { CheckedWorld } from '../../document/world.ts';
import { showPane } from '../../window/panes.ts';
import { allOf } from '../../window/store.ts';
import type { AroundTrail } from './around-trail.ts';
import type { Camera } from './camera.ts';
import { runElk } from './elk.ts';
import { type GraphView, ORIGIN, SMALL_WORLD } from './graph-view.ts';
import { returnTo, type Standpoint, standpointOf } from './standpoint.ts';

/** So many new nodes at once, as from a checkout, are better laid out afresh than fitted in one by one. */
const MANY_ARRIVALS = 40;

/** Choices that only follow the caret or the focus, or that have come back. They are no reason to give up the view. */
const PASSING = ['source', 'scene', 'script', RESTORED];
/** Choices of an entry for its own sake, which Logic answers with Around. */
const ASKING = ['outline', 'palette', 'link'];

/** Time for Around to be drawn, before the layout that lies under it takes the thread. */
const AROUND_FIRST_MS = 100;

type Standpoints = Partial<Record<View, Standpoint>>;

function sheetNameOf(view: View): SheetName {
  return view === 'logic' ? 'logic' : 'world';
}

/** Keeps a sheet of positions for each view, in step with the world. */
export class GraphLayout {
  private readonly sheets = new Map<SheetName, Sheet>();
  /** Where each view was left, until it is shown again. */
  private left: Standpoints = {};
  /** Those of Logic's sheet, if it has any. */
  private groups: GroupedLayout | undefined;
  private layouts = 0;
  /** What to bring into view once there is a board. */
  private awaited: { keys: readonly EntryKey[]; toRead: boolean } | undefined;

  constructor(
    private readonly world: CheckedWorld,
    private readonly selection: Selection,
    private readonly graph: WorldGraph,
    private readonly graphView: GraphView,
    private readonly camera: Camera,
    private readonly around: AroundTrail,
  ) {}

  /** Lays the current view out afresh, round the nodes that the author placed. */
  async layOut(): Promise<void> {
    const turn = ++this.layouts;
    const name = sheetNameOf(this.graphView.state.view);
    this.graphView.set({ layingOut: true });
    try {
      if (this.around.centre) await new Promise((resolve) => setTimeout(resolve, AROUND_FIRST_MS));
      const aspect = this.camera.paneAspect();
      const keys = name === 'logic' ? logicKeys(this.graph) : [];
      const groups = needsGroups(this.graph, keys, this.world.state.layout)
        ? await layOutGroups(this.graph, keys, aspect, runElk)
        : undefined;
      const ideal = groups?.rects ?? (await autoLayout(this.graph, name, aspect, runElk));
      if (turn !== this.layouts) return;
      if (name === 'logic') this.groups = groups;
      this.sheets.set(name, new Sheet(this.graph, name, ideal, this.world.state.layout));
      this.fitAndDraw();
      this.goBack();
      if (this.awaited) this.bringIntoView(this.awaited.keys, this.awaited.toRead);
    } finally {
      if (turn === this.layouts) this.graphView.set({ layingOut: false });
    }
  }

  showView(view: View): void {
    showPane('graph');
    this.turnTo(view);
  }

  /** Leaves a pane that lies over the graph where it is. */
  private turnTo(view: View, trail: EntryKey[] = []): void {
    const before = this.graphView.state.view;
    if (view === before) return;
    this.left = this.standpoints;
    this.awaited = undefined;
    remember('graph.view', view);
    this.graphView.set({ view, trail, chosenLine: null, chosenRegion: null });
    this.fitAndDraw();
    if (!this.sheets.has(sheetNameOf(view))) void this.layOut();
    else this.goBack();
  }

  /** Where the camera is in each view. Set it before the first layout. */
  get standpoints(): Standpoints {
    const { view, board } = this.graphView.state;
    return board ? { ...this.left, [view]: standpointOf(this.camera, board) } : this.left;
  }

  set standpoints(left: Standpoints) {
    this.left = left;
  }

  private goBack(): void {
    const { view, board } = this.graphView.state;
    const { [view]: standpoint, ...others } = this.left;
    this.left = others;
    if (board && standpoint) returnTo(this.camera, board, standpoint);
  }

  /** Lays out an entry's causes and effects, in Logic. */
  showAround(key: EntryKey): void {
    if (this.graphView.state.view === 'logic') this.around.moveOn(key);
    else this.turnTo('logic', [key]);
  }

  /** Folds or unfolds regions of the Map, or groups of Logic. */
  foldRegions(names: Iterable<string>, fold: boolean): void {
    if (this.graphView.state.view === 'logic') this.foldGroups([...names], fold);
    else this.foldOnMap(names, fold);
  }

  private foldOnMap(names: Iterable<string>, fold: boolean): void {
    const folded = new Set(this.graphView.state.folded);
    for (const name of names) {
      if (fold) folded.add(name);
      else folded.delete(name);
    }
    this.graphView.set({ folded, chosenRegion: null });
    this.showBoard();
  }

  /** An open group lies apart from its folded node, so the view goes with it. */
  private foldGroups(names: string[], fold: boolean): void {
    const others = this.graphView.state.openGroups.filter((name) => !names.includes(name));
    this.graphView.set({ openGroups: fold ? others : [...others, ...names], chosenRegion: null });
    this.showBoard();
    const { board } = this.graphView.state;
    const group = board instanceof GroupedBoard && names.length === 1 ? board.regions.get(names[0]!) : undefined;
    if (!(board instanceof GroupedBoard) || !group) {
      this.fitAndDraw();
      return;
    }
    if (fold) this.camera.showReadably(board.summary, board.rectOf(`region:${group.name}`)!);
    else
      this.camera.showReadably(
        board.groundOf(group).bounds,
        (group.quest && board.rectOf(group.quest)) ?? board.rectOf(group.rooms[0]!)!,
      );
    this.camera.chooseArea(true);
  }

  /** The view at hand, unless only the other has these entries. */
  private viewFor(keys: readonly EntryKey[]): View {
    const { view } = this.graphView.state;
    const other = view === 'map' ? 'logic' : 'map';
    const has = (each: View): boolean =>
      keys.some(
        (key) => this.sheets.get(sheetNameOf(each))?.rectOf(key) || isOnSheet(this.graph, sheetNameOf(each), key),
      );
    return !has(view) && has(other) ? other : view;
  }

  /** Brings entries into view, in the view that has them. One that is folded away in a group is shown by Around. */
  showEntries(keys: readonly EntryKey[]): void {
    const { centre } = this.around;
    const known = keys.filter((key) => this.graph.nodes.has(key));
    const isAround = (key: EntryKey): boolean =>
      key === centre || this.graph.wiresAt(key).some((wire) => otherEnd(wire, key) === centre);
    if (!known.length || (centre && known.some(isAround))) return;
    if (centre && this.groups && known.length === 1 && this.viewFor(known) === 'logic') {
      this.around.moveOn(known[0]!);
      return;
    }
    if (centre) this.graphView.set({ trail: [] });
    this.turnTo(this.viewFor(known));
    this.bringIntoView(known, true);
  }

  /** Only on the map, and only if it is out of view. */
  keepRoomInView(room: EntryKey): void {
    if (this.graphView.state.view === 'map') this.bringIntoView([room], false);
  }

  private bringIntoView(keys: readonly EntryKey[], toRead: boolean): void {
    const { board } = this.graphView.state;
    this.awaited = board ? undefined : { keys, toRead };
    const ids = keys.flatMap((key) => board?.nodeFor(key) ?? []);
    if (!board || ids.length === 0) return;
    if (toRead && board instanceof GroupedBoard && keys.length === 1 && ids[0] !== keys[0]) {
      this.around.moveOn(keys[0]!);
      return;
    }
    const hasDetail = ids.every((id) => board.isDetail(id));
    this.camera.bringIntoView(hull(ids.map((id) => board.rectOf(id)!)), toRead, hasDetail);
  }

  /** Keeps the graph in step with the world and the selection, until the function that it returns is called. */
  followWorld(): () => void {
    this.followEntries();
    return allOf(
      this.world.subscribe((world, before) => {
        if (world.entries !== before.entries || world.layout !== before.layout) this.followEntries();
        if (world.annotations !== before.annotations) this.showAnnotations();
      }),
      this.selection.subscribe(({ keys, origin }) => {
        if (keys.length) this.graphView.annotations.set({ chosen: null, typing: false });
        if (origin === ORIGIN) return;
        this.graphView.set({ chosenLine: null, chosenRegion: null });
        if (PASSING.includes(origin)) this.bringIntoView(keys, false);
        else this.showSelection();
      }),
    );
  }

  private showBoard(): void {
    const { view, folded, openGroups } = this.graphView.state;
    const sheet = this.sheets.get(sheetNameOf(view));
    const groups = view === 'logic' ? this.groups : undefined;
    const board =
      sheet &&
      (groups ? new GroupedBoard(this.graph, sheet, groups, openGroups) : new Board(this.graph, sheet, view, folded));
    this.graphView.set({ board: board ?? null });
    this.showAnnotations();
  }

  private showAnnotations(): void {
    const { board } = this.graphView.state;
    const shown = board ? annotationsOn(board, this.world.state.annotations) : new Map();
    this.graphView.setAnnotations({ shown });
  }

  private fitAndDraw(): void {
    this.showBoard();
    this.camera.open();
    this.camera.chooseArea(true);
  }

  private showSelection(): void {
    const { keys, origin } = this.selection.state;
    const isAsked = ASKING.includes(origin) && keys.length === 1 && this.graph.nodes.has(keys[0]!);
    if (isAsked && this.viewFor(keys) === 'logic') this.showAround(keys[0]!);
    else if (isAsked && this.around.centre) this.turnTo('map');
    if (!PASSING.includes(origin)) this.showEntries(keys);
  }

  private followEntries(): void {
    const { entries, layout } = this.world.state;
    const wasSmall = this.graphView.isSmallWorld();
    const wasEmpty = this.graph.nodes.size === 0;
    const wasStory = this.graph.isStory;
    const change = this.graph.update(entries);
    this.graphView.forgetLines(change.touched);
    this.around.follow(change);
    const unplaced = change.added.filter(({ key }) => !layout.has(pinKey('world', key))).length;
    if (unplaced > MANY_ARRIVALS || (wasEmpty && unplaced > 1) || wasStory !== this.graph.isStory) {
      this.sheets.clear();
      this.showBoard();
    }
    const moved = [...this.sheets.values()].filter((sheet) => sheet.update(change, layout)).length > 0;
    if (moved || change.rewired) this.showBoard();
    this.graphView.set((state) => ({
      edition: state.edition + 1,
      chosenLine: this.graphView.chosenLine() ? state.chosenLine : null,
    }));
    if (wasSmall !== this.graphView.isSmallWorld()) this.camera.chooseArea(true);
    if (!this.graphView.state.board) void this.layOut().then(() => wasEmpty && this.showSelection());
    else if (!wasEmpty) this.showArrivals(change.added.map(({ key }) => key));
  }

  private showArrivals(keys: EntryKey[]): void {
    if (!keys.length) return;
    if (this.graph.nodes.size <= SMALL_WORLD) this.showEntries(keys);
    else if (this.graphView.isSmallWorld()) this.bringIntoView(keys, false);
  }
}
