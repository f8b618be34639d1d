import { Handle, type Node, type NodeProps, Position } from '@xyflow/react';
import { Check, CornerDownRight, Play, Plus, Star, TriangleAlert, X } from 'lucide-react';
import { memo, type ReactElement, type ReactNode } from 'react';
import { type FaceLine, placeInWords, VERDICTS } from '../../../shared/chart/drawing/card-faces.ts';
import { meetingInWords } from '../../../shared/chart/drawing/cards.ts';
import type { PlacedCard } from '../../../shared/chart/drawing/chart-layout.ts';
import { isGoal, type Step } from '../../../shared/chart/model/chart.ts';
import { KindIcon } from '../../ui/kind-icon.tsx';
import { addStepBefore } from './editing.tsx';
import styles from './puzzles.module.css';

/** In the playtest. */
export type Standing = 'done' | 'open' | 'waiting';

export type CardNode = Node<{ card: PlacedCard; standing: Standing; isChosen: boolean; isPicked: boolean }, 'card'>;

export const elementIdOf = (card: string): string => `puzzle-${encodeURIComponent(card)}`;

const STANDINGS: Record<Standing, string> = { done: 'done', open: 'can be done next', waiting: '' };

function Badge({ step, standing }: { step: Step; standing: Standing }): ReactNode {
  if (standing === 'done') return <Check size={11} strokeWidth={3.5} />;
  if (step.kind === 'missing' || (isGoal(step) && step.fault?.isProved)) return <X size={11} strokeWidth={3.5} />;
  if (step.kind === 'ending') return <Star size={11} fill="currentColor" />;
  if (step.kind === 'quest') return <KindIcon kind="quest" />;
  if (step.kind === 'event') return <CornerDownRight size={11} />;
  return step.stage;
}

function Line({ line, card, standing }: { line: FaceLine; card: PlacedCard; standing: Standing }): ReactElement {
  const { text, role, startsWithOr } = line;
  const step = card.steps.find(({ id }) => id === line.step)!;
  const verdict =
    role === 'place' &&
    isGoal(step) &&
    standing !== 'done' &&
    step.fault &&
    VERDICTS[step.fault.isProved ? 'proved' : 'open'];
  return (
    <span className={styles.line} data-role={role} data-name>
      {role === 'place' && (
        <span className={styles.badge}>
          <Badge step={step} standing={standing} />
        </span>
      )}
      {startsWithOr && <em className={styles.or}>or </em>}
      {verdict || (startsWithOr ? text.slice('or '.length) : text)}
    </span>
  );
}

function cardInWords({ steps, need }: PlacedCard, standing: Standing): string {
  if (need) return meetingInWords(need);
  const [first] = steps as [Step];
  return [
    steps.map((step) => [step.text, placeInWords(step)].filter(Boolean).join(', ')).join(', or '),
    first.kind === 'deed' && `stage ${first.stage}`,
    STANDINGS[standing],
    first.isBottleneck && 'a bottleneck',
    first.needs.length > 0 && `needs ${first.needs.map(({ carries }) => carries || 'the step before').join(' and ')}`,
    ...steps.flatMap(({ fault, traps }) => [fault?.reason, ...traps.map(({ move }) => `spoilt by ${move}`)]),
  ]
    .filter(Boolean)
    .join('. ');
}

export const StepCard = memo(function StepCard({
  data: { card, standing, isChosen, isPicked },
}: NodeProps<CardNode>): ReactElement {
  const [step] = card.steps;
  const traps = card.steps.flatMap((each) => each.traps);
  const isStep = step && step.kind !== 'state';
  return (
    <div
      id={elementIdOf(card.id)}
      className={styles.card}
      role="img"
      aria-label={cardInWords(card, standing)}
      data-kind={isStep ? step.kind : 'meeting'}
      data-standing={standing}
      data-chosen={isChosen}
      data-picked={isPicked}
      data-broken={
        card.steps.some(({ fault }) => fault) && standing !== 'done'
          ? step!.fault?.isProved
            ? 'proved'
            : 'open'
          : undefined
      }
      data-bottleneck={step?.isBottleneck}
    >
      {card.face.lines.map((line, row) => (
        <Line key={String(row)} line={line} card={card} standing={standing} />
      ))}
      <span className={styles.marks} data-marks>
        {traps.length > 0 && (
          <span className={styles.trap} title={`A trap spoils it: ${traps.map(({ move }) => move).join(', ')}`}>
            <TriangleAlert size={10} strokeWidth={2.6} />
          </span>
        )}
        {standing === 'open' && isStep && (
          <span className={styles.next} title="It can be done next">
            <Play size={8} fill="currentColor" />
          </span>
        )}
      </span>
      {isStep && (
        <Handle
          type="target"
          position={Position.Top}
          className={styles.handle}
          title="Add a step before, or drag to one"
          onClick={() => void addStepBefore(card)}
        >
          <Plus size={10} strokeWidth={3} />
        </Handle>
      )}
      {isStep && step.kind !== 'ending' && step.kind !== 'missing' && (
        <Handle
          type="source"
          position={Position.Bottom}
          className={styles.handle}
          title="Drag to a step that needs this one"
        />
      )}
    </div>
  );
});
