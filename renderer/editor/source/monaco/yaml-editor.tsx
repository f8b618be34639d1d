import { type ReactElement, useEffect, useRef } from 'react';
import { mendBackwardSelections } from './backward-selection.ts';
import { registerColours } from './colours.ts';
import { drawConditionGlyphs } from './condition-glyphs.ts';
import { addEditorCommands, FIND_REFERENCES } from './editor-commands.ts';
import { followSelection } from './follow-selection.ts';
import { keepMirrorsInStep } from './mirrors.ts';
import { afterPause, type CodeEditor, monaco } from './monaco.ts';
import { markProblems } from './problem-marks.ts';
import { registerProviders } from './providers.ts';
import styles from './source.module.css';
import { registerSuggestions } from './suggestions.ts';
import { switchFiles } from './switch-files.ts';
import { helpTyping, registerTypingRules } from './typing.ts';

const FONT_SIZE = 12;
const FONT = getComputedStyle(document.documentElement).getPropertyValue('--font-mono');
/** A longer file is wrapped again only when a resize pauses. */
const QUICK_TO_WRAP = 3000;

const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  model: null,
  fontFamily: FONT,
  fontSize: FONT_SIZE,
  lineHeight: 19,
  padding: { top: 6, bottom: 6 },
  editContext: false,
  // So many lines are copied into a hidden text box for screen readers, and laid out, on every key.
  accessibilityPageSize: 20,
  contextmenu: false,
  fixedOverflowWidgets: true,
  hover: { above: false },
  minimap: { enabled: false },
  folding: false,
  glyphMargin: true,
  lineNumbersMinChars: 2,
  lineDecorationsWidth: 12,
  overviewRulerBorder: false,
  hideCursorInOverviewRuler: true,
  renderLineHighlightOnlyWhenFocus: true,
  scrollBeyondLastLine: false,
  scrollbar: { verticalScrollbarSize: 10, horizontalScrollbarSize: 10, useShadows: false },
  wrappingIndent: 'indent',
  bracketPairColorization: { enabled: false },
  detectIndentation: false,
  unusualLineTerminators: 'off',
  autoIndent: 'keep',
  autoClosingOvertype: 'always',
  wordBasedSuggestions: 'off',
  quickSuggestions: { other: true, strings: true, comments: false },
  acceptSuggestionOnCommitCharacter: false,
  suggest: { selectionMode: 'never', showWords: false },
  suggestLineHeight: 22,
  gotoLocation: { alternativeDefinitionCommand: FIND_REFERENCES },
  readOnlyMessage: { value: 'This file could not be read, so it is not changed here.' },
  renderValidationDecorations: 'on',
};

mendBackwardSelections();
registerColours();
registerTypingRules();
registerSuggestions();
registerProviders();
keepMirrorsInStep();

/** Monaco measures its font once, so that must be there first. */
export const fontLoaded = document.fonts.load(`${FONT_SIZE}px ${FONT}`).catch(() => {});

const FEATURES = [switchFiles, helpTyping, followSelection, markProblems, drawConditionGlyphs, addEditorCommands];

/** The editor is made when the pane is first seen, and is never laid out while it is not: at no width, each letter would wrap. */
function keepEditorIn(frame: HTMLElement): () => void {
  let editor: CodeEditor | undefined;
  let parts: monaco.IDisposable[] = [];
  const fit = (): void => {
    const dimension = { width: frame.clientWidth, height: frame.clientHeight };
    if (dimension.width < 100 || dimension.height === 0) return;
    if (editor) editor.layout(dimension);
    else {
      const made = monaco.editor.create(frame, { ...OPTIONS, dimension });
      editor = made;
      parts = FEATURES.flatMap((feature) => feature(made));
    }
  };
  const fitSoon = afterPause(80, fit);
  const observer = new ResizeObserver(() =>
    (editor?.getModel()?.getLineCount() ?? 0) > QUICK_TO_WRAP ? fitSoon() : fit(),
  );
  observer.observe(frame);
  return () => {
    observer.disconnect();
    for (const part of [fitSoon, ...parts, editor]) part?.dispose();
  };
}

export function YamlEditor(): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => keepEditorIn(frame.current!), []);
  return <div ref={frame} className={styles.editor} />;
}
