import type { PointerEvent } from 'react';
import type { EntryKey, Path } from '../../../shared/format/kinds.ts';
import { splitKey } from '../../../shared/format/kinds.ts';
import type { Slot } from '../../../shared/graph/scene-tree.ts';
import { pathOfSlot, slotOf } from '../../../shared/graph/scene-tree.ts';
import type { Writing } from './writing.ts';

/** What a node is dragged over, and what dropping it there would do. */
interface Target {
  element: HTMLElement;
  drop: 'above' | 'below' | 'inside';
  make(): void;
}

function targetAt(writing: Writing, from: Slot, x: number, y: number): Target | undefined {
  const element = document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-node], [data-leads-to]');
  if (!element) return undefined;
  const { node, leadsTo } = element.dataset;
  if (leadsTo) {
    const { kind, id } = splitKey(leadsTo as EntryKey);
    const make = (): void => writing.lead(pathOfSlot(from), { to: kind as 'scene' | 'ending', id });
    return from.sort === 'choice' ? { element, drop: 'inside', make } : undefined;
  }
  const path = JSON.parse(node!) as Path;
  const over = slotOf(path);
  const { top, height } = element.getBoundingClientRect();
  const share = (y - top) / height;
  const nests = over.sort !== from.sort || (over.sort === 'choice' && share > 0.3 && share < 0.7);
  const owner = over.sort === 'choice' ? path : over.owner;
  const to = nests
    ? { sort: from.sort, owner, index: writing.tree.count(from.sort, owner) }
    : { ...over, index: over.index + Number(share > 0.5) };
  if (!writing.tree.moving(from, to)) return undefined;
  return { element, drop: nests ? 'inside' : share > 0.5 ? 'below' : 'above', make: () => writing.move(from, to) };
}

/** Drags a node by its grip: between others to reorder, onto a choice to nest, and onto a scene or an ending to lead there. */
export function dragNode(event: PointerEvent<HTMLElement>, writing: Writing, from: Slot): void {
  if (event.button !== 0) return;
  event.preventDefault();
  const grip: HTMLElement = event.currentTarget;
  const [card, scroller] = [grip.closest<HTMLElement>('[data-node]')!, grip.closest('[data-scrolls]')!];
  const done = new AbortController();
  let target: Target | undefined;
  const aim = (next: Target | undefined): void => {
    delete target?.element.dataset.drop;
    target = next;
    if (target) target.element.dataset.drop = target.drop;
  };
  const stop = (): void => {
    aim(undefined);
    delete card.dataset.dragged;
    done.abort();
  };
  const { signal } = done;
  grip.setPointerCapture(event.pointerId);
  card.dataset.dragged = 'true';
  grip.addEventListener(
    'pointermove',
    ({ clientX, clientY }) => {
      const { top, bottom } = scroller.getBoundingClientRect();
      scroller.scrollBy(0, Math.min(0, clientY - top - 16) + Math.max(0, clientY - bottom + 16));
      aim(targetAt(writing, from, clientX, clientY));
    },
    { signal },
  );
  grip.addEventListener(
    'pointerup',
    () => {
      const make = target?.make;
      stop();
      make?.();
    },
    { signal },
  );
  grip.addEventListener('pointercancel', stop, { signal });
  document.addEventListener('keydown', ({ key }) => key === 'Escape' && stop(), { signal });
}
