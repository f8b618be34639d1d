import { Play, Square } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { BOTS, type BotName, botsFor } from '../../../shared/bots/bots.ts';
import { DEFAULT_PLAN, DEFAULT_RETREAT, PLAN_LIMITS } from '../../../shared/bots/plan.ts';
import { defaultNames, seatLimits } from '../../../shared/engine/roster.ts';
import type { World } from '../../../shared/format/world.ts';
import { Button } from '../../ui/button.tsx';
import { Select, TextInput } from '../../ui/inputs.tsx';
import { useWorld } from '../document/world.ts';
import styles from './bots.module.css';
import { cancelSimulation, simulate } from './simulation.ts';
import { useSimulation } from './simulation-store.ts';

/** The editor keeps every run's result, to list it. The command line keeps only sums, and takes more. */
const MOST_RUNS = 100_000;
const FIRST_RUNS = 1000;

const NUMBERS = {
  runs: { label: 'Runs', min: 1, max: MOST_RUNS },
  seed: { label: 'First seed', ...PLAN_LIMITS.seed },
  maxTurns: { label: 'Turn limit', ...PLAN_LIMITS.maxTurns },
  retreat: { label: 'Retreat above %', ...PLAN_LIMITS.retreat },
};
type NumberName = keyof typeof NUMBERS;

/** NaN for anything else. "10,000" is how the dialog itself writes numbers. */
export function wholeNumberIn(text: string): number {
  return /^-?(\d+|\d{1,3}(,\d{3})+)$/.test(text.trim()) ? Number(text.replaceAll(',', '')) : Number.NaN;
}

export function PlanForm(): ReactElement {
  const running = useSimulation((state) => state.running);
  const playable = useWorld((world) => world.playable);
  const game = useWorld((world) => world.entries.get('game:game')?.data as World['game'] | undefined);
  const bots = botsFor(useWorld((world) => world.parts));
  const { min, max } = playable && game ? seatLimits({ game }) : { min: 1, max: 1 };
  const [draft, setDraft] = useState(() => {
    const plan = running ??
      useSimulation.getState().findings?.plan ?? {
        ...DEFAULT_PLAN,
        runs: FIRST_RUNS,
        players: [],
        bot: bots[0]!,
        retreat: undefined,
      };
    const { bot, players, runs, seed, maxTurns, retreat = DEFAULT_RETREAT } = plan;
    return {
      bot,
      seats: players.length,
      runs: String(runs),
      seed: String(seed),
      maxTurns: String(maxTurns),
      retreat: String(retreat),
    };
  });
  const seats = Math.max(min, Math.min(max, draft.seats));
  const bot = bots.includes(draft.bot) ? draft.bot : bots[0]!;
  const retreats = bot === 'adventurer';
  const numberOf = (name: NumberName): number => wholeNumberIn(draft[name]);
  const isValid = (name: NumberName): boolean =>
    numberOf(name) >= NUMBERS[name].min && numberOf(name) <= NUMBERS[name].max;
  const wrong = (Object.keys(NUMBERS) as NumberName[])
    .filter((name) => !isValid(name) && (retreats || name !== 'retreat'))
    .map((name) => NUMBERS[name])[0];
  const fault = wrong
    ? `${wrong.label} must be a whole number from ${wrong.min.toLocaleString('en')} to ${wrong.max.toLocaleString('en')}.`
    : !playable && 'The world has errors to mend first.';

  const numberField = (name: NumberName): ReactElement => (
    <div>
      <label htmlFor={`simulate-${name}`}>{NUMBERS[name].label}</label>
      <TextInput
        id={`simulate-${name}`}
        inputMode="numeric"
        aria-invalid={!isValid(name)}
        value={draft[name]}
        onChange={(event) => setDraft({ ...draft, [name]: event.target.value })}
      />
    </div>
  );
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        if (fault) return;
        const numbers = { runs: numberOf('runs'), seed: numberOf('seed'), maxTurns: numberOf('maxTurns') };
        void simulate({
          ...numbers,
          bot,
          players: defaultNames(seats),
          ...(retreats && { retreat: numberOf('retreat') }),
        });
      }}
    >
      {numberField('runs')}
      <div>
        <label htmlFor="simulate-bot">Bot</label>
        <Select
          id="simulate-bot"
          value={bot}
          onChange={(event) => setDraft({ ...draft, bot: event.target.value as BotName })}
        >
          {bots.map((name) => (
            <option key={name} value={name}>
              {BOTS[name].title}
            </option>
          ))}
        </Select>
      </div>
      <div>
        <label htmlFor="simulate-seats">Players</label>
        <Select
          id="simulate-seats"
          value={seats}
          onChange={(event) => setDraft({ ...draft, seats: Number(event.target.value) })}
        >
          {defaultNames(max)
            .slice(min - 1)
            .map((name, i) => (
              <option key={name}>{min + i}</option>
            ))}
        </Select>
      </div>
      {retreats && numberField('retreat')}
      {numberField('seed')}
      {numberField('maxTurns')}
      <Button
        type={running ? 'button' : 'submit'}
        variant={running ? 'default' : 'primary'}
        icon={running ? Square : Play}
        disabled={!running && !!fault}
        data-autofocus
        onClick={(event) => {
          if (!running) return;
          // By the end of this click the button may be one that submits.
          event.preventDefault();
          cancelSimulation();
        }}
      >
        {running ? 'Cancel' : 'Simulate'}
      </Button>
      <p role={fault ? 'alert' : undefined}>{fault || BOTS[bot].summary}</p>
    </form>
  );
}
