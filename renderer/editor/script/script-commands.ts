import { FileInput, FileSpreadsheet, FileText, Languages, ScrollText } from 'lucide-react';
import type { Command } from '../commands/commands.ts';
import { session } from '../session/session.ts';
import { focusPane } from '../window/panes.ts';

/** The system's own dialog, in the app as in a browser. Undefined when the author cancels. */
function chooseSheet(): Promise<File | undefined> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.csv,.tsv,.txt,.po' });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files?.[0]);
    input.click();
  });
}

/** A translation counts, and so does a spreadsheet's own format, of which the import says what to do. */
export function isSheet({ name }: File): boolean {
  return /\.([ct]sv|xlsx?|ods|numbers|po)$/i.test(name);
}

export async function importSheetFile(file: File): Promise<void> {
  if (/\.po$/i.test(file.name)) await (await import('./translation/take-in.ts')).takeInTranslation(file);
  else await (await import('./import-sheet.tsx')).importSheet(file);
}

/** What they run is loaded when it is first wanted. */
export const SCRIPT_COMMANDS: Command[] = [
  {
    id: 'script.show',
    label: 'Go to Script',
    menu: 'View',
    group: 50,
    submenu: 'Panes',
    icon: ScrollText,
    run: () => focusPane('script'),
  },
  {
    id: 'script.export-sheet',
    label: 'Export Text as a Sheet…',
    menu: 'File',
    group: 3,
    icon: FileSpreadsheet,
    run: async () => (await import('./export-script.ts')).exportScript('csv'),
  },
  {
    id: 'script.export-page',
    label: 'Export Text as a Page…',
    menu: 'File',
    group: 3,
    icon: FileText,
    run: async () => (await import('./export-script.ts')).exportScript('html'),
  },
  {
    id: 'script.import-sheet',
    label: 'Import an Edited Sheet…',
    menu: 'File',
    group: 3,
    icon: FileInput,
    async run() {
      const file = await chooseSheet();
      if (file) await importSheetFile(file);
    },
  },
  {
    id: 'script.add-translation',
    label: 'Add a Translation…',
    menu: 'File',
    group: 3,
    icon: Languages,
    enabled: () => session.world.state.features.includes('format2'),
    run: async () => (await import('./translation/add-translation.ts')).addTranslation(),
  },
];
