import type { Splice } from '../../../../shared/edits/edit.ts';
import { fileRole } from '../../../../shared/format/file-names.ts';
import type { Range } from '../../../../shared/format/problems.ts';
import { LineMap, withPlainLineEnds } from '../../../../shared/language/line-map.ts';
import type { Position } from '../../../../shared/load/entries/line-numbers.ts';
import type { QueryArguments, QueryName, QueryResult } from '../../document/reader/queries.ts';
import { spliceBetween } from '../../document/splices.ts';
import { session } from '../../session/session.ts';
import { LANGUAGE } from './colours.ts';
import { markView } from './keep-view.ts';
import { type CodeEditor, monaco } from './monaco.ts';

export const ORIGIN = 'source';

const mirrors = new Map<string, Mirror>();

function rangeBetween(from: Position, to: Position): monaco.Range {
  return new monaco.Range(from.line, from.column, to.line, to.column);
}

/** One file as Monaco holds it. Changes flow both ways as splices, so cursor, scroll and line ends stay. */
export class Mirror {
  readonly model: monaco.editor.ITextModel;
  /** It holds the changes up to this revision from the start. */
  readonly bornAt = session.document.state.revision;
  private readonly lines: LineMap;
  private following = false;

  constructor(readonly path: string) {
    const text = session.document.state.files.get(path)?.text ?? '';
    // Monaco would hide a leading byte order mark, and every column of the first line would be off by one.
    const marks = /^\uFEFF*/.exec(text)![0];
    this.lines = new LineMap(text.slice(marks.length));
    const uri = monaco.Uri.from({ scheme: 'world', path: `/${path}` });
    const language = fileRole(path)?.role === 'locale' ? 'plaintext' : LANGUAGE;
    this.model = monaco.editor.createModel(withPlainLineEnds(this.lines.text), language, uri);
    this.model.updateOptions({
      tabSize: 2,
      indentSize: 2,
      insertSpaces: true,
      trimAutoWhitespace: false,
      bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
    });
    if (marks) this.follow([{ start: 0, end: 0, text: marks }]);
    // Every way into Monaco's own history ends at these two.
    Object.assign(this.model, { undo: () => session.document.undo(), redo: () => session.document.redo() });
    this.model.onDidChangeContent((event) => this.following || this.submit(event));
  }

  offsetAt({ lineNumber, column }: monaco.IPosition): number {
    return this.lines.offsetAt({ line: lineNumber, column });
  }

  offsetsOf(range: monaco.Range): Range {
    return { start: this.offsetAt(range.getStartPosition()), end: this.offsetAt(range.getEndPosition()) };
  }

  rangeOf({ start, end }: Range): monaco.Range {
    return rangeBetween(this.lines.positionAt(start), this.lines.positionAt(end));
  }

  /** Makes a change that the file has had. */
  follow(splices: readonly Splice[]): void {
    const edits = this.lines.fromFile(splices).map(({ from, to, text }) => ({ range: rangeBetween(from, to), text }));
    const editor = monaco.editor.getEditors().find((each) => each.getModel() === this.model);
    const restoreView = editor && markView(editor);
    this.following = true;
    try {
      this.model.applyEdits(edits);
    } finally {
      this.following = false;
    }
    restoreView?.();
  }

  private submit({ changes }: monaco.editor.IModelContentChangedEvent): void {
    const splices = this.lines.fromEditor(
      changes.toReversed().map(({ range, text }) => ({
        from: { line: range.startLineNumber, column: range.startColumn },
        to: { line: range.endLineNumber, column: range.endColumn },
        text,
      })),
    );
    if (
      session.document.changeFiles([{ path: this.path, splices }], { label: 'Typing', origin: ORIGIN, merge: 'typing' })
    )
      return;
    queueMicrotask(() =>
      this.follow(spliceBetween(this.lines.text, session.document.state.files.get(this.path)?.text ?? '')),
    );
  }
}

export function mirrorOf(path: string): Mirror {
  if (!mirrors.has(path)) mirrors.set(path, new Mirror(path));
  return mirrors.get(path)!;
}

export function mirrorAt(uri: monaco.Uri): Mirror {
  return mirrorOf(uri.path.slice(1));
}

export function mirrorIn(editor: CodeEditor): Mirror | undefined {
  const model = editor.getModel();
  return model ? mirrorAt(model.uri) : undefined;
}

export function keepMirrorsInStep(): void {
  session.document.filesChanged.listen((changes, origin) => {
    if (origin === ORIGIN) return;
    for (const change of changes) {
      const mirror = mirrors.get(change.path);
      if (!mirror || mirror.bornAt === session.document.state.revision) continue;
      if ('splices' in change) mirror.follow(change.splices);
      else {
        mirrors.delete(change.path);
        mirror.model.dispose();
      }
    }
  });
}

/** An answer holds offsets, so it is dropped if the text has changed while it was on its way. */
export async function askNow<N extends QueryName>(
  name: N,
  ...args: QueryArguments<N>
): Promise<QueryResult<N> | undefined> {
  const { revision } = session.document.state;
  // Asked sooner, it would make the worker read a text that fast typing has already left behind.
  await session.world.caughtUp();
  if (revision !== session.document.state.revision) return undefined;
  const answer = await session.world.ask(name, ...args).catch(() => undefined);
  return revision === session.document.state.revision ? answer : undefined;
}
