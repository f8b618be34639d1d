import { Play, Square } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type BotName, botKind, botsFor } from '../../../shared/bots/bots.ts';
import { DEFAULT_PLAN, DEFAULT_RETREAT, defaultMaxTurns, PLAN_LIMITS } from '../../../shared/bots/plan.ts';
import { defaultNames, seatLimits } from '../../../shared/engine/roster.ts';
import type { Mode } from '../../../shared/format/variant.ts';
import { modesOf } from '../../../shared/format/world/workspaces.ts';
import type { World } from '../../../shared/format/world/world.ts';
import { Button } from '../../ui/button.tsx';
import { Select, TextInput } from '../../ui/inputs.tsx';
import { session } from '../session/session.ts';
import styles from './charts/bots.module.css';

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
  const running = session.simulation.use((state) => state.running);
  const playable = session.world.use((world) => world.playable);
  const game = session.world.use((world) => world.entries.get('game:game')?.data as World['game'] | undefined);
  const parts = session.world.use((world) => world.parts);
  const bots = botsFor(parts);
  const modes = playable && game && parts.includes('cards') ? modesOf({ game }) : [];
  const { min, max } = playable && game ? seatLimits({ game }) : { min: 1, max: 1 };
  const [draft, setDraft] = useState(() => {
    const plan = running ??
      session.simulation.state.findings?.plan ?? {
        ...DEFAULT_PLAN,
        runs: FIRST_RUNS,
        players: [],
        bot: bots[0]!,
        retreat: undefined,
        mode: undefined,
      };
    const { bot, players, runs, seed, maxTurns, mode, retreat = DEFAULT_RETREAT } = plan;
    return {
      bot,
      mode,
      seats: players.length,
      runs: String(runs),
      seed: String(seed),
      // Null follows the number of players.
      maxTurns: players.length === 0 || maxTurns === defaultMaxTurns(parts, players.length) ? null : String(maxTurns),
      retreat: String(retreat),
    };
  });
  const mode = modes.find((each) => each === draft.mode) ?? modes[0];
  const counts = defaultNames(max)
    .map((_, i) => i + 1)
    .filter((count) => count >= min && (mode !== 'pairs' || count % 2 === 0));
  const seats = counts.find((count) => count >= draft.seats) ?? counts.at(-1) ?? min;
  const textOf = (name: NumberName): string => draft[name] ?? String(defaultMaxTurns(parts, seats));
  const bot = bots.includes(draft.bot) ? draft.bot : bots[0]!;
  const retreats = bot === 'adventurer';
  const numberOf = (name: NumberName): number => wholeNumberIn(textOf(name));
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
        value={textOf(name)}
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
        void session.simulation.run({
          ...numbers,
          bot,
          players: defaultNames(seats),
          ...(mode && { mode }),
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
              {botKind(name).title}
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
          {counts.map((count) => (
            <option key={count}>{count}</option>
          ))}
        </Select>
      </div>
      {modes.length > 1 && (
        <div>
          <label htmlFor="simulate-mode">Mode</label>
          <Select
            id="simulate-mode"
            value={mode}
            onChange={(event) => setDraft({ ...draft, mode: event.target.value as Mode })}
          >
            {modes.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </Select>
        </div>
      )}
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
          session.simulation.cancel();
        }}
      >
        {running ? 'Cancel' : 'Simulate'}
      </Button>
      <p role={fault ? 'alert' : undefined}>{fault || botKind(bot).summary}</p>
    </form>
  );
}
