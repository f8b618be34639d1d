import { Dices } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { DEFAULT_MAZE, type MazeOptions, mazeFault } from '../../../../shared/combat/maze/options.ts';
import { planMaze } from '../../../../shared/combat/maze/plan.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog, showDialog } from '../../../ui/dialog.tsx';
import { TextInput } from '../../../ui/inputs.tsx';
import { toast } from '../../../ui/toast.tsx';
import { host } from '../../window/host.ts';
import type { Opener } from '../../window/opener.ts';
import styles from './maze.module.css';
import { MazeMap } from './maze-map.tsx';

type Option = keyof MazeOptions;
/** As typed. */
type Draft = Record<Option, string>;

const FORM = 'maze-options';
const SHUFFLED_SEEDS = 100_000;

function mapOptions<From, To>(options: Record<Option, From>, change: (value: From) => To): Record<Option, To> {
  return Object.fromEntries(Object.entries(options).map(([key, value]) => [key, change(value)])) as Record<Option, To>;
}

function optionsIn(draft: Draft): MazeOptions {
  return mapOptions(draft, (text) => (text.trim() ? Number(text) : Number.NaN));
}

function MazeDialog({ first, close }: { first: MazeOptions; close(options: MazeOptions | null): void }): ReactElement {
  const [draft, setDraft] = useState(() => mapOptions<number, string>(first, String));
  // While an option is wrong, the map stays as it last was.
  const [plan, setPlan] = useState(() => planMaze(first));
  const fault = mazeFault(optionsIn(draft));
  const change = (option: Option, text: string): void => {
    const next = { ...draft, [option]: text };
    setDraft(next);
    if (!mazeFault(optionsIn(next))) setPlan(planMaze(optionsIn(next)));
  };
  const field = (option: Option, label: string, hint?: string, beside?: ReactNode): ReactElement => (
    <div data-option={option}>
      <label htmlFor={`maze-${option}`}>{label}</label>
      <span>
        <TextInput
          id={`maze-${option}`}
          type="number"
          aria-invalid={fault?.option === option}
          aria-describedby={hint && `maze-${option}-hint`}
          value={draft[option]}
          onChange={(event) => change(option, event.target.value)}
        />
        {beside}
      </span>
      {hint && <small id={`maze-${option}-hint`}>{hint}</small>}
    </div>
  );
  const shuffle = (
    <Button
      type="button"
      icon={Dices}
      onClick={() => change('seed', String(Math.ceil(Math.random() * SHUFFLED_SEEDS)))}
    >
      Shuffle
    </Button>
  );
  return (
    <Dialog
      title="New maze"
      description="A world to play at once, with monsters, gear and a way out. You edit it like any other."
      width={760}
      onClose={() => close(null)}
      actions={
        <>
          <Button onClick={() => close(null)}>Cancel</Button>
          <Button type="submit" form={FORM} variant="primary" disabled={!!fault}>
            Create Maze…
          </Button>
        </>
      }
    >
      <div className={styles.columns}>
        <form
          id={FORM}
          className={styles.options}
          noValidate
          onSubmit={(event) => {
            event.preventDefault();
            if (!fault) close(plan.options);
          }}
        >
          {field('width', 'Rooms across')}
          {field('height', 'Rooms down')}
          {field('loops', 'Loops', 'With none, there is one way to each room.')}
          {field('encounterChance', 'Encounter chance', 'For each room, in percent.')}
          {field('seed', 'Seed', 'The same seed gives the same maze.', shuffle)}
          {fault && <p role="alert">{fault.message}</p>}
        </form>
        <MazeMap plan={plan} isStale={!!fault} />
      </div>
    </Dialog>
  );
}

/** The maze that the author last chose, so that a folder that is refused or not chosen doesn't lose it. */
let latest = DEFAULT_MAZE;

/** Asks for a maze and a folder, and opens the new world. */
export async function newMaze(opener: Opener): Promise<void> {
  const options = await showDialog<MazeOptions | null>((close) => <MazeDialog first={latest} close={close} />);
  if (!options) return;
  latest = options;
  await opener(() => host.desktop!.createMaze(options)).catch((error: Error) =>
    toast(error.message, { tone: 'error' }),
  );
}
