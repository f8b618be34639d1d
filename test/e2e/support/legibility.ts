/**
 * Runs in the page. What is wrong with the part of a view that is on the screen: names under 11 pixels or cut short,
 * and nodes, words, badges or handles that cover one another.
 */
export function illegibilities(pane: Element): string[] {
  type Box = { left: number; top: number; right: number; bottom: number };
  type Piece = { sort: 'node' | 'words' | 'badge' | 'handle'; element: Element; box: Box; name: string };
  const common = (a: Box, b: Box): Box => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const isSome = ({ left, top, right, bottom }: Box) => right - left > 1.5 && bottom - top > 1.5;
  const pieces: Piece[] = [];
  const add = (sort: Piece['sort'], element: Element, whole: Box, name: string): boolean => {
    let box = whole;
    for (let around = element; around !== pane.parentElement; around = around.parentElement!)
      if (getComputedStyle(around).overflow !== 'visible') box = common(box, around.getBoundingClientRect());
    return (
      isSome(box) &&
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
      !!pieces.push({ sort, element, box, name })
    );
  };
  const all = (selector: string) => [...pane.querySelectorAll<HTMLElement>(selector)];
  for (const node of all('[data-id]:not([data-handleid], .react-flow__edge)'))
    add('node', node, node.getBoundingClientRect(), node.dataset.id!);
  for (const badge of all('[data-marks] > *'))
    add('badge', badge, badge.getBoundingClientRect(), badge.textContent || badge.ariaLabel!);
  for (const handle of all('[data-handleid]'))
    add('handle', handle, handle.getBoundingClientRect(), handle.dataset.handleid!);

  const faults: string[] = [];
  const texts = document.createTreeWalker(pane, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const [element, name] = [text.parentElement!, text.textContent!.trim()];
    // Signposts, like the minimap, float over the view's edge.
    if (!name || element.closest('[data-marks], [data-note], [aria-label^="Go to "], .react-flow__attribution'))
      continue;
    const range = document.createRange();
    range.selectNode(text);
    // A line's box is taller than its letters.
    const lines = [...range.getClientRects()].map(({ left, right, top, bottom, height }) => ({
      left,
      right,
      top: top + height / 6,
      bottom: bottom - height / 6,
    }));
    if (lines.filter((line) => add('words', element, line, name)).length === 0) continue;
    if (element.closest('[data-line], small')) continue;
    const zoom =
      element instanceof SVGGraphicsElement
        ? element.getScreenCTM()!.a
        : pane.querySelector('.react-flow__viewport')?.contains(element)
          ? new DOMMatrix(getComputedStyle(pane.querySelector('.react-flow__viewport')!).transform).a
          : element.offsetWidth > 40
            ? element.getBoundingClientRect().width / element.offsetWidth
            : 1;
    const size = Number.parseFloat(getComputedStyle(element).fontSize) * zoom;
    if (size < 10.9) faults.push(`"${name}" is ${size.toFixed(1)} px`);
    const card =
      element.matches('[data-distance=near] [data-name]') &&
      element.closest('[role=group]:not([data-door])')?.getBoundingClientRect();
    if (
      card &&
      lines.some(
        ({ left, top, right, bottom }) =>
          left < card.left || top < card.top || right > card.right || bottom > card.bottom,
      )
    )
      faults.push(`"${name}" doesn't fit its node`);
  }
  if (!pieces.some(({ sort }) => sort === 'words')) faults.push('nothing can be read');

  for (const [i, a] of pieces.entries()) {
    for (const b of pieces.slice(i + 1)) {
      const isOwn = a.element.contains(b.element) || b.element.contains(a.element);
      const isOnItsLine = [a, b].some(({ sort }) => sort === 'handle') && [a, b].every(({ sort }) => sort !== 'badge');
      if (!isOwn && !isOnItsLine && isSome(common(a.box, b.box)))
        faults.push(`${a.sort} "${a.name}" and ${b.sort} "${b.name}" overlap`);
    }
  }
  return faults;
}
