import { type CSSProperties, memo, type ReactElement } from 'react';
import { arrowPaths, type ChartDrawing, type RoutedArrow } from '../../../shared/chart/drawing/chart-layout.ts';
import { groupedBy } from '../../../shared/common/plain-data.ts';
import styles from './puzzles.module.css';

const tinted = (tint: string | undefined): CSSProperties | undefined =>
  tint ? { color: `var(--kind-${tint})` } : undefined;

/** The arrows at a card, and on through a meeting of ways. */
function arrowsAt(arrows: RoutedArrow[], card: string | null): Set<RoutedArrow> {
  const [into, outOf] = [new Set([card]), new Set([card])];
  const meetings = new Set(arrows.flatMap(({ to, isAlternative }) => (isAlternative ? to : [])));
  for (const { from, to } of arrows) {
    if (to === card && meetings.has(from)) into.add(from);
    if (from === card && meetings.has(to)) outOf.add(to);
  }
  return new Set(arrows.filter(({ from, to }) => into.has(to) || outOf.has(from)));
}

function Layer({ arrows, tint, isLit }: { arrows: RoutedArrow[]; tint?: string; isLit?: boolean }): ReactElement {
  const joined = (part: 'line' | 'head', isAlternative?: boolean): string =>
    arrows
      .map((arrow) => (part === 'head' || arrow.isAlternative === isAlternative ? arrowPaths(arrow)[part] : ''))
      .join('');
  return (
    <g className={styles.arrows} style={tinted(tint)} data-lit={isLit}>
      <path d={joined('line', false)} fill="none" />
      <path d={joined('line', true)} fill="none" strokeDasharray="4 3" />
      <path d={joined('head')} />
    </g>
  );
}

/** All the arrows are one picture, with those at the chosen card on top. */
export const Arrows = memo(function Arrows({
  drawing,
  chosen,
}: {
  drawing: ChartDrawing;
  chosen: string | null;
}): ReactElement {
  const { arrows, cards, width, height } = drawing;
  return (
    <svg className={styles.wires} width={width + 1} height={height + 1} aria-hidden="true">
      {[...groupedBy(arrows, ({ tint }) => tint)].map(([tint, some]) => (
        <Layer key={tint ?? ''} arrows={some} tint={tint} />
      ))}
      <Layer arrows={[...arrowsAt(arrows, chosen)]} isLit />
      {cards.flatMap(({ id, tags, rect }) =>
        tags.map(({ text, x, tint }) => (
          <text key={`${id} ${x}`} className={styles.tag} style={tinted(tint)} x={x} y={rect.y + rect.height + 12}>
            {text}
          </text>
        )),
      )}
    </svg>
  );
});
