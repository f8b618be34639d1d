import { element, escaped, FONT } from '../../graph/picture/markup.ts';
import type { Palette, Picture } from '../../graph/picture/svg.ts';
import { type Chart, isGoal, type Step } from '../model/chart.ts';
import { CARD, type FaceLine, TYPE, VERDICTS } from './card-faces.ts';
import { arrowPaths, type ChartDrawing, type PlacedCard, type RoutedArrow } from './chart-layout.ts';

const MARGIN = 24;
const CAPTION = 46;

const KINDS: Record<string, string> = {
  ending: '#7443c9',
  quest: '#1c7338',
  monster: '#bf2532',
  action: '#0a6f85',
  trigger: '#b0440e',
  item: '#8f5a00',
  room: '#1c64b8',
  npc: '#b02f78',
  flag: '#0b7066',
  scene: '#93369f',
};

/** For a picture that is made where there is no theme. */
export const ON_PAPER: Palette = {
  ground: '#ffffff',
  card: '#ffffff',
  text: '#1c1e26',
  muted: '#555967',
  note: '#fdf3da',
  ofKind: (kind) => KINDS[kind] ?? '#555967',
  ofRegion: () => '#555967',
};

function colourOf(step: Step | undefined, palette: Palette): string {
  if (!step || step.kind === 'state') return palette.muted;
  return palette.ofKind(
    step.fault ? 'monster' : isGoal(step) ? step.kind : step.kind === 'event' ? 'trigger' : 'action',
  );
}

function badgeOf({ kind, stage }: Step): string {
  return { deed: String(stage), ending: '★', quest: '★', missing: '✕', event: '↳', state: '' }[kind];
}

function lineMarkup(
  { rect, steps }: PlacedCard,
  { text, role, step: id }: FaceLine,
  row: number,
  palette: Palette,
): string {
  const step = steps.find((each) => each.id === id);
  const [x, y] = [rect.x + CARD.padding.x, rect.y + CARD.padding.y + (row + 0.78) * CARD.line];
  if (role !== 'place')
    return element('text', { x, y, fill: role === 'text' ? palette.text : palette.muted }, escaped(text));
  const verdict = isGoal(step!) && step!.fault && VERDICTS[step!.fault.isProved ? 'proved' : 'open'];
  return (
    element(
      'text',
      { x: x + 7, y, fill: colourOf(step, palette), 'font-weight': 700, 'text-anchor': 'middle' },
      badgeOf(step!),
    ) + element('text', { x: x + CARD.badge, y, fill: palette.muted }, escaped(verdict || text))
  );
}

function cardMarkup(card: PlacedCard, palette: Palette): string {
  const { id, rect, steps, face, tags } = card;
  const [step] = steps;
  const notes = steps.flatMap(({ fault, traps }) => [
    ...(fault ? [fault.reason] : []),
    ...traps.map(({ reason }) => `Trap: ${reason}`),
  ]);
  const outline = {
    ...rect,
    rx: step && step.kind !== 'state' ? 5 : 11,
    fill: palette.card,
    stroke: colourOf(step, palette),
    'stroke-width': step && (isGoal(step) || step.isBottleneck) ? 2 : 1,
    'stroke-dasharray': step?.fault ? '4 3' : undefined,
  };
  const warning = {
    x: rect.x + rect.width - 2,
    y: rect.y + 4,
    fill: palette.ofKind('trigger'),
    'text-anchor': 'middle',
  };
  const below = { y: rect.y + rect.height + 12, 'font-style': 'italic', 'text-anchor': 'middle' };
  return element(
    'g',
    { 'data-id': id },
    [
      notes.length ? element('title', {}, escaped(notes.join(' '))) : '',
      element('rect', outline),
      ...face.lines.map((line, row) => lineMarkup(card, line, row, palette)),
      steps.some(({ traps }) => traps.length > 0) ? element('text', warning, '⚠') : '',
      ...tags.map(({ text, x, tint }) =>
        element('text', { x, ...below, fill: tint ? palette.ofKind(tint) : palette.muted }, escaped(text)),
      ),
    ].join(''),
  );
}

function arrowMarkup(arrow: RoutedArrow, palette: Palette): string {
  const colour = arrow.tint ? palette.ofKind(arrow.tint) : palette.muted;
  const { line, head } = arrowPaths(arrow);
  const dashes = arrow.isAlternative ? '4 3' : undefined;
  return (
    element('path', { d: line, fill: 'none', stroke: colour, 'stroke-dasharray': dashes }) +
    element('path', { d: head, fill: colour })
  );
}

/** It holds no script and refers to no other file. */
export function chartPicture({ title, stages }: Chart, drawing: ChartDrawing, palette: Palette): Picture {
  const caption = stages.length
    ? `Puzzles open at each stage: ${stages.slice(0, 30).join(', ')}${stages.length > 30 ? '…' : ''}`
    : '';
  const width = Math.max(drawing.width, caption.length * 7, title.length * 9) + 2 * MARGIN;
  const height = drawing.height + 2 * MARGIN + CAPTION;
  const box = { x: -MARGIN, y: -MARGIN - CAPTION, width, height };
  const svg = element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      width,
      height,
      viewBox: Object.values(box).join(' '),
      'font-family': FONT,
      'font-size': TYPE.size,
    },
    [
      element('title', {}, escaped(title)),
      element('rect', { ...box, fill: palette.ground }),
      element(
        'text',
        { x: 0, y: 10 - CAPTION, fill: palette.text, 'font-size': 15, 'font-weight': 600 },
        escaped(title),
      ),
      element('text', { x: 0, y: 28 - CAPTION, fill: palette.muted }, escaped(caption)),
      ...drawing.arrows.map((arrow) => arrowMarkup(arrow, palette)),
      ...drawing.cards.map((card) => cardMarkup(card, palette)),
    ].join('\n'),
  );
  return { svg: `${svg}\n`, width, height };
}
