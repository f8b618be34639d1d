import { type Address, entryKey } from '../../../../shared/format/kinds.ts';
import type { FilePlace } from '../../document/reader/places.ts';
import type { SelectionState } from '../../document/selection.ts';
import { session } from '../../session/session.ts';
import { askNow, mirrorIn, ORIGIN } from './mirrors.ts';
import { afterPause, type CodeEditor, monaco } from './monaco.ts';
import styles from './source.module.css';

const { Immediate } = monaco.editor.ScrollType;

const isHistory = (origin: string): boolean => origin === 'undo' || origin === 'redo';

/** Puts the cursor at a place, or selects it, and leaves the keyboard's focus where it is. */
export function showPlace(editor: CodeEditor, place: FilePlace, selected: boolean): void {
  if (!session.document.state.files.has(place.file)) return;
  session.sourceView.showFile(place.file);
  const range = mirrorIn(editor)!.rangeOf(place);
  editor.setSelection(selected ? range : range.collapseToStart());
  const [seen] = editor.getVisibleRanges();
  if (seen?.containsRange(range)) return;
  const fits = editor.getTopForLineNumber(range.endLineNumber) - editor.getTopForLineNumber(range.startLineNumber);
  if (fits < editor.getLayoutInfo().height / 2) editor.revealRangeInCenter(range, Immediate);
  else editor.setScrollTop(editor.getTopForLineNumber(range.startLineNumber) - 24, Immediate);
}

/** The cursor follows the selection, and the selection the cursor. */
export function followSelection(editor: CodeEditor): monaco.IDisposable[] {
  const bar = editor.createDecorationsCollection();

  const locate = async (address: Address): Promise<FilePlace | null> => {
    for (;;) {
      const { revision } = session.document.state;
      const place = await session.world.ask('locate', address).catch(() => null);
      if (revision === session.document.state.revision) return place;
    }
  };

  const toCursor = async ({ address, place, origin, nonce }: SelectionState): Promise<void> => {
    if (origin === ORIGIN || (isHistory(origin) && place?.file === session.sourceView.shownPath())) return;
    const version = editor.getModel()?.getVersionId();
    const target = place ?? (address && (await locate(address)));
    const typedMeanwhile = editor.hasTextFocus() && version !== editor.getModel()?.getVersionId();
    if (!target || nonce !== session.selection.state.nonce || typedMeanwhile) return;
    toSelection.dispose();
    showPlace(editor, target, place !== null);
    drawBar();
  };

  /** The selection's nonce while the cursor is in text that is no known entry yet, such as one that can't be read. */
  let lostAt: number | undefined;

  const toSelection = afterPause(120, async () => {
    const mirror = mirrorIn(editor);
    const { nonce, address: selected } = session.selection.state;
    // Until it is found: the focus may be away only for a moment, in the menu of quick fixes.
    lostAt = nonce;
    if (!mirror || !editor.hasTextFocus()) return;
    const address = await askNow('addressAt', mirror.path, mirror.offsetAt(editor.getPosition()!));
    if (nonce !== session.selection.state.nonce) return;
    const isKnown = address && session.world.state.entries.has(entryKey(address.kind, address.id));
    lostAt = isKnown ? undefined : nonce;
    if (isKnown && JSON.stringify(address) !== JSON.stringify(selected)) session.selection.reveal(address, ORIGIN);
  });

  const drawBar = afterPause(30, async () => {
    const { address } = session.selection.state;
    const place = address && address.kind !== 'game' ? await askNow('locate', { ...address, path: [] }) : null;
    const mirror = mirrorIn(editor);
    if (place === undefined) return;
    if (!place || place.file !== mirror?.path) return bar.clear();
    const range = mirror.rangeOf({ start: place.start, end: Math.max(place.start, place.end - 2) });
    bar.set([{ range, options: { isWholeLine: true, linesDecorationsClassName: styles.selectedEntry } }]);
  });

  // At once, not through the selection: the next key must land where the undone text was.
  const stopHearingHistory = session.document.filesChanged.listen((changes, origin) => {
    const change = changes.find(({ path }) => path === mirrorIn(editor)?.path);
    const splice = isHistory(origin) && change && 'splices' in change ? change.splices[0] : undefined;
    if (!splice) return;
    const end = splice.start + splice.text.length;
    showPlace(editor, { file: change!.path, start: end, end }, false);
  });

  void toCursor({ ...session.selection.state, origin: '' });
  return [
    toSelection,
    drawBar,
    editor.onDidChangeCursorPosition(({ source }) => source === 'api' || source === 'modelChange' || toSelection()),
    editor.onMouseUp(toSelection),
    editor.onDidChangeModel(drawBar),
    {
      dispose: session.world.subscribe((world, before) => {
        drawBar();
        if (world.entries !== before.entries && lostAt === session.selection.state.nonce) toSelection();
      }),
    },
    { dispose: stopHearingHistory },
    {
      dispose: session.selection.subscribe((selection) => {
        drawBar();
        void toCursor(selection);
      }),
    },
  ];
}
