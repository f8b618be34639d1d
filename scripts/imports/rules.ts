import type { ImportRules } from './wrong-imports.ts';

export const IMPORT_RULES: ImportRules = {
  orders: {},
  parts: ['combat', 'cards'],
  partLists: {},
};
