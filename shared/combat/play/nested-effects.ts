import { EndlessTurn } from '../../engine/turn/arrival.ts';
import { message } from '../../messages/message.ts';

const DEEPEST = 100;
let depth = 0;

/** Runs the effects of a defeat or a victory, which may bring about another. A fixed limit ends a loop alike on every machine. */
export function runNested(key: 'onDefeat' | 'effects', id: string, run: () => void): void {
  if (depth === DEEPEST) throw new EndlessTurn(message('combat.endless', { limit: DEEPEST, key, id }));
  depth++;
  try {
    run();
  } finally {
    depth--;
  }
}
