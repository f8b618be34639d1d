import type { ImportRules } from './wrong-imports.ts';

export const IMPORT_RULES: ImportRules = {
  orders: {
    shared: [
      // What a world is.
      'globals.d.ts',
      'common',
      'messages',
      'format',
      'program',
      'rules',
      'shapes',
      'load',
      // Playing it.
      'engine',
      'bots',
      // Writing, showing, testing and proving it.
      'edits',
      'graph',
      'language',
      'script',
      'translation',
      'seats',
      'playtest',
      'solver',
      'chart',
      // Giving it to others, and to other processes.
      'exchange',
      'table',
      'reports',
      'protocol',
      'narrator',
      // The optional parts.
      'combat',
      'cards',
      'parts.ts',
    ],
    'renderer/editor': [
      // What holds no world.
      'window',
      'workers',
      'commands',
      'text-jobs',
      // The open world's state.
      'document',
      'session',
      // The panes.
      'entries',
      'problems',
      'search',
      'manual',
      'narrator',
      'reports',
      'hosting',
      'playtest',
      'solver',
      'bots',
      'debugger',
      'inspector',
      'scenes',
      'script',
      'outline',
      'source',
      'graph',
      'puzzles',
      'export',
      'import',
      'welcome',
      // The optional parts, and the window that puts it all together.
      'editor-part.ts',
      'combat',
      'cards',
      'app',
    ],
  },
  parts: ['combat', 'cards'],
  layers: ['shared', 'host', 'library', 'electron', 'renderer'],
  partLists: ['shared/parts.ts', 'host/parts.ts', 'renderer/player/parts.ts', 'renderer/editor/app/parts.ts'],
};
