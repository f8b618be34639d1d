/** What the game in a terminal adds to the engine's words. */
export const TERMINAL_MESSAGES = {
  'terminal.welcome': 'Type "help" for the commands, and "quit" to stop.',
  'terminal.welcomeAll':
    'Type "help" for the commands, and "quit" to stop. "{player}: look" is a command for {player}.',
  'terminal.over': 'Type {alone, select, true {"undo", "restart"} other {"restart"}} or "quit".',
  'terminal.saveTooNew': 'The saved game in {path} is from a newer Worldwright.',
  'terminal.saveDamaged': 'The saved game in {path} is damaged.',
  'terminal.notSaved': "The game can't be saved in {path}: {cause}.",
  'terminal.notRead': "Can't read {path}: {cause}.",
} as const;
