import { ReactFlowProvider, useReactFlow, useReactFlowStoreApi } from '@xyflow/react';
import { Maximize, Maximize2, Minimize2, Plus, TriangleAlert, Workflow, ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { ChartGoal } from '../../../shared/chart/model/chart.ts';
import { addressKey } from '../../../shared/format/kinds.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Select } from '../../ui/inputs.tsx';
import { EmptyState, PaneHeader, Spacer } from '../../ui/pane-parts.tsx';
import { type Command, useCommands } from '../commands/commands.ts';
import type { SelectionState } from '../document/selection.ts';
import { session } from '../session/session.ts';
import { showPane, usePanes } from '../window/panes.ts';
import { allOf } from '../window/store.ts';
import { ChartCanvas } from './chart-canvas.tsx';
import { Remarks, Stages } from './chart-footer.tsx';
import { addEnding, addStepBefore, ORIGIN } from './editing.tsx';
import styles from './puzzles.module.css';
import { fitting } from './viewing.ts';

const keyOf = (goal: ChartGoal): string => (goal.kind === 'game' ? 'game' : `${goal.kind}:${goal.id}`);

function GoalChoice(): ReactNode {
  const endings = session.puzzles.use((state) => state.endings);
  const shown = session.puzzles.use(({ drawn, wanted, isCurrent }) =>
    isCurrent ? drawn?.goal : (wanted ?? drawn?.goal),
  );
  const quests = session.world.use(
    useShallow(({ entries }) => [...entries.values()].filter(({ kind }) => kind === 'quest')),
  );
  const goals = new Map<string, ChartGoal>([['game', { kind: 'game' }]]);
  const option = (goal: ChartGoal, name: string): ReactElement => {
    goals.set(keyOf(goal), goal);
    return (
      <option key={keyOf(goal)} value={keyOf(goal)}>
        {name}
      </option>
    );
  };
  if (!shown || endings.length + quests.length === 0) return null;
  return (
    <Select
      aria-label="Chart of"
      className={styles.goal}
      value={keyOf(shown)}
      onChange={(event) => session.puzzles.show(goals.get(event.target.value)!)}
    >
      <option value="game">The whole game</option>
      {endings.length > 0 && (
        <optgroup label="Endings">{endings.map(({ id, title }) => option({ kind: 'ending', id }, title))}</optgroup>
      )}
      {quests.length > 0 && (
        <optgroup label="Quests">{quests.map(({ id, name }) => option({ kind: 'quest', id }, name))}</optgroup>
      )}
    </Select>
  );
}

/** What is chosen in another pane is chosen here. An ending or a quest that the chart lacks gets its own. */
function followSelection({ address, origin }: SelectionState): void {
  const { puzzles } = session;
  if (!address || origin === ORIGIN) return;
  const { kind, id } = address;
  const cards = puzzles.state.drawn?.drawing.cards ?? [];
  const isAt = (depth: number) => (each: { address: typeof address }) =>
    addressKey({ ...each.address, path: each.address.path.slice(0, depth) }) ===
    addressKey({ ...address, path: address.path.slice(0, depth) });
  const card = [2, 0].map((depth) => cards.findLast(({ steps }) => steps.some(isAt(depth)))).find(Boolean);
  const isItsOwn = card?.steps[0]?.kind === kind;
  if ((kind === 'ending' || kind === 'quest') && !isItsOwn && origin !== 'source') puzzles.show({ kind, id });
  else puzzles.set({ chosen: card?.id ?? null });
}

/** A real game's chart wants more room than the graph has. */
function FillWindow(): ReactElement {
  const fills = usePanes(({ leftOpen, rightOpen, bottomOpen }) => !leftOpen && !rightOpen && !bottomOpen);
  const before = useRef({ leftOpen: true, rightOpen: true, bottomOpen: true });
  const toggle = (): void => {
    const { leftOpen, rightOpen, bottomOpen } = usePanes.getState();
    if (!fills) before.current = { leftOpen, rightOpen, bottomOpen };
    usePanes.setState(fills ? before.current : { leftOpen: false, rightOpen: false, bottomOpen: false });
  };
  return <IconButton label="Fill the Window" icon={fills ? Minimize2 : Maximize2} pressed={fills} onClick={toggle} />;
}

function Tools(): ReactElement {
  const { zoomIn, zoomOut, setViewport } = useReactFlow();
  const flow = useReactFlowStoreApi();
  const commands = useMemo(() => {
    const fit = (): unknown =>
      session.puzzles.state.drawn &&
      setViewport(fitting(session.puzzles.state.drawn.drawing, flow.viewportStore.getState()));
    const own: Command[] = [
      { id: 'puzzles.add-step', label: 'Add a Step Before', keys: 'A', run: () => addStepBefore() },
      { id: 'puzzles.zoom-out', label: 'Zoom Out', keys: '-', icon: ZoomOut, run: () => zoomOut() },
      { id: 'puzzles.zoom-in', label: 'Zoom In', keys: ['=', 'Plus'], icon: ZoomIn, run: () => zoomIn() },
      { id: 'puzzles.fit', label: 'Fit the Chart', keys: '0', icon: Maximize, run: fit },
    ];
    return own.map((command): Command => ({ ...command, pane: 'puzzles' }));
  }, [zoomIn, zoomOut, setViewport, flow]);
  useCommands(commands);
  const tool = ({ id, label, icon, run }: Command): ReactElement => (
    <IconButton key={id} label={label} icon={icon} onClick={run} />
  );
  return (
    <>
      <Button variant="ghost" icon={Plus} aria-label="Add a step before" onClick={() => void addStepBefore()}>
        <span className={styles.spare}>Add a step before</span>
      </Button>
      <span className={styles.spare}>{commands.slice(1, 3).map(tool)}</span>
      {tool(commands[3]!)}
      <FillWindow />
    </>
  );
}

function Body(): ReactElement {
  const drawn = session.puzzles.use((state) => state.drawn);
  const fault = session.puzzles.use((state) => state.fault);
  const isPlayable = session.world.use(({ playable }) => playable);
  const [picked, setPicked] = useState<number | null>(null);
  if (!drawn && !isPlayable)
    return (
      <EmptyState
        icon={TriangleAlert}
        title="The world has errors"
        action={<Button onClick={() => showPane('problems')}>Show Problems</Button>}
      >
        The chart is drawn once they are mended.
      </EmptyState>
    );
  if (fault !== null && isPlayable)
    return (
      <EmptyState
        icon={TriangleAlert}
        title="The chart can't be drawn"
        action={<Button onClick={() => session.puzzles.tryAgain()}>Try Again</Button>}
      >
        {fault}
      </EmptyState>
    );
  if (!drawn)
    return (
      <div aria-busy className={styles.pane}>
        <EmptyState title="Working out the chart…" />
      </div>
    );
  if (drawn.chart.steps.length === 0)
    return (
      <EmptyState
        icon={Workflow}
        title="No endings yet"
        action={
          <Button variant="primary" icon={Plus} onClick={addEnding}>
            Add an Ending
          </Button>
        }
      >
        Start with how the game ends, and then add the steps before that.
      </EmptyState>
    );
  return (
    <>
      {!isPlayable && (
        <p className={styles.notice} role="status">
          <TriangleAlert size={13} />
          The world has errors, so this is the last good chart.
        </p>
      )}
      <ChartCanvas drawn={drawn} pickedStage={picked} />
      <Remarks drawn={drawn} />
      <Stages drawn={drawn} picked={picked} onPick={setPicked} />
    </>
  );
}

/** What an ending needs, and in what order. It lies over the graph. */
export function PuzzlesPane({ tabs }: { tabs: ReactNode }): ReactElement {
  useEffect(() => allOf(session.puzzles.follow(), session.selection.subscribe(followSelection)), []);
  const hasSteps = session.puzzles.use(({ drawn }) => !!drawn?.chart.steps.length);
  return (
    <section className={styles.pane} aria-label="Puzzles">
      <ReactFlowProvider>
        <PaneHeader className={styles.header}>
          {tabs}
          <GoalChoice />
          <Spacer />
          {hasSteps && <Tools />}
        </PaneHeader>
        <Body />
      </ReactFlowProvider>
    </section>
  );
}
