import type { ComponentType, ReactElement } from 'react';
import type { Rule } from '../../../../shared/format/fields.ts';
import type { Path } from '../../../../shared/format/kinds.ts';
import type { MappingShape } from '../../../../shared/shapes/shape.ts';
import { valueAt } from '../../../../shared/shapes/shape.ts';
import { Select } from '../../../ui/inputs.tsx';
import { session } from '../../session/session.ts';
import styles from '../form/controls.module.css';
import { setting, useForm } from '../form/form.ts';
import { Control } from './control.tsx';

interface SentenceProps {
  path: Path;
  shape: MappingShape;
  fresh: boolean;
}

/** The first line of a card whose keys read best as a sentence. */
interface CardSentence {
  keys: readonly string[];
  Sentence: ComponentType<SentenceProps>;
  /** What a new card holds. */
  start?: Rule;
}

function Word({ path, shape, name, label, fresh }: SentenceProps & { name: string; label: string }): ReactElement {
  const field = shape.byKey.get(name)!;
  return <Control path={[...path, name]} shape={field.shape} field={field} label={label} fresh={fresh} inline />;
}

function AnswerSentence(props: SentenceProps): ReactElement {
  return (
    <>
      When the verb is <Word {...props} name="verb" label="Verbs" />{' '}
      {props.shape.byKey.has('with') && (
        <span className={styles.unbroken}>
          with <Word {...props} name="with" label="With" fresh={false} />
        </span>
      )}
    </>
  );
}

const WAYS = { toward: 'Goes toward', wander: 'Wanders among', follow: 'Follows the player', stay: 'Stays put' };
const GOALS = ['toward', 'wander', 'follow'] as const;

function MoveSentence(props: SentenceProps): ReactElement {
  const form = useForm();
  const move = valueAt(form.data, props.path) as Rule;
  const goal = GOALS.find((key) => move[key] !== undefined);
  const choose = (way: string): void => {
    const rooms = [...session.world.state.entries.values()].filter(({ kind }) => kind === 'room');
    const { id } = rooms.find(({ data }) => (data.npcs as string[] | undefined)?.includes(form.id)) ?? rooms[0]!;
    const chosen =
      way === 'toward' ? { toward: id } : way === 'wander' ? { wander: [id] } : { follow: way === 'follow' };
    const edits = GOALS.flatMap((key) =>
      key in chosen || key in move ? setting(form, [...props.path, key], (chosen as Rule)[key]) : [],
    );
    form.change('Change move', edits);
  };
  return (
    <>
      <Select
        aria-label="Way to move"
        className={styles.inlineChoice}
        autoFocus={props.fresh}
        value={goal && move[goal] ? goal : 'stay'}
        onChange={({ target }) => choose(target.value)}
      >
        {Object.entries(WAYS).map(([way, words]) => (
          <option key={way} value={way}>
            {words}
          </option>
        ))}
      </Select>{' '}
      {goal && goal !== 'follow' && <Word {...props} name={goal} label={WAYS[goal]} fresh={false} />}
    </>
  );
}

/** By the key of their list. */
export const CARD_SENTENCES: Record<string, CardSentence | undefined> = {
  on: { keys: ['verb', 'with'], Sentence: AnswerSentence },
  moves: { keys: GOALS, Sentence: MoveSentence, start: { follow: true } },
};
