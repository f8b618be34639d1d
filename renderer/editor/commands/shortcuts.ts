import { allCommands, type Command, isEnabled, keysOf, runCommand } from './commands.ts';
import { MAC, matchesKeys } from './keys.ts';

const YAML_INPUT = '.native-edit-context, textarea.inputarea';
const TEXT_FIELD = `${YAML_INPUT}, textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=button], [type=range])`;
const OVERLAY = '[role=dialog], [role=alertdialog], [role=menu]';

/**
 * Whether Undo belongs to this text box and not to the world. The YAML and the inspector's fields are the world's;
 * `data-undo="own"` or `"world"` on an element or around it says otherwise.
 */
export function hasOwnUndo(element: Element | null): boolean {
  if (!element?.matches(TEXT_FIELD)) return false;
  const said = element.closest('[data-undo]')?.getAttribute('data-undo');
  if (said) return said === 'own';
  return (
    !element.matches(YAML_INPUT) && (!element.closest('[data-pane=inspector]') || element.matches('[type=search]'))
  );
}

function editsText({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (/^F\d+$/.test(key)) return false;
  // On a Mac, Option with a letter types a sign. So does Alt with the number pad, on Windows.
  if (altKey && !MAC && (/^[a-z]$/i.test(key) || code.startsWith('Digit'))) return false;
  return !(ctrlKey || metaKey) || /^([acvx]|Arrow.*|Home|End|Backspace|Delete)$/i.test(key);
}

function fits(command: Command, event: KeyboardEvent, target: Element): boolean {
  if (!keysOf(command).some((keys) => matchesKeys(event, keys))) return false;
  if (command.id === 'edit.undo' || command.id === 'edit.redo')
    return !hasOwnUndo(target) && !target.closest('[aria-modal=true]');
  if (command.pane && !target.closest(`[data-pane=${command.pane}]`)) return false;
  if (target.closest(command.overrides ? '[aria-modal=true]' : OVERLAY) && command.id !== 'file.save') return false;
  if (target.matches(`${TEXT_FIELD}, select`) && editsText(event)) return false;
  return command.overrides || isEnabled(command);
}

export function listenForShortcuts(): void {
  const listener = (overrides: boolean) => (event: KeyboardEvent) => {
    if (event.defaultPrevented || event.isComposing || !event.key) return;
    const target = event.target instanceof Element ? event.target : document.body;
    const fitting = allCommands().filter(
      (command) => (command.overrides ?? false) === overrides && fits(command, event, target),
    );
    const command = fitting.find(({ pane }) => pane) ?? fitting[0];
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    void runCommand(command.id);
  };
  addEventListener('keydown', listener(true), { capture: true });
  addEventListener('keydown', listener(false));
}
