import type { Viewport } from '@xyflow/react';
import type { EntryKey } from '../../../../shared/format/kinds.ts';
import { annotationsOn } from '../../../../shared/graph/drawing/annotations.ts';
import { Board, type View } from '../../../../shared/graph/drawing/board.ts';
import { autoLayout, isOnSheet, type SheetName } from '../../../../shared/graph/layout/auto-layout.ts';
import { hull } from '../../../../shared/graph/layout/rect.ts';
import { pinKey, Sheet } from '../../../../shared/graph/layout/sheet.ts';
import type { WorldGraph } from '../../../../shared/graph/world-graph.ts';
import { remember } from '../../../ui/remembered.ts';
import type { Selection } from '../../document/selection.ts';
import type { CheckedWorld } from '../../document/world.ts';
import { showPane } from '../../window/panes.ts';
import { allOf } from '../../window/store.ts';
import type { Camera } from './camera.ts';
import { runElk } from './elk.ts';
import { type GraphView, ORIGIN, SMALL_WORLD } from './graph-view.ts';

/** So many new nodes at once, as from a checkout, are better laid out afresh than fitted in one by one. */
const MANY_ARRIVALS = 40;

/** Choices that only follow the caret or the focus. They are no reason to give up the view. */
const PASSING = ['source', 'scene'];

function sheetNameOf(view: View): SheetName {
  return view === 'logic' ? 'logic' : 'world';
}

/** Keeps a sheet of positions for each view, in step with the world. */
export class GraphLayout {
  private readonly sheets = new Map<SheetName, Sheet>();
  private readonly viewports = new Map<View, Viewport>();
  private layouts = 0;
  /** What to bring into view once there is a board. */
  private awaited: { keys: readonly EntryKey[]; toRead: boolean } | undefined;

  constructor(
    private readonly world: CheckedWorld,
    private readonly selection: Selection,
    private readonly graph: WorldGraph,
    private readonly graphView: GraphView,
    private readonly camera: Camera,
  ) {}

  /** Lays the current view out afresh, round the nodes that the author placed. */
  async layOut(): Promise<void> {
    const turn = ++this.layouts;
    const name = sheetNameOf(this.graphView.state.view);
    this.graphView.set({ layingOut: true });
    try {
      const ideal = await autoLayout(this.graph, name, this.camera.paneAspect(), runElk);
      if (turn !== this.layouts) return;
      this.sheets.set(name, new Sheet(this.graph, name, ideal, this.world.state.layout));
      this.fitAndDraw();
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
  private turnTo(view: View): void {
    const before = this.graphView.state.view;
    if (view === before) return;
    if (this.camera.isFitted()) this.viewports.delete(before);
    else this.viewports.set(before, this.camera.currentViewport());
    this.awaited = undefined;
    remember('graph.view', view);
    this.graphView.set({ view, chosenLine: null, chosenRegion: null });
    this.fitAndDraw();
    const viewport = this.viewports.get(view);
    if (!this.sheets.has(sheetNameOf(view))) void this.layOut();
    else if (viewport) this.camera.moveTo(viewport);
  }

  foldRegions(names: Iterable<string>, fold: boolean): void {
    const folded = new Set(this.graphView.state.folded);
    for (const name of names) {
      if (fold) folded.add(name);
      else folded.delete(name);
    }
    this.graphView.set({ folded, chosenRegion: null });
    this.showBoard();
  }

  /** Brings entries into view, in the other view if only that has them. */
  showEntries(keys: readonly EntryKey[], { toRead = true } = {}): void {
    const { view } = this.graphView.state;
    const other = view === 'map' ? 'logic' : 'map';
    const has = (each: View): boolean =>
      keys.some(
        (key) => this.sheets.get(sheetNameOf(each))?.rectOf(key) || isOnSheet(this.graph, sheetNameOf(each), key),
      );
    if (!has(view) && has(other)) this.turnTo(other);
    this.bringIntoView(keys, toRead);
  }

  private bringIntoView(keys: readonly EntryKey[], toRead: boolean): void {
    const { board } = this.graphView.state;
    this.awaited = board ? undefined : { keys, toRead };
    const ids = keys.flatMap((key) => board?.nodeFor(key) ?? []);
    if (!board || ids.length === 0) return;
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
        else this.showEntries(keys);
      }),
    );
  }

  private showBoard(): void {
    const { view, folded } = this.graphView.state;
    const sheet = this.sheets.get(sheetNameOf(view));
    this.graphView.set({ board: sheet ? new Board(this.graph, sheet, view, folded) : null });
    this.showAnnotations();
  }

  private showAnnotations(): void {
    const { board } = this.graphView.state;
    const shown = board ? annotationsOn(board, this.world.state.annotations) : new Map();
    this.graphView.annotations.set(({ chosen }) =>
      chosen && !shown.has(chosen) ? { shown, chosen: null, typing: false } : { shown },
    );
  }

  private fitAndDraw(): void {
    this.showBoard();
    this.camera.open();
    this.camera.chooseArea(true);
  }

  /** Catches up with a choice that was made while there was nothing to show it on. */
  private showSelection(): void {
    const { keys, origin } = this.selection.state;
    if (!PASSING.includes(origin)) this.showEntries(keys);
  }

  private followEntries(): void {
    const { entries, layout } = this.world.state;
    const wasSmall = this.graphView.isSmallWorld();
    const wasEmpty = this.graph.nodes.size === 0;
    const wasStory = this.graph.isStory;
    const change = this.graph.update(entries);
    this.graphView.forgetLines(change.touched);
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
