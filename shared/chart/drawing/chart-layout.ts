import type { ElkNode, ElkPort } from 'elkjs/lib/elk-api.js';
import { groupedBy } from '../../common/plain-data.ts';
import type { Point } from '../../edits/edit.ts';
import type { RunElk } from '../../graph/layout/layered.ts';
import { widthOfText } from '../../graph/layout/lettering.ts';
import type { Rect, Size } from '../../graph/layout/rect.ts';
import type { Chart } from '../model/chart.ts';
import { type Face, faceOf, TAGS, TYPE, tagInWords } from './card-faces.ts';
import { type Arrow, type Card, sketchOf } from './cards.ts';

export interface PlacedCard extends Card {
  face: Face;
  rect: Rect;
  /** What its arrows carry, each with its middle. */
  tags: { text: string; x: number; tint?: string }[];
}

export interface RoutedArrow extends Arrow {
  points: Point[];
  /** A kind of entry, whose colour it borrows. */
  tint?: string;
}

export interface ChartDrawing extends Size {
  cards: PlacedCard[];
  arrows: RoutedArrow[];
  /** What was asked of the layout, and what it answered. The same question is not asked twice. */
  laidOut: { question: string; answer: ElkNode };
}

/** With more cards than this, the slow way to a narrow chart takes seconds. */
const MOST_FOR_CARE = 90;

/** Arrows that fork run beside others for a way, so each such family has a colour to be followed by. */
const TINTS = ['item', 'room', 'npc', 'flag', 'trigger', 'scene'];

function tintsOf(arrows: Arrow[]): Map<string, string> {
  const forks = [...groupedBy(arrows, ({ from, carries }) => `${from} ${carries}`)].filter(
    ([, family]) => family.length > 1,
  );
  return new Map(forks.map(([outlet], i) => [outlet, TINTS[i % TINTS.length]!]));
}

interface Box extends Size {
  card: Card;
  face: Face;
  /** For each thing that its arrows carry, the width of that name. */
  outlets: Map<string, number>;
}

function boxOf(card: Card, leaving: Arrow[]): Box {
  const face = faceOf(card);
  const carried = [...new Set(leaving.map(({ carries }) => carries))];
  const outlets = new Map(
    carried.map((carries) => [carries, Math.ceil(widthOfText(tagInWords(carries), TYPE)) + TAGS.gap]),
  );
  const width = Math.max(
    face.width,
    [...outlets.values()].reduce((sum, each) => sum + each, 0),
  );
  return { card, face, outlets, width, height: face.height + (carried.some(Boolean) ? TAGS.height : 0) };
}

function portOn(side: 'NORTH' | 'SOUTH', id: string, width = 0): ElkPort {
  return { id, width, height: 0, layoutOptions: { 'elk.port.side': side } };
}

function questionFor(boxes: Box[], arrows: Arrow[]): ElkNode {
  const isSmall = boxes.length <= MOST_FOR_CARE;
  const entering = groupedBy(arrows.keys(), (i) => arrows[i]!.to);
  const inletsOf = (id: string): ElkPort[] => (entering.get(id) ?? []).map((i) => portOn('NORTH', `inlet ${i}`));
  return {
    id: 'chart',
    layoutOptions: {
      'elk.algorithm': 'layered',
      'elk.direction': 'DOWN',
      'elk.edgeRouting': 'ORTHOGONAL',
      'elk.padding': '[top=0,left=0,bottom=0,right=0]',
      'elk.layered.nodePlacement.strategy': isSmall ? 'NETWORK_SIMPLEX' : 'BRANDES_KOEPF',
      'elk.layered.thoroughness': isSmall ? '12' : '2',
      'elk.layered.spacing.nodeNodeBetweenLayers': '14',
      'elk.layered.spacing.edgeNodeBetweenLayers': '8',
      'elk.layered.spacing.edgeEdgeBetweenLayers': '6',
      'elk.spacing.nodeNode': '12',
      'elk.spacing.edgeNode': '10',
      'elk.spacing.edgeEdge': '8',
      'elk.spacing.componentComponent': '28',
    },
    children: boxes.map(({ card: { id }, width, height, outlets }) => ({
      id,
      width,
      height,
      layoutOptions: {
        'elk.portConstraints': 'FIXED_SIDE',
        'elk.portAlignment.south': 'CENTER',
        'elk.spacing.portPort': '0',
      },
      ports: [...[...outlets].map(([carries, room]) => portOn('SOUTH', `${id} ${carries}`, room)), ...inletsOf(id)],
    })),
    edges: arrows.map(({ from, carries }, i) => ({
      id: `arrow ${i}`,
      sources: [`${from} ${carries}`],
      targets: [`inlet ${i}`],
    })),
  };
}

/** Cards that were there before keep their order from left to right. */
function keepingOrder(question: ElkNode, before: ChartDrawing): ElkNode {
  const middles = new Map(before.cards.map(({ id, rect }) => [id, rect.x + rect.width / 2]));
  return {
    ...question,
    layoutOptions: { ...question.layoutOptions, 'elk.layered.crossingMinimization.semiInteractive': 'true' },
    children: question.children!.map((child) => ({
      ...child,
      layoutOptions: {
        ...child.layoutOptions,
        ...(middles.has(child.id) && { 'elk.position': `(${middles.get(child.id)},0)` }),
      },
    })),
  };
}

/** From the first steps at the top, down to the goal. */
export async function drawChart(chart: Chart, elk: RunElk, before?: ChartDrawing): Promise<ChartDrawing> {
  const { cards, arrows } = sketchOf(chart);
  const leaving = new Map<string, Arrow[]>(cards.map(({ id }) => [id, []]));
  for (const arrow of arrows) leaving.get(arrow.from)!.push(arrow);
  const boxes = cards.map((card) => boxOf(card, leaving.get(card.id)!));
  const asked = questionFor(boxes, arrows);
  const question = JSON.stringify(asked);
  const answer =
    question === before?.laidOut.question
      ? before.laidOut.answer
      : await elk(before ? keepingOrder(asked, before) : asked);

  const tints = tintsOf(arrows);
  const placed = boxes.map(({ card, face, width, outlets }, i): PlacedCard => {
    const [x, y] = [Math.round(answer.children![i]!.x!), Math.round(answer.children![i]!.y!)];
    const middleOf = (carries: string): number => {
      const port = answer.children![i]!.ports!.find(({ id }) => id === `${card.id} ${carries}`)!;
      return Math.round(x + port.x! + port.width! / 2);
    };
    const tags = [...outlets.keys()].flatMap((carries) =>
      carries ? { text: tagInWords(carries), x: middleOf(carries), tint: tints.get(`${card.id} ${carries}`) } : [],
    );
    return { ...card, face, tags, rect: { x, y, width, height: face.height } };
  });
  const bottoms = new Map(placed.map(({ id, rect }) => [id, rect.y + rect.height]));
  const routed = arrows.map((arrow, i): RoutedArrow => {
    const { startPoint, bendPoints = [], endPoint } = answer.edges![i]!.sections![0]!;
    const start = arrow.carries ? startPoint : { x: startPoint.x, y: bottoms.get(arrow.from)! };
    return {
      ...arrow,
      tint: tints.get(`${arrow.from} ${arrow.carries}`),
      points: [start, ...bendPoints, endPoint].map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) })),
    };
  });
  return {
    cards: placed,
    arrows: routed,
    width: Math.ceil(answer.width ?? 0),
    height: Math.ceil(answer.height ?? 0),
    laidOut: { question, answer },
  };
}

const CORNER = 6;
const HEAD = { length: 6, half: 3.5 };

/** SVG path data for an arrow's line, with round corners, and for its head. */
export function arrowPaths({ points }: RoutedArrow): { line: string; head: string } {
  const toward = (from: Point, to: Point): string => {
    const distance = Math.hypot(to.x - from.x, to.y - from.y) || 1;
    const share = Math.min(0.5, CORNER / distance);
    return `${from.x + (to.x - from.x) * share} ${from.y + (to.y - from.y) * share}`;
  };
  const corners = points
    .slice(1, -1)
    .map((at, i) => `L${toward(at, points[i]!)}Q${at.x} ${at.y} ${toward(at, points[i + 2]!)}`);
  const [start, end] = [points[0]!, points.at(-1)!];
  return {
    line: `M${start.x} ${start.y}${corners.join('')}L${end.x} ${end.y - 2}`,
    head: `M${end.x} ${end.y}l${-HEAD.half} ${-HEAD.length}h${2 * HEAD.half}z`,
  };
}
