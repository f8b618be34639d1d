import { createRoot } from 'react-dom/client';
import { installForTools } from '../shared/parts.ts';
import { startEditor } from './editor/app/start-editor.tsx';
import { WithManual } from './editor/manual/with-manual.tsx';
import { UiRoot } from './ui/ui-root.tsx';

installForTools();

void startEditor().then((page) =>
  createRoot(document.getElementById('root')!).render(
    <UiRoot>
      <WithManual>{page}</WithManual>
    </UiRoot>,
  ),
);
