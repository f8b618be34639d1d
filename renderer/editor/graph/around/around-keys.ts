import type { KeyboardEvent } from 'react';
import type { Point } from '../../../../shared/edits/edit.ts';
import type { EntryKey } from '../../../../shared/format/kinds.ts';
import { aroundOf } from '../../../../shared/graph/around/around.ts';
import { wireName } from '../../../../shared/graph/wiring/lines.ts';
import { session } from '../../session/session.ts';
import { aroundElement, cardOf, reach, reachedStop, stopTowards } from '../editing/around-cards.ts';
import { chooseNodes, chooseWires, currentEntry, currentNode } from '../editing/choosing.ts';
import { ARROWS } from '../input/canvas-keys.ts';

const SCROLL = 80;

function step(way: Point): void {
  const reached = reachedStop();
  const from = reached?.matches('[data-stop]') ? reached : cardOf(session.selection.state.keys.at(-1));
  const next = from ? stopTowards(from, way) : cardOf(session.around.centre);
  if (!next) return;
  chooseNodes(next.dataset.card ? [next.dataset.card as EntryKey] : []);
  reach(next);
}

/** Goes round the drawn wires of the current card. */
function stepThroughWires(by: 1 | -1): void {
  const key = currentNode() as EntryKey | undefined;
  const around = aroundOf(session.graph, session.around.centre!, session.around.state.unfolded);
  const links = around?.links.filter(({ from, to }) => from.key === key || to.key === key) ?? [];
  const at = links.findIndex(({ wires }) => session.graphView.state.chosenLine?.wires?.includes(wireName(wires[0]!)));
  const next = links.at((at < 0 && by < 0 ? -1 : at + by) % links.length);
  if (next) chooseWires(next.wires, key);
}

/** The keys that mean something else in Around. Tells whether it took this one. */
export function onAroundKey(event: KeyboardEvent): boolean {
  const { key, altKey, ctrlKey, metaKey } = event;
  const way = ARROWS.get(key);
  const [entry, reached] = [currentEntry(), reachedStop()];
  const isEnter = key === 'Enter' && !ctrlKey && !metaKey;
  if ((key === 'ArrowLeft' && altKey) || (key === 'Escape' && !session.graphView.chosenLine())) session.around.back();
  else if (way && altKey) aroundElement()?.scrollBy(way.x * SCROLL, way.y * SCROLL);
  else if (way) step(way);
  else if (isEnter && reached?.matches('[data-stop]')) reached.click();
  else if (isEnter && entry && entry !== session.around.centre) session.around.open(entry);
  else if (key.toLowerCase() === 'e' && !ctrlKey && !metaKey && !altKey) stepThroughWires(event.shiftKey ? -1 : 1);
  else if (key === ' ') cardOf(entry)?.querySelector<HTMLElement>('[data-further]')?.click();
  else return false;
  event.preventDefault();
  return true;
}
