export { completionAt } from './completion.ts';
export { hoverAt } from './hover.ts';
export { definitionAt, mentionAt, referencesTo } from './mentions.ts';
export { entriesWithin, startsOf } from './on-screen.ts';
export { quickFixesAt } from './quick-fixes.ts';
