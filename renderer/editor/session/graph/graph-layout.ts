import type { Viewport } from '@xyflow/react';
import { type EntryKey, splitKey } from '../../../../shared/format/kinds.ts';
import { Board, type View } from '../../../../shared/graph/drawing/board.ts';
import { autoLayout, type SheetName } from '../../../../shared/graph/layout/auto-layout.ts';
import { hull } from '../../../../shared/graph/layout/rect.ts';
import { pinKey, Sheet } from '../../../../shared/graph/layout/sheet.ts';
import { isOnMap } from '../../../../shared/graph/wires.ts';
import { remember } from '../../../ui/remembered.ts';
import { useSelection } from '../../document/selection.ts';
import { useWorld } from '../../document/world.ts';
import { showPane } from '../../window/panes.ts';
import { bringIntoView, chooseArea, currentViewport, fitAll, isFitted, moveCamera, paneAspect } from './camera.ts';
import { runElk } from './elk.ts';
import { chosenLine, forgetLines, graph, isSmallWorld, ORIGIN, SMALL_WORLD, useGraph } from './graph-view.ts';

/** So many new nodes at once, as from a checkout, are better laid out afresh than fitted in one by one. */
const MANY_ARRIVALS = 40;

/** With more nodes than this beside the map, no name can be read while all are in view. */
const MUCH_LOGIC = 40;

const sheets = new Map<SheetName, Sheet>();
const viewports = new Map<View, Viewport>();
let layouts = 0;

function sheetNameOf(view: View): SheetName {
  return view === 'logic' ? 'logic' : 'world';
}

function showBoard(): void {
  const { view, folded, logicFolded } = useGraph.getState();
  const sheet = sheets.get(sheetNameOf(view));
  const shown = view === 'all' && logicFolded ? 'map' : view;
  useGraph.setState({ board: sheet ? new Board(graph, sheet, shown, folded) : null });
}

function fitAndDraw(): void {
  showBoard();
  fitAll();
  chooseArea(true);
}

/** Lays the current view out afresh, round the nodes that the author placed. */
export async function layOut(): Promise<void> {
  const turn = ++layouts;
  const name = sheetNameOf(useGraph.getState().view);
  useGraph.setState({ layingOut: true });
  try {
    const ideal = await autoLayout(graph, name, paneAspect(), runElk);
    if (turn !== layouts) return;
    sheets.set(name, new Sheet(graph, name, ideal, useWorld.getState().layout));
    fitAndDraw();
  } finally {
    if (turn === layouts) useGraph.setState({ layingOut: false });
  }
}

export function showView(view: View): void {
  showPane('graph');
  const before = useGraph.getState().view;
  if (view === before) return;
  if (isFitted()) viewports.delete(before);
  else viewports.set(before, currentViewport());
  remember('graph.view', view);
  useGraph.setState({ view, chosenLine: null, chosenRegion: null });
  fitAndDraw();
  const viewport = viewports.get(view);
  if (!sheets.has(sheetNameOf(view))) void layOut();
  else if (viewport) moveCamera(viewport);
}

export function foldRegions(names: Iterable<string>, fold: boolean): void {
  const folded = new Set(useGraph.getState().folded);
  for (const name of names) {
    if (fold) folded.add(name);
    else folded.delete(name);
  }
  useGraph.setState({ folded, chosenRegion: null });
  showBoard();
}

export function unfoldLogic(): void {
  useGraph.setState({ logicFolded: false });
  fitAndDraw();
}

export function showEntries(keys: readonly EntryKey[], { toRead = true } = {}): void {
  const { view, logicFolded } = useGraph.getState();
  const isLogic = (key: EntryKey): boolean => graph.nodes.has(key) && !isOnMap(splitKey(key).kind);
  if (toRead && view === 'all' && logicFolded && keys.some(isLogic)) unfoldLogic();
  const { board } = useGraph.getState();
  const rects = keys.flatMap((key) => {
    const id = board?.nodeFor(key);
    return (id && board?.rectOf(id)) ?? [];
  });
  if (rects.length) bringIntoView(hull(rects), toRead);
}

/** Whether no name could be read with the map and all of the logic in view. */
function hasMuchLogic(): boolean {
  const logic = [...graph.nodes.values()].filter(({ kind }) => !isOnMap(kind)).length;
  // A large map opens as a picture, which loses nothing by the logic unless that dwarfs it.
  const most = graph.nodes.size - logic <= SMALL_WORLD ? MUCH_LOGIC : graph.nodes.size / 2;
  return logic > most;
}

/** Catches up with a choice that was made while there was nothing to show it on. */
function showSelection(): void {
  const { keys, origin } = useSelection.getState();
  if (origin !== 'source') showEntries(keys);
}

function followEntries(): void {
  const { entries, layout } = useWorld.getState();
  const wasSmall = isSmallWorld();
  const wasEmpty = graph.nodes.size === 0;
  const change = graph.update(entries);
  forgetLines(change.touched);
  if (wasEmpty) useGraph.setState({ logicFolded: hasMuchLogic() });
  const unplaced = change.added.filter(({ key }) => !layout.has(pinKey('world', key))).length;
  if (unplaced > MANY_ARRIVALS || (wasEmpty && unplaced > 1)) {
    sheets.clear();
    showBoard();
  }
  const moved = [...sheets.values()].filter((sheet) => sheet.update(change, layout)).length > 0;
  if (moved || change.rewired) showBoard();
  useGraph.setState((state) => ({ edition: state.edition + 1, chosenLine: chosenLine() ? state.chosenLine : null }));
  if (wasSmall !== isSmallWorld()) chooseArea(true);
  if (!useGraph.getState().board) void layOut().then(showSelection);
  else if (isSmallWorld())
    showEntries(
      change.added.map(({ key }) => key),
      { toRead: false },
    );
}

/** Keeps the graph in step with the world and the selection, until the function that it returns is called. */
export function followWorld(): () => void {
  followEntries();
  const stops = [
    useWorld.subscribe((world, before) => {
      if (world.entries !== before.entries || world.layout !== before.layout) followEntries();
    }),
    useSelection.subscribe(({ keys, origin }) => {
      if (origin === ORIGIN) return;
      useGraph.setState({ chosenLine: null, chosenRegion: null });
      // A cursor that only passes through an entry is no reason to give up the whole view.
      showEntries(keys, { toRead: origin !== 'source' });
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
