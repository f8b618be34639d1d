import { language } from 'monaco-editor/esm/vs/basic-languages/yaml/yaml.js';
import { useThemeChoice } from '../../../ui/theme.ts';
import { monaco } from './monaco.ts';

export const LANGUAGE = 'world-yaml';

const TOKEN_COLOURS = {
  '': 'text',
  string: 'text',
  type: 'kind-room',
  keyword: 'kind-ending',
  number: 'kind-ending',
  namespace: 'kind-flag',
  tag: 'danger',
  comment: 'text-faint',
  operators: 'text-faint',
  delimiter: 'text-faint',
  'string.escape': 'kind-item',
};

const PART_COLOURS: Record<string, string[]> = {
  text: [
    'foreground',
    'editor.foreground',
    'editorCursor.foreground',
    'editorLineNumber.activeForeground',
    'editorWidget.foreground',
    'editorSuggestWidget.selectedForeground',
    'editorSuggestWidget.selectedIconForeground',
    'editorActionList.focusForeground',
    'list.activeSelectionForeground',
    'input.foreground',
    'menu.foreground',
  ],
  'text-muted': ['descriptionForeground', 'icon.foreground'],
  'text-faint': ['editorLineNumber.foreground', 'editorLineNumber.dimmedForeground', 'input.placeholderForeground'],
  surface: ['editor.background', 'editorGutter.background'],
  'surface-raised': [
    'editorWidget.background',
    'menu.background',
    'editorHoverWidget.statusBarBackground',
    'editorMarkerNavigation.background',
  ],
  'surface-input': ['input.background'],
  hover: ['editor.lineHighlightBackground', 'list.hoverBackground', 'editor.hoverHighlightBackground'],
  selected: [
    'editor.inactiveSelectionBackground',
    'editorSuggestWidget.selectedBackground',
    'editorActionList.focusBackground',
    'list.activeSelectionBackground',
  ],
  'accent/48': ['editor.selectionBackground'],
  'highlight/99': ['editor.findMatchHighlightBackground'],
  highlight: ['editor.findMatchBackground'],
  border: ['editorIndentGuide.background1'],
  'border-strong': [
    'editorWidget.border',
    'menu.border',
    'editorIndentGuide.activeBackground1',
    'input.border',
    'editorWhitespace.foreground',
  ],
  'border-strong/99': ['scrollbarSlider.background'],
  accent: [
    'focusBorder',
    'textLink.foreground',
    'editorLink.activeForeground',
    'editorSuggestWidget.highlightForeground',
    'editorSuggestWidget.focusHighlightForeground',
    'editorLightBulbAutoFix.foreground',
  ],
  danger: ['editorError.foreground', 'editorOverviewRuler.errorForeground'],
  warning: ['editorWarning.foreground', 'editorLightBulb.foreground'],
};

/** Monaco takes only `#rrggbb[aa]`, and the build may have written a token in any form. `accent/48` adds an alpha. */
function hexOf(token: string, pen: OffscreenCanvasRenderingContext2D): string {
  const [name, alpha = ''] = token.split('/');
  pen.fillStyle = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
  const colour = String(pen.fillStyle);
  if (colour.startsWith('#')) return colour + alpha;
  const parts = colour.match(/[\d.]+/g)!.map((part, i) => Math.round(Number(part) * (i === 3 ? 255 : 1)));
  return `#${parts.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

function wearTheme(): void {
  const pen = new OffscreenCanvas(1, 1).getContext('2d')!;
  monaco.editor.defineTheme('worldwright', {
    base: useThemeChoice.getState().theme === 'dark' ? 'vs-dark' : 'vs',
    inherit: false,
    rules: Object.entries(TOKEN_COLOURS).map(([token, colour]) => ({
      token,
      foreground: hexOf(colour, pen),
      fontStyle: token === 'comment' ? 'italic' : undefined,
    })),
    colors: Object.fromEntries(
      Object.entries(PART_COLOURS).flatMap(([colour, parts]) => parts.map((part) => [part, hexOf(colour, pen)])),
    ),
  });
  monaco.editor.setTheme('worldwright');
}

/** A bracket or a quote that is still open ends at the next entry, and does not recolour the rest of the file. */
function confined(state: string): monaco.languages.IMonarchLanguageRule[] {
  return [[/^ {0,2}- /, { token: '@rematch', next: '@popall' }], ...language.tokenizer[state]!];
}

export function registerColours(): void {
  monaco.languages.register({ id: LANGUAGE });
  monaco.languages.setMonarchTokensProvider(LANGUAGE, {
    ...language,
    tokenizer: {
      ...language.tokenizer,
      ...Object.fromEntries(['object', 'array', 'doubleQuotedString'].map((state) => [state, confined(state)])),
    },
  });
  wearTheme();
  useThemeChoice.subscribe(wearTheme);
}
