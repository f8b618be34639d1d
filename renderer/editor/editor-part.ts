import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { SimulationSlots } from './bots/bot-commands.ts';
import type { Command } from './commands/commands.ts';
import type { DebuggerSlots } from './debugger/tabs/conditions-tab.tsx';
import type { EntryActions } from './entries/entry-actions.ts';
import type { GraphSlots } from './graph/slots.ts';
import type { InspectorSlots } from './inspector/form/form.ts';
import type {} from './playtest/command-line/command-box.tsx';
import type { PlaytestSlots } from './playtest/command-line/scene-chips.tsx';
import type { WelcomeSlots } from './welcome/welcome-page.tsx';
import type { SidebarPane } from './window/panes.ts';

/** An optional part's manifest. Each pane says what it has room for, and the window hands it the parts. */
export interface EditorPart
  extends GraphSlots,
    InspectorSlots,
    PlaytestSlots,
    DebuggerSlots,
    SimulationSlots,
    WelcomeSlots {
  /** These two are offered only in a world that has the part on. */
  commands?: Command[];
  sidebar?: { pane: SidebarPane; title: string; icon: LucideIcon; Pane: ComponentType };
  entryActions?: EntryActions;
}
