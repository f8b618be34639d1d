// biome-ignore-all lint/a11y/useSemanticElements: A node is a group, but no fieldset.

import { Handle, type NodeProps, Position } from '@xyflow/react';
import { Check, ChevronDown, ChevronRight, ChevronUp, DoorClosed, DoorOpen } from 'lucide-react';
import { type CSSProperties, Fragment, memo, type PointerEvent, type ReactElement, type ReactNode } from 'react';
import { capitalised, counted } from '../../../../shared/common/wording.ts';
import { kindPlural, kindWord } from '../../../../shared/format/kinds.ts';
import { partOfKind } from '../../../../shared/format/parts.ts';
import { statedOutcome } from '../../../../shared/format/schemas/ending.ts';
import { DIRECTIONS } from '../../../../shared/graph/compass.ts';
import { STAIR_AT } from '../../../../shared/graph/drawing/curves.ts';
import { headHeight, LONGEST_NAME, stageRows } from '../../../../shared/graph/layout/node-size.ts';
import type { GraphEntry, WireEnd } from '../../../../shared/graph/wires.ts';
import { rowOfStage } from '../../../../shared/graph/wires.ts';
import { classes } from '../../../ui/classes.ts';
import { KindIcon, kindColour } from '../../../ui/kind-icon.tsx';
import type { NodeMark } from '../../session/graph/overlay.ts';
import { session } from '../../session/session.ts';
import { dragNewWire } from '../editing/wire-drag.ts';
import { type EntryFlowNode, elementIdOf, type RegionFlowNode } from './flow.ts';
import { RegionTint, TintFigure, Wash } from './map-tint.tsx';
import { NodeMarks, Pawns, ProblemBadge } from './node-marks.tsx';
import styles from './nodes.module.css';

const SIDES = new Map([
  ['east', Position.Right],
  ['south', Position.Bottom],
  ['west', Position.Left],
  ['north', Position.Top],
]);

interface PortProps {
  end: WireEnd;
  side: Position;
  /** The exit that a wire from here writes. */
  way?: string;
  inward?: boolean;
}

/** The drag is our own, since a wire may end on a stage, on an exit's line or on nothing. */
function Port({ end, side, way, inward = false }: PortProps): ReactElement {
  return (
    <Handle
      id={way ?? `${inward ? 'in' : 'out'}${end.stage === undefined ? '' : `-${end.stage + 1}`}`}
      type={inward ? 'target' : 'source'}
      position={side}
      className={styles.port}
      isConnectableStart={false}
      title={
        way ? `Drag to make an exit ${way}` : inward ? 'Drag to what leads here' : 'Drag to what follows from this'
      }
      onPointerDown={(event: PointerEvent) => dragNewWire(event, end, { handle: way, inward })}
    />
  );
}

function Ports({ end, hasOutput = true }: { end: WireEnd; hasOutput?: boolean }): ReactElement {
  return (
    <>
      {hasOutput && <Port end={end} side={Position.Right} />}
      <Port end={end} side={Position.Left} inward />
    </>
  );
}

function CompassPorts({ end }: { end: WireEnd }): ReactNode {
  return DIRECTIONS.map(({ label, flat, x, y }) => {
    const side = SIDES.get(label);
    if (side) return <Port key={label} end={end} side={side} way={label} />;
    return (
      <span
        key={label}
        className={classes(styles.port, styles.minor, 'nodrag nopan')}
        style={{ left: `${flat ? 50 + 50 * x : 100 * STAIR_AT}%`, top: `${50 + 50 * y}%` }}
        data-handleid={label}
        title={`Drag to make an exit ${label}`}
        onPointerDown={(event) => dragNewWire(event, end, { handle: label })}
      >
        {!flat && (y < 0 ? <ChevronUp size={9} /> : <ChevronDown size={9} />)}
      </span>
    );
  });
}

function Stages({ entry, progress }: { entry: GraphEntry; progress: NodeMark['progress'] }): ReactNode {
  return stageRows(entry).map(({ objective, isRest }, stage) => {
    const isDone = !!progress && (isRest ? progress.state === 'completed' : stage < progress.done);
    const isCurrent = progress?.state === 'active' && stage === rowOfStage(progress.done);
    return (
      <div key={stage} className={styles.stage} data-stage={stage} data-current={isCurrent} title={objective}>
        <span className={styles.number}>
          {isDone ? <Check size={12} /> : isCurrent ? <ChevronRight size={12} /> : isRest ? '+' : stage + 1}
        </span>
        <span className={styles.name}>{objective}</span>
        <Ports end={{ key: entry.key, stage }} />
      </div>
    );
  });
}

/** An id may wrap after its underscores. */
function breakable(name: string): ReactNode {
  const text = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
  if (!text.includes('_')) return text;
  return text.split(/(?<=_)(?!_)/).map((piece, i) => (
    <Fragment key={i}>
      {piece}
      <wbr />
    </Fragment>
  ));
}

function Members({ members }: Pick<EntryFlowNode['data'], 'members'>): ReactNode {
  return members.map(([of, names]) => {
    const words = `${capitalised(kindPlural(of))}: ${names.join(', ')}`;
    return (
      <span
        key={of}
        className={styles.member}
        role="img"
        aria-label={words}
        title={words}
        style={{ '--kind': kindColour(of) } as CSSProperties}
      >
        <KindIcon kind={of} size={12} />
        {names.length > 1 && names.length}
      </span>
    );
  });
}

function EntryCard({
  data: { entry, badge, summary, members, door },
  selected,
}: NodeProps<EntryFlowNode>): ReactElement {
  const { key, kind, name, id, data } = entry;
  const mark = session.overlay.use(({ nodes }) => nodes.get(key));
  const tint = session.overlay.use((overlay) => overlay.tint?.rooms.get(key));
  const Door = data.open ? DoorOpen : DoorClosed;
  const outcome = statedOutcome(data) ?? (data.when ? 'lost' : undefined);
  const label = (
    <span className={styles.name} data-name title={name === id ? id : `${name} (${id})`}>
      {breakable(name)}
      {summary && <small title={summary}>{summary}</small>}
    </span>
  );
  const marks = (
    <NodeMarks
      entry={key}
      notes={typeof data.notes === 'string' ? data.notes : ''}
      mark={kind === 'quest' ? mark && { ...mark, fired: false } : mark}
      badge={
        badge && (
          <span className={styles.badge} title={kind === 'ending' ? `Priority ${badge}` : undefined}>
            {kind === 'ending' && outcome ? `${badge} · ${outcome}` : badge}
          </span>
        )
      }
    >
      {tint && <TintFigure {...tint} />}
      <Members members={members} />
    </NodeMarks>
  );
  return (
    <div
      id={elementIdOf(key)}
      role="group"
      aria-label={`${kindWord(kind)} ${name}`}
      className={styles.card}
      style={{ '--kind': kindColour(kind) } as CSSProperties}
      data-kind={kind}
      data-door={door}
      data-summarised={!!partOfKind(kind)}
      data-selected={selected}
      data-unexercised={mark?.unexercised}
      data-tinted={!!tint}
      data-occupied={!!mark?.pawns?.length}
    >
      {tint && <Wash level={tint.level} />}
      <div className={styles.head} style={kind === 'quest' ? { height: headHeight(entry) } : undefined}>
        {door ? <Door size={14} /> : <KindIcon kind={kind} size={kind === 'room' || kind === 'ending' ? 15 : 13} />}
        {!door && label}
        {kind === 'room' ? <CompassPorts end={{ key }} /> : <Ports end={{ key }} hasOutput={kind !== 'ending'} />}
      </div>
      {kind === 'quest' && <Stages entry={entry} progress={mark?.progress} />}
      {door ? (
        <span className={styles.doorplate}>
          {marks}
          {label}
        </span>
      ) : (
        marks
      )}
    </div>
  );
}

function FoldedRegion({ data: { name, rooms }, selected }: NodeProps<RegionFlowNode>): ReactElement {
  const marks = session.overlay.use(({ nodes }) => nodes);
  const isGroup = session.graphView.use(({ view }) => view === 'logic');
  const isQuest = rooms.some((key) => key.startsWith('quest:'));
  return (
    <div
      id={elementIdOf(`region:${name}`)}
      role="group"
      aria-label={`folded ${isGroup ? 'group' : 'region'} ${name}`}
      className={styles.card}
      style={isQuest ? ({ '--kind': kindColour('quest') } as CSSProperties) : undefined}
      data-kind="region"
      data-selected={selected}
    >
      <RegionTint rooms={rooms} />
      <div className={styles.head}>
        <button
          type="button"
          className={styles.unfold}
          tabIndex={-1}
          aria-label={`Unfold ${name}`}
          onClick={() => session.layout.foldRegions([name], false)}
        >
          <ChevronRight size={15} />
        </button>
        <span className={styles.name} data-name title={name}>
          {name}
          <small>{`${isQuest ? 'quest · ' : ''}${counted(rooms.length, isGroup ? 'node' : 'room')}`}</small>
        </span>
        <Handle type="source" position={Position.Right} className={styles.anchor} isConnectable={false} />
      </div>
      <span className={styles.regionMarks} data-marks>
        <Pawns pawns={rooms.flatMap((room) => marks.get(room)?.pawns ?? [])} />
        <ProblemBadge keys={rooms} />
      </span>
    </div>
  );
}

/** React Flow also passes a node's position, which a card has no use for. */
function isSameCard(a: NodeProps<EntryFlowNode>, b: NodeProps<EntryFlowNode>): boolean {
  const [one, other] = [a.data, b.data];
  return (
    a.selected === b.selected &&
    one.entry === other.entry &&
    one.badge === other.badge &&
    one.door === other.door &&
    one.summary === other.summary &&
    String(one.members) === String(other.members)
  );
}

export const NODE_TYPES = { entry: memo(EntryCard, isSameCard), region: memo(FoldedRegion) };
