import { planEdits } from '../../../shared/edits/operations/plan.ts';
import { applySplices } from '../../../shared/edits/splices.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { sources } from '../../support/worlds.ts';

export const at = (key, ...path) => {
  const colon = key.indexOf(':');
  return { kind: key.slice(0, colon), id: key.slice(colon + 1), path };
};
export const set = (address, value) => ({ do: 'set', at: address, value });
export const remove = (address) => ({ do: 'remove', at: address });
export const insert = (address, value, index?) => ({ do: 'insert', at: address, value, index });

export const loadTexts = (texts) => loadWorld(sources(texts));

/** The plan, with the texts and the world after it. */
export function edited(texts, ...edits) {
  const plan = planEdits(loadTexts(texts), edits);
  if ('refusal' in plan) throw new Error(plan.refusal);
  const after = { ...texts };
  for (const { path, splices } of plan.changes) after[path] = applySplices(texts[path] ?? '', splices);
  return { ...plan, texts: after, loaded: loadTexts(after) };
}

export const refusalOf = (texts, ...edits) => planEdits(loadTexts(texts), edits).refusal;
