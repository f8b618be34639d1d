import { type FormEvent, type ReactElement, useId, useMemo, useState } from 'react';
import type { LinkKind } from '../../../shared/chart/editing/links.ts';
import {
  isTaking,
  type NewStep,
  newStepBefore,
  obstacleTo,
  type StepWish,
} from '../../../shared/chart/editing/new-step.ts';
import { type Chart, inQuotes, type Step } from '../../../shared/chart/model/chart.ts';
import { splitKey } from '../../../shared/format/kinds.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Select, TextInput } from '../../ui/inputs.tsx';
import { session } from '../session/session.ts';
import { Field } from './field.tsx';
import styles from './new-step.module.css';

export type MadeStep = Extract<NewStep, { edits: unknown }>;

const LINKS: { link: LinkKind; name: string; usually: string; ofTaking?: string }[] = [
  { link: 'flag', name: 'A flag', usually: 'It has to have been done.' },
  { link: 'item', name: 'An item', usually: 'It gives the player something.', ofTaking: 'The player has to hold it.' },
  {
    link: 'door',
    name: 'A locked door',
    usually: 'It gives the key to the way there.',
    ofTaking: 'It is the key to the way there.',
  },
];

export function NewStepDialog({
  chart,
  before,
  close,
}: {
  chart: Chart;
  before: Step[];
  close(made: MadeStep | null): void;
}): ReactElement {
  const { graph } = session;
  const form = useId();
  const rooms = useMemo(() => [...graph.nodes.values()].filter(({ kind }) => kind === 'room'), []);
  const [wish, setWish] = useState<StepWish>({ command: '', room: splitKey(graph.start!).id, link: 'flag', item: '' });
  const [obstacle, setObstacle] = useState('');
  const change = (part: Partial<StepWish>): void => {
    setWish({ ...wish, ...part });
    setObstacle('');
  };
  const obstacles = useMemo(
    () => LINKS.map(({ link }) => obstacleTo(graph, chart, before, link, wish.room)),
    [chart, before, wish.room],
  );
  const taking = isTaking(wish.command);
  const offered = LINKS.map((each, i) => ({ ...each, hindrance: obstacles[i] })).filter(
    ({ ofTaking }) => !taking || ofTaking,
  );
  const usable = offered.filter(({ hindrance }) => !hindrance);
  const { link } = usable.find((each) => each.link === wish.link) ?? usable[0] ?? offered[0]!;
  const isRemedy = before[0]!.kind === 'missing';
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    const made = newStepBefore(graph, chart, before, { ...wish, link });
    if ('obstacle' in made) setObstacle(made.obstacle);
    else close(made);
  };
  return (
    <Dialog
      title="Add a step before"
      description={
        isRemedy ? `It brings about ${inQuotes(before[0]!.text)}.` : `${inQuotes(before[0]!.text)} will need it.`
      }
      onClose={() => close(null)}
      actions={
        <>
          <Button onClick={() => close(null)}>Cancel</Button>
          <Button variant="primary" type="submit" form={form}>
            Add Step
          </Button>
        </>
      }
    >
      <form id={form} className={styles.form} onSubmit={submit}>
        <Field label="What the player does" help="A thing that it names is made, if there is none of that name.">
          <TextInput
            data-autofocus
            placeholder="pull the lever"
            value={wish.command}
            onChange={(event) => change({ command: event.target.value })}
          />
        </Field>
        <Field label="Where">
          <Select value={wish.room} onChange={(event) => change({ room: event.target.value })}>
            {rooms.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        </Field>
        {!isRemedy && (
          <fieldset className={styles.links}>
            <legend>What joins the two</legend>
            {offered.map((each) => (
              <label key={each.link}>
                <input
                  type="radio"
                  name="link"
                  disabled={!!each.hindrance}
                  checked={each.link === link}
                  onChange={() => change({ link: each.link })}
                />
                {each.name}
                <small>{each.hindrance ? `Not here: ${each.hindrance}.` : taking ? each.ofTaking : each.usually}</small>
              </label>
            ))}
          </fieldset>
        )}
        {link === 'item' && !taking && !isRemedy && (
          <Field label="The item that it gives">
            <TextInput
              placeholder="brass token"
              value={wish.item}
              onChange={(event) => change({ item: event.target.value })}
            />
          </Field>
        )}
        {obstacle && (
          <p className={styles.obstacle} role="alert">
            {obstacle}
          </p>
        )}
      </form>
    </Dialog>
  );
}
