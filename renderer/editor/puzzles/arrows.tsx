import { memo, type ReactElement } from 'react';
import { arrowPaths, type ChartDrawing, type RoutedArrow } from '../../../shared/chart/drawing/chart-layout.ts';
import styles from './puzzles.module.css';

/** All the arrows are one picture, with those at the chosen card on top. */
export const Arrows = memo(function Arrows({
  drawing,
  chosen,
}: {
  drawing: ChartDrawing;
  chosen: string | null;
}): ReactElement {
  const { arrows, cards, width, height } = drawing;
  const meetings = new Set(
    arrows.flatMap(({ from, to, isAlternative }) =>
      to === chosen && from.startsWith('or:') ? from : from === chosen && isAlternative ? to : [],
    ),
  );
  const isLit = ({ from, to }: RoutedArrow): boolean =>
    from === chosen ||
    to === chosen ||
    (meetings.has(to) && arrows.some((each) => each.from === to && each.to === chosen)) ||
    (meetings.has(from) && arrows.some((each) => each.from === chosen && each.to === from));
  const layer = (some: RoutedArrow[], lit: boolean): ReactElement => {
    const joined = (part: 'line' | 'head', among: RoutedArrow[]): string =>
      among.map((arrow) => arrowPaths(arrow)[part]).join('');
    return (
      <g className={styles.arrows} data-lit={lit}>
        <path
          d={joined(
            'line',
            some.filter(({ isAlternative }) => !isAlternative),
          )}
          fill="none"
        />
        <path
          d={joined(
            'line',
            some.filter(({ isAlternative }) => isAlternative),
          )}
          fill="none"
          strokeDasharray="4 3"
        />
        <path d={joined('head', some)} />
      </g>
    );
  };
  return (
    <svg className={styles.wires} width={width + 1} height={height + 1} aria-hidden="true">
      {layer(
        arrows.filter((arrow) => !isLit(arrow)),
        false,
      )}
      {layer(arrows.filter(isLit), true)}
      {cards.flatMap(({ id, tags, rect }) =>
        tags.map(({ text, x }) => (
          <text key={`${id} ${x}`} className={styles.tag} x={x} y={rect.y + rect.height + 12}>
            {text}
          </text>
        )),
      )}
    </svg>
  );
});
