import { type Address, entryKey } from '../../../../shared/format/kinds.ts';
import { onFilesChanged, useDocument } from '../../document/document.ts';
import type { FilePlace } from '../../document/reader/places.ts';
import { reveal, type Selection, useSelection } from '../../document/selection.ts';
import { ask, useWorld } from '../../document/world.ts';
import { showFile, shownPath } from '../../session/source-view.ts';
import { askNow, mirrorIn, ORIGIN } from './mirrors.ts';
import { afterPause, type CodeEditor, monaco } from './monaco.ts';
import styles from './source.module.css';

const { Immediate } = monaco.editor.ScrollType;

const isHistory = (origin: string): boolean => origin === 'undo' || origin === 'redo';

/** Puts the cursor at a place, or selects it, and leaves the keyboard's focus where it is. */
export function showPlace(editor: CodeEditor, place: FilePlace, selected: boolean): void {
  if (!useDocument.getState().files.has(place.file)) return;
  showFile(place.file);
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
      const { revision } = useDocument.getState();
      const place = await ask('locate', address).catch(() => null);
      if (revision === useDocument.getState().revision) return place;
    }
  };

  const toCursor = async ({ address, place, origin, nonce }: Selection): Promise<void> => {
    if (origin === ORIGIN || (isHistory(origin) && place?.file === shownPath())) return;
    const version = editor.getModel()?.getVersionId();
    const target = place ?? (address && (await locate(address)));
    const typedMeanwhile = editor.hasTextFocus() && version !== editor.getModel()?.getVersionId();
    if (!target || nonce !== useSelection.getState().nonce || typedMeanwhile) return;
    toSelection.dispose();
    showPlace(editor, target, place !== null);
    drawBar();
  };

  /** The selection's nonce while the cursor is in text that is no known entry yet, such as one that can't be read. */
  let lostAt: number | undefined;

  const toSelection = afterPause(120, async () => {
    const mirror = mirrorIn(editor);
    const { nonce, address: selected } = useSelection.getState();
    // Until it is found: the focus may be away only for a moment, in the menu of quick fixes.
    lostAt = nonce;
    if (!mirror || !editor.hasTextFocus()) return;
    const address = await askNow('addressAt', mirror.path, mirror.offsetAt(editor.getPosition()!));
    if (nonce !== useSelection.getState().nonce) return;
    const isKnown = address && useWorld.getState().entries.has(entryKey(address.kind, address.id));
    lostAt = isKnown ? undefined : nonce;
    if (isKnown && JSON.stringify(address) !== JSON.stringify(selected)) reveal(address, ORIGIN);
  });

  const drawBar = afterPause(30, async () => {
    const { address } = useSelection.getState();
    const place = address && address.kind !== 'game' ? await askNow('locate', { ...address, path: [] }) : null;
    const mirror = mirrorIn(editor);
    if (place === undefined) return;
    if (!place || place.file !== mirror?.path) return bar.clear();
    const range = mirror.rangeOf({ start: place.start, end: Math.max(place.start, place.end - 2) });
    bar.set([{ range, options: { isWholeLine: true, linesDecorationsClassName: styles.selectedEntry } }]);
  });

  // At once, not through the selection: the next key must land where the undone text was.
  const stopHearingHistory = onFilesChanged((changes, origin) => {
    const change = changes.find(({ path }) => path === mirrorIn(editor)?.path);
    const splice = isHistory(origin) && change && 'splices' in change ? change.splices[0] : undefined;
    if (!splice) return;
    const end = splice.start + splice.text.length;
    showPlace(editor, { file: change!.path, start: end, end }, false);
  });

  void toCursor({ ...useSelection.getState(), origin: '' });
  return [
    toSelection,
    drawBar,
    editor.onDidChangeCursorPosition(({ source }) => source === 'api' || source === 'modelChange' || toSelection()),
    editor.onMouseUp(toSelection),
    editor.onDidChangeModel(drawBar),
    {
      dispose: useWorld.subscribe((world, before) => {
        drawBar();
        if (world.entries !== before.entries && lostAt === useSelection.getState().nonce) toSelection();
      }),
    },
    { dispose: stopHearingHistory },
    {
      dispose: useSelection.subscribe((selection) => {
        drawBar();
        void toCursor(selection);
      }),
    },
  ];
}
