import type { EntryKey } from '../../../../shared/format/kinds.ts';
import type { LiveMark } from '../../session/live-marks.ts';
import { session } from '../../session/session.ts';
import { isShown, usePanes } from '../../window/panes.ts';
import { askNow, mirrorIn } from './mirrors.ts';
import { afterPause, asPlainMarkdown, type CodeEditor, monaco } from './monaco.ts';
import styles from './source.module.css';

/** Where several conditions share a line, the sign is that of the outermost ones, and the hover lists them all. */
function glyphOf(line: number, marks: LiveMark[]): monaco.editor.IModelDeltaDecoration {
  const depth = Math.min(...marks.map(({ address }) => address.path.length));
  const holds = marks.every((mark) => mark.holds || mark.address.path.length > depth);
  return {
    range: new monaco.Range(line, 1, line, 1),
    options: {
      glyphMarginClassName: `${holds ? styles.holds : styles.fails} condition-${holds ? 'holds' : 'fails'}`,
      glyphMarginHoverMessage: marks.map((mark) => ({
        value: `${mark.holds ? '✓' : '✗'} ${asPlainMarkdown(mark.text)}`,
      })),
    },
  };
}

function tellOnScreen(keys: readonly EntryKey[]): void {
  const { onScreen } = session.liveMarks.state;
  if (keys.length !== onScreen.length || keys.some((key, i) => key !== onScreen[i])) {
    session.liveMarks.set({ onScreen: keys });
  }
}

/** Tells the playtester which entries are on screen, and draws the marks that it gives for them. */
export function drawConditionGlyphs(editor: CodeEditor): monaco.IDisposable[] {
  const glyphs = editor.createDecorationsCollection();

  const look = afterPause(80, async () => {
    const mirror = mirrorIn(editor);
    const [seen] = editor.getVisibleRanges();
    if (!mirror || !seen || !isShown('source')) return tellOnScreen([]);
    const keys = await askNow('entriesWithin', mirror.path, mirror.offsetsOf(seen));
    if (keys && mirror === mirrorIn(editor)) tellOnScreen(keys);
  });

  const draw = afterPause(30, async () => {
    const mirror = mirrorIn(editor);
    const { marks } = session.liveMarks.state;
    if (!mirror || marks.length === 0) return glyphs.clear();
    const addresses = marks.map(({ address }) => address);
    const starts = await askNow('startsOf', mirror.path, addresses);
    if (!starts || mirror !== mirrorIn(editor) || marks !== session.liveMarks.state.marks) return;
    const byLine = new Map<number, LiveMark[]>();
    for (const [i, start] of starts.entries()) {
      if (start === null) continue;
      const line = mirror.rangeOf({ start, end: start }).startLineNumber;
      byLine.set(line, [...(byLine.get(line) ?? []), marks[i]!]);
    }
    glyphs.set([...byLine].map(([line, onLine]) => glyphOf(line, onLine)));
  });

  const refresh = (): void => {
    look();
    draw();
  };
  refresh();
  return [
    look,
    draw,
    editor.onDidScrollChange(look),
    editor.onDidLayoutChange(look),
    editor.onDidChangeModel(refresh),
    { dispose: usePanes.subscribe(look) },
    { dispose: session.world.subscribe(refresh) },
    { dispose: session.liveMarks.subscribe((now, before) => now.marks !== before.marks && draw()) },
    { dispose: () => tellOnScreen([]) },
  ];
}
