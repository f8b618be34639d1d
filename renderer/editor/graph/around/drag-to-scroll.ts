import type { PointerEvent as PressEvent } from 'react';

const LEAST_DRAG = 4;

/** A drag moves the view, as on the board. It is then no click on what it began on. */
export function dragToScroll(press: PressEvent<HTMLElement>): void {
  const { currentTarget: view, clientX, clientY } = press;
  if (press.button > 1 || press.target === view) return;
  const { scrollLeft, scrollTop } = view;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let begun = false;
  const move = (event: PointerEvent): void => {
    const [x, y] = [event.clientX - clientX, event.clientY - clientY];
    if (!begun && Math.hypot(x, y) < LEAST_DRAG) return;
    if (!begun) addEventListener('click', (click) => click.stopPropagation(), options);
    begun = true;
    view.scrollTo(scrollLeft - x, scrollTop - y);
  };
  const stop = (): void => {
    removeEventListener('pointermove', move, options);
    // The click follows the release.
    setTimeout(() => listening.abort());
  };
  addEventListener('pointermove', move, options);
  addEventListener('pointerup', stop, options);
  addEventListener('pointercancel', stop, options);
}
