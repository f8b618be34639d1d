// Around is laid out by the browser, so where its cards lie is asked of the page.

import type { Point } from '../../../../shared/edits/edit.ts';
import type { EntryKey } from '../../../../shared/format/kinds.ts';
import { centreOf } from '../../../../shared/graph/layout/rect.ts';

/** What scrolls, while Around is shown. */
export function aroundElement(): HTMLElement | null {
  return document.querySelector('[data-around]');
}

function all(selector: string): HTMLElement[] {
  return [...(aroundElement()?.querySelectorAll<HTMLElement>(selector) ?? [])];
}

/** An entry may have several cards. This is the one that the keys have reached, or else its main one. */
export function cardOf(key: EntryKey | undefined): HTMLElement | undefined {
  const cards = all('[data-card]').filter(({ dataset }) => dataset.card === key);
  return cards.find(({ dataset }) => 'reached' in dataset) ?? cards.find(({ dataset }) => dataset.id) ?? cards[0];
}

/** The card, or the button for more of them, that the keys have reached. */
export function reachedStop(): HTMLElement | undefined {
  return all('[data-reached]')[0];
}

export function reach(stop: HTMLElement | undefined): void {
  reachedStop()?.removeAttribute('data-reached');
  stop?.setAttribute('data-reached', '');
  (stop?.querySelector('[data-anchor]') ?? stop)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** What an arrow key leads to: up and down keep to a column, and left and right go to the nearest in the next. */
export function stopTowards(from: HTMLElement, way: Point): HTMLElement | undefined {
  const boxOf = (stop: HTMLElement): DOMRect => stop.getBoundingClientRect();
  const here = boxOf(from);
  const costOf = (stop: HTMLElement): number => {
    const box = boxOf(stop);
    const sharesColumn = box.left < here.right && here.left < box.right;
    const [across, down] = [centreOf(box).x - centreOf(here).x, box.top - here.top];
    if (way.y) return sharesColumn && down * way.y > 0 ? Math.abs(down) : Infinity;
    const apart = Math.max(0, box.top - here.bottom, here.top - box.bottom);
    return !sharesColumn && across * way.x > 0 ? Math.abs(across) + apart + Math.abs(down) / 100 : Infinity;
  };
  return all('[data-card], [data-stop]')
    .map((stop) => ({ stop, cost: costOf(stop) }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost)[0]?.stop;
}
