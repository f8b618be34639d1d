import { entryKey } from '../../../../shared/format/kinds.ts';
import type { Mention } from '../../../../shared/language/mentions.ts';
import { type MenuItem, openMenu } from '../../../ui/menu.tsx';
import { toast } from '../../../ui/toast.tsx';
import { type Command, keysOf, registerCommands, runCommand } from '../../commands/commands.ts';
import { keysLabel } from '../../commands/keys.ts';
import { renameEntry } from '../../entries/rename-entry.tsx';
import { session } from '../../session/session.ts';
import { isShown } from '../../window/panes.ts';
import { showPlace } from './follow-selection.ts';
import { askNow, mirrorAt, mirrorIn, ORIGIN } from './mirrors.ts';
import { type CodeEditor, monaco } from './monaco.ts';
import { quickFixesFor } from './providers.ts';

export const FIND_REFERENCES = 'worldwright.findReferences';

async function mentionAtCursor(editor: CodeEditor): Promise<Mention | undefined> {
  const mirror = mirrorIn(editor);
  const mention = mirror && (await askNow('mentionAt', mirror.path, mirror.offsetAt(editor.getPosition()!)));
  if (!mention) toast('Put the cursor on an id first.', { brief: true });
  return mention;
}

async function findReferences(editor: CodeEditor): Promise<void> {
  const mention = await mentionAtCursor(editor);
  if (mention) session.sourceView.set({ referencesOf: { kind: mention.kind, id: mention.id } });
}

async function rename(editor: CodeEditor): Promise<void> {
  const mention = await mentionAtCursor(editor);
  if (!mention) return;
  const key = entryKey(mention.kind, mention.id);
  if (session.world.state.entries.has(key)) await renameEntry(key);
  else toast(`"${mention.id}" is not an entry of this world, so it can't be renamed.`);
}

/** Monaco drops a request that is still open when it next looks for its light bulb, so the answer is fetched first. */
async function quickFix(editor: CodeEditor): Promise<void> {
  editor.focus();
  const mirror = mirrorIn(editor);
  if (mirror) await quickFixesFor(mirror, editor.getSelection()!);
  editor.trigger('command', 'editor.action.quickFix', null);
}

function commandsOf(editor: CodeEditor): Command[] {
  const action = (id: string) => (): void => {
    editor.focus();
    editor.trigger('command', id, null);
  };
  const commands: Command[] = [
    { id: 'source.definition', label: 'Go to Definition', keys: 'F12', run: action('editor.action.revealDefinition') },
    { id: 'source.references', label: 'Find References', keys: 'Shift+F12', run: () => findReferences(editor) },
    { id: 'source.rename', label: 'Rename the Id at the Cursor…', keys: 'F2', run: () => rename(editor) },
    { id: 'source.quickFix', label: 'Quick Fix…', keys: 'CmdOrCtrl+.', run: () => quickFix(editor) },
    { id: 'source.suggest', label: 'Suggest', keys: 'Ctrl+Space', run: action('editor.action.triggerSuggest') },
    { id: 'source.comment', label: 'Toggle Comment', keys: 'CmdOrCtrl+/', run: action('editor.action.commentLine') },
    { id: 'source.find', label: 'Find in This File', keys: 'CmdOrCtrl+F', run: action('actions.find') },
  ];
  return commands.map((command) => ({ ...command, pane: 'source', enabled: () => isShown('source') }));
}

/** Monaco's own Paste command fails outside VS Code. */
async function paste(editor: CodeEditor): Promise<void> {
  editor.focus();
  try {
    editor.trigger('keyboard', 'paste', { text: await navigator.clipboard.readText() });
  } catch {
    toast(`The clipboard can't be read from a menu here. Press ${keysLabel('CmdOrCtrl+V')}.`);
  }
}

function menuOf(editor: CodeEditor, commands: Command[]): MenuItem[] {
  const clipboard = ['Cut', 'Copy'].map((label) => ({
    label,
    run() {
      editor.focus();
      editor.trigger('menu', `editor.action.clipboard${label}Action`, null);
    },
  }));
  const items = commands.map((command) => ({
    label: command.label,
    hint: keysLabel(keysOf(command)[0]!),
    run: () => runCommand(command.id),
  }));
  return [...items.slice(0, 4), 'separator', ...clipboard, { label: 'Paste', run: () => paste(editor) }];
}

/** What can be done at the cursor, in the app's own table of commands and its own menu. */
export function addEditorCommands(editor: CodeEditor): monaco.IDisposable[] {
  const commands = commandsOf(editor);
  const showMenuAt = (point: { x: number; y: number }): unknown => openMenu(point, menuOf(editor, commands), 'YAML');
  return [
    { dispose: registerCommands(commands) },
    monaco.editor.registerCommand(FIND_REFERENCES, () => findReferences(editor)),
    monaco.editor.registerEditorOpener({
      openCodeEditor(_, uri, target) {
        const mirror = mirrorAt(uri);
        const position = monaco.Range.isIRange(target) ? monaco.Range.getStartPosition(target) : target;
        const start = position ? mirror.offsetAt(position) : 0;
        const place = { file: mirror.path, start, end: start };
        showPlace(editor, place, false);
        editor.focus();
        void session.selection.revealPlace(place, ORIGIN);
        return true;
      },
    }),
    editor.addAction({
      id: 'worldwright.wrap',
      label: 'Wrap Long Lines',
      keybindings: [monaco.KeyMod.Alt | monaco.KeyCode.KeyZ],
      run: () => session.sourceView.toggleWrap(),
    }),
    editor.addAction({
      id: 'worldwright.quickFix',
      label: 'Quick Fix',
      keybindings: [monaco.KeyMod.CtrlCmd | monaco.KeyCode.Period],
      run: () => quickFix(editor),
    }),
    editor.onContextMenu(({ event, target }) => {
      event.preventDefault();
      if (target.position && !editor.getSelection()?.containsPosition(target.position))
        editor.setPosition(target.position);
      editor.focus();
      showMenuAt({ x: event.browserEvent.clientX, y: event.browserEvent.clientY });
    }),
  ];
}
