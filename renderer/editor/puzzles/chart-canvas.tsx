import {
  ConnectionMode,
  type FinalConnectionState,
  MiniMap,
  ReactFlow,
  useReactFlow,
  useViewportStore,
  ViewportPortal,
} from '@xyflow/react';
import { type KeyboardEvent, type ReactElement, useLayoutEffect, useMemo, useRef } from 'react';
import type { PlacedCard } from '../../../shared/chart/drawing/chart-layout.ts';
import { isMet, stepsOpen } from '../../../shared/chart/model/chart.ts';
import type { Point } from '../../../shared/edits/edit.ts';
import { openMenu } from '../../ui/menu.tsx';
import { goToRule } from '../entries/rule-links.tsx';
import { type Drawn, isSameGoal } from '../session/puzzles/puzzles.ts';
import { session } from '../session/session.ts';
import { Arrows } from './arrows.tsx';
import { addStepBefore, cardMenu, chooseCard, chosenCard, deleteCard, drawArrow, laterCardsMenu } from './editing.tsx';
import styles from './puzzles.module.css';
import { type CardNode, elementIdOf, type Standing, StepCard } from './step-card.tsx';
import { cardToward, following, opening, resized, revealing, seesAll } from './viewing.ts';

const NODE_TYPES = { card: StepCard };
const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** With more cards than this, only those in view are drawn. */
const MANY = 120;
const KEYS_HELP =
  'Arrow keys go from step to step. Enter shows its rule, A adds a step before it, and W draws an arrow from it. Shift+F10 opens its menu.';

function useNodes({ chart, drawing }: Drawn, pickedStage: number | null): CardNode[] {
  const done = session.puzzles.use((state) => state.done);
  const chosen = session.puzzles.use((state) => state.chosen);
  const open = useMemo(() => stepsOpen(chart, done), [chart, done]);
  return useMemo(() => {
    const standingOf = ({ steps, need }: PlacedCard): Standing => {
      if (need ? isMet(need, done) : steps.some(({ id }) => done.has(id))) return 'done';
      return steps.some(({ id, kind }) => kind === 'deed' && open.has(id)) ? 'open' : 'waiting';
    };
    return drawing.cards.map((card): CardNode => {
      const { x, y, width, height } = card.rect;
      const isPicked = card.steps.some(({ kind, stage }) => kind === 'deed' && stage === pickedStage);
      const data = { card, standing: standingOf(card), isChosen: card.id === chosen, isPicked };
      return { id: card.id, type: 'card', position: { x, y }, width, height, measured: { width, height }, data };
    });
  }, [drawing, done, open, chosen, pickedStage]);
}

function cornerOf({ id }: PlacedCard): Point {
  const { left, bottom } = document.getElementById(elementIdOf(id))?.getBoundingClientRect() ?? { left: 0, bottom: 0 };
  return { x: left, y: bottom };
}

function onKey(event: KeyboardEvent, { drawing }: Drawn): void {
  const card = chosenCard();
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (DIRECTIONS[key])
    chooseCard(card ? (cardToward(drawing.cards, card, DIRECTIONS[key]) ?? card) : drawing.cards.at(-1));
  else if (!card) return;
  else if (key === 'Escape') chooseCard(undefined);
  else if (!card.steps[0]) return;
  else if (key === 'Enter') goToRule(card.steps[0].address);
  else if (key === 'Delete' || key === 'Backspace') void deleteCard(card);
  else if (key === 'w')
    void openMenu(
      cornerOf(card),
      [{ heading: 'Draw an arrow to' }, ...laterCardsMenu(card, cornerOf(card))],
      'Draw an arrow to',
    );
  else if (key === 'ContextMenu' || (key === 'F10' && event.shiftKey))
    void openMenu(cornerOf(card), cardMenu(card, cornerOf(card)));
  else return;
  event.preventDefault();
}

/** An arrow that is drawn upwards from a card, to nothing, asks for a new step there. */
function dropArrow(
  event: MouseEvent | TouchEvent,
  { fromNode, fromHandle }: FinalConnectionState,
  { drawing }: Drawn,
): void {
  const { clientX: x, clientY: y } = 'changedTouches' in event ? event.changedTouches[0]! : event;
  const under = document.elementFromPoint(x, y);
  const [start, end] = [fromNode?.id, under?.closest<HTMLElement>('.react-flow__node')?.dataset.id].map((id) =>
    drawing.cards.find((card) => card.id === id),
  );
  const isBackwards = fromHandle?.type === 'target';
  if (!start || start === end) return;
  if (end) void (isBackwards ? drawArrow(end, start, { x, y }) : drawArrow(start, end, { x, y }));
  else if (isBackwards && under?.closest('.react-flow__pane')) void addStepBefore(start);
}

/** Opens a chart where it can be read, and holds it still through edits. */
function useCamera(drawn: Drawn): void {
  const { getViewport, setViewport, viewportInitialized } = useReactFlow();
  const [width, height] = [useViewportStore((state) => state.width), useViewportStore((state) => state.height)];
  const chosen = session.puzzles.use((state) => state.chosen);
  const shown = useRef<{ drawn: Drawn; width: number; height: number; chosen: string | null }>(undefined);
  useLayoutEffect(() => {
    if (!viewportInitialized || width === 0) return;
    const [before, pane, { drawing }] = [shown.current, { width, height }, drawn];
    shown.current = { drawn, width, height, chosen };
    let view = getViewport();
    if (!before || !isSameGoal(before.drawn.goal, drawn.goal)) view = opening(drawing, pane);
    else if (before.drawn.drawing !== drawing)
      view = following(view, before.drawn.drawing, drawing, before.chosen, pane);
    else if (before.width !== width || before.height !== height) {
      view = resized(view, drawing, before, pane);
    }
    const card = chosen !== before?.chosen && drawing.cards.find(({ id }) => id === chosen);
    void setViewport(card ? revealing(view, card.rect, pane) : view);
  }, [drawn, width, height, chosen, viewportInitialized, getViewport, setViewport]);
}

export function ChartCanvas({ drawn, pickedStage }: { drawn: Drawn; pickedStage: number | null }): ReactElement {
  const { drawing } = drawn;
  const element = useRef<HTMLDivElement>(null);
  const nodes = useNodes(drawn, pickedStage);
  const chosen = session.puzzles.use((state) => state.chosen);
  const isCurrent = session.puzzles.use((state) => state.isCurrent);
  const isPlayable = session.world.use(({ playable }) => playable);
  const isWhole = useViewportStore(({ transform: [x, y, zoom], width, height }) =>
    seesAll({ x, y, zoom }, drawing, { width, height }),
  );
  useCamera(drawn);
  return (
    <div
      ref={element}
      className={styles.canvas}
      role="application"
      aria-label="Puzzle chart"
      aria-description={KEYS_HELP}
      aria-activedescendant={
        nodes.length <= MANY && nodes.some(({ id }) => id === chosen) ? elementIdOf(chosen!) : undefined
      }
      aria-busy={!isCurrent && isPlayable}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: The whole canvas is one stop for Tab, and arrow keys move inside it.
      tabIndex={0}
      data-pane-focus
      data-stale={!isPlayable}
      onKeyDown={(event) => onKey(event, drawn)}
      onPointerDownCapture={() => element.current!.focus({ preventScroll: true })}
    >
      <ReactFlow<CardNode>
        role="presentation"
        nodes={nodes}
        nodeTypes={NODE_TYPES}
        minZoom={0.05}
        maxZoom={2}
        onlyRenderVisibleElements={nodes.length > MANY}
        connectionMode={ConnectionMode.Loose}
        connectOnClick={false}
        connectionRadius={0}
        nodesDraggable={false}
        nodesFocusable={false}
        elementsSelectable={false}
        disableKeyboardA11y
        deleteKeyCode={null}
        panActivationKeyCode={null}
        zoomOnDoubleClick={false}
        attributionPosition="bottom-left"
        onNodeClick={(_, { data }) => chooseCard(data.card)}
        onNodeDoubleClick={(_, { data }) => data.card.steps[0] && goToRule(data.card.steps[0].address)}
        onNodeContextMenu={(event, { data: { card } }) => {
          event.preventDefault();
          chooseCard(card);
          const at = { x: event.clientX, y: event.clientY };
          if (card.steps.length > 0) void openMenu(at, cardMenu(card, at));
        }}
        onPaneClick={() => chooseCard(undefined)}
        onConnectEnd={(event, connection) => dropArrow(event, connection, drawn)}
      >
        <ViewportPortal>
          <Arrows drawing={drawing} chosen={chosen} />
        </ViewportPortal>
        {!isWhole && (
          <MiniMap<CardNode>
            className={styles.minimap}
            style={{ width: 132, height: 88 }}
            pannable
            ariaLabel="The whole chart"
            nodeClassName={({ data }) => data.standing}
          />
        )}
      </ReactFlow>
    </div>
  );
}
