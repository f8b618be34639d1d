// biome-ignore-all lint/a11y/useSemanticElements: A node is a group, but no fieldset.
// biome-ignore-all lint/a11y/useKeyWithClickEvents: The canvas takes the keys for all that is on it.
// biome-ignore-all lint/a11y/noStaticElementInteractions: The same.

import { Minus, Plus } from 'lucide-react';
import type { CSSProperties, MouseEvent, ReactElement, ReactNode } from 'react';
import { type EntryKey, kindWord, type Path } from '../../../../shared/format/kinds.ts';
import { statedOutcome } from '../../../../shared/format/schemas/ending.ts';
import {
  type Around,
  BANDS,
  type Band,
  type Column,
  type Neighbour,
  type Side,
} from '../../../../shared/graph/around/around.ts';
import { endOfPart, type Part } from '../../../../shared/graph/around/parts.ts';
import { nodeSummary } from '../../../../shared/graph/node-words.ts';
import type { GraphEntry } from '../../../../shared/graph/wires.ts';
import { KindIcon, kindColour } from '../../../ui/kind-icon.tsx';
import { session } from '../../session/session.ts';
import { elementIdOf } from '../drawing/flow.ts';
import { NodeMarks } from '../drawing/node-marks.tsx';
import styles from './around.module.css';
import { Ports } from './ports.tsx';

/** What the cards ask of the view. */
export interface CardActions {
  choose(event: MouseEvent, key: EntryKey, path: Path): void;
  openMenu(event: MouseEvent, key: EntryKey): void;
  toggleFurther(id: string): void;
  showMore(id: string): void;
}

interface CardProps {
  entry: GraphEntry;
  isRepeat?: boolean;
  actions: CardActions;
  className: string | undefined;
  style?: CSSProperties;
  children: ReactNode;
}

function Card({ entry, isRepeat, actions, className, style, children }: CardProps): ReactElement {
  const { key, kind, name, data } = entry;
  const isSelected = session.selection.use(({ keys }) => keys.includes(key));
  const isWireChosen = session.graphView.use(({ chosenLine }) => !!chosenLine);
  const mark = session.overlay.use(({ nodes }) => nodes.get(key));
  const choose = (event: MouseEvent): void => {
    const target = event.target as Element;
    const path = target.closest<HTMLElement>('[data-path]')?.dataset.path;
    if (!target.closest('button, [data-handleid]')) actions.choose(event, key, path ? JSON.parse(path) : []);
  };
  return (
    <div
      className={className}
      style={{ ...style, '--kind': kindColour(kind) } as CSSProperties}
      data-id={isRepeat ? undefined : key}
      data-card={key}
      data-end={JSON.stringify({ key })}
      onClick={choose}
      onContextMenu={(event) => actions.openMenu(event, key)}
    >
      <div
        id={isRepeat ? undefined : elementIdOf(key)}
        role="group"
        aria-label={`${kindWord(kind)} ${name}`}
        className={styles.card}
        data-kind={kind}
        data-selected={isSelected && !isWireChosen}
        data-unexercised={mark?.unexercised}
      >
        {children}
        {!isRepeat && (
          <NodeMarks
            entry={key}
            notes={typeof data.notes === 'string' ? data.notes : ''}
            mark={kind === 'quest' ? mark && { ...mark, fired: false } : mark}
          />
        )}
      </div>
    </div>
  );
}

function Head({
  entry,
  anchor,
  caption,
  children,
}: {
  entry: GraphEntry;
  anchor: string;
  caption?: string;
  children?: ReactNode;
}): ReactElement {
  return (
    <div className={styles.head} data-anchor={anchor}>
      <KindIcon kind={entry.kind} size={14} />
      <span className={styles.name}>
        {entry.name}
        {caption && <small>{caption}</small>}
      </span>
      {children}
      <Ports end={{ key: entry.key }} />
    </div>
  );
}

/** A part's row is a place to drop a wire, and a click on it leads the other panes there. */
function PartRow({
  entry,
  part,
  anchor,
  children,
}: {
  entry: GraphEntry;
  part: Part;
  anchor?: string;
  children: ReactNode;
}): ReactElement {
  const end = endOfPart(session.graph, entry, part);
  return (
    <div
      className={styles.row}
      data-anchor={anchor}
      data-path={JSON.stringify(part.path)}
      data-end={end && JSON.stringify(end)}
    >
      {children}
      {end && <Ports end={end} />}
    </div>
  );
}

function More({ count, onClick }: { count: number; onClick(): void }): ReactNode {
  return (
    count > 0 && (
      <button type="button" className={styles.more} tabIndex={-1} data-stop onClick={onClick}>
        {count} more…
      </button>
    )
  );
}

function NeighbourCard({
  neighbour,
  side,
  actions,
}: {
  neighbour: Neighbour;
  side: Side;
  actions: CardActions;
}): ReactElement {
  const { id, entry, isRepeat, rows, hint, leadsFurther, further } = neighbour;
  const label = `${further ? 'Hide' : 'Show'} what ${side === 'causes' ? 'leads to' : 'follows from'} ${entry.name}`;
  return (
    <Card entry={entry} isRepeat={isRepeat} actions={actions} className={styles.neighbour}>
      <Head entry={entry} anchor={id}>
        {leadsFurther && (
          <button
            type="button"
            className={styles.further}
            tabIndex={-1}
            aria-label={label}
            title={label}
            data-further
            onClick={() => actions.toggleFurther(id)}
          >
            {further ? <Minus size={12} /> : <Plus size={12} />}
          </button>
        )}
      </Head>
      {hint && (
        <small className={styles.hint} title={hint}>
          {hint}
        </small>
      )}
      {rows.map(({ id: anchor, part, tag, needs }) =>
        part.title || tag || needs ? (
          <PartRow key={anchor} entry={entry} part={part} anchor={anchor}>
            {tag && <span className={styles.tag}>{tag}</span>}
            {part.isWording ? 'Only its text changes' : part.title}
            {needs && <small title={needs}>when {needs}</small>}
          </PartRow>
        ) : (
          <span key={anchor} className={styles.bare} data-anchor={anchor} />
        ),
      )}
    </Card>
  );
}

export function Neighbours({
  column,
  side,
  actions,
  style,
}: {
  column: Column;
  side: Side;
  actions: CardActions;
  style?: CSSProperties;
}): ReactNode {
  if (!column.neighbours.length) return null;
  return (
    <div className={styles.column} data-side={side} style={style}>
      {column.neighbours.map((neighbour) => (
        <div key={neighbour.id} className={styles.branch}>
          <NeighbourCard neighbour={neighbour} side={side} actions={actions} />
          {neighbour.further && <Neighbours column={neighbour.further} side={side} actions={actions} />}
        </div>
      ))}
      <More count={column.more} onClick={() => actions.showMore(column.id)} />
    </div>
  );
}

function captionOf(entry: GraphEntry): string {
  const { key, kind, data } = entry;
  if (kind !== 'ending') return [kindWord(kind), nodeSummary(session.graph, entry)].filter(Boolean).join(' · ');
  const outcome = statedOutcome(data) ?? (data.when ? 'lost' : undefined);
  return ['ending', outcome, `priority ${session.graph.endings.indexOf(key) + 1}`].filter(Boolean).join(' · ');
}

function CentrePart({ entry, band, actions }: { entry: GraphEntry; band: Band; actions: CardActions }): ReactElement {
  const { id, part, clauses, moreClauses } = band;
  return (
    <PartRow entry={entry} part={part!}>
      {part!.title && <b data-anchor={id}>{part!.title}</b>}
      {clauses.map(({ id: anchor, lead, words, depth }) => (
        <p
          key={anchor}
          className={styles.clause}
          style={{ marginLeft: depth * 12 }}
          data-anchor={anchor}
          data-nested={depth > 0}
        >
          {lead && <i>{lead} </i>}
          {words}
        </p>
      ))}
      <More count={moreClauses} onClick={() => actions.showMore(id)} />
    </PartRow>
  );
}

/** It spans every band, so that each of its parts lies level with its own neighbours. */
export function CentreCard({
  around: { centre, bands, moreBands },
  actions,
}: {
  around: Around;
  actions: CardActions;
}): ReactElement {
  const style = { gridRow: `1 / span ${bands.length + Math.sign(moreBands)}` };
  return (
    <Card
      entry={centre}
      actions={actions}
      className={bands.length > 1 ? styles.centre : styles.loneCentre}
      style={style}
    >
      <Head entry={centre} anchor="head" caption={captionOf(centre)} />
      {bands.slice(1).map((band) => (
        <CentrePart key={band.id} entry={centre} band={band} actions={actions} />
      ))}
      <More count={moreBands} onClick={() => actions.showMore(BANDS)} />
    </Card>
  );
}
