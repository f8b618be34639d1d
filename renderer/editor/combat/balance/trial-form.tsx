import { Plus, X } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import type { Choice, Choices, Trial, TrialOverrides } from '../../../../shared/combat/balance/trial.ts';
import { GEAR_SLOTS } from '../../../../shared/combat/schemas/gear.ts';
import { DIFFICULTIES, type Difficulty } from '../../../../shared/combat/schemas/stats.ts';
import { capitalised } from '../../../../shared/common/wording.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { Select, TextInput } from '../../../ui/inputs.tsx';
import styles from './balance.module.css';
import type { TrialSettings } from './trial-settings.ts';

type Member = NonNullable<TrialOverrides['party']>[number];

const MOST_CARRIED = 99;
const MOST_PROGRESS = 9999;

const numbered = (names: string[]): Choice[] => names.map((name, i) => ({ id: String(i), name }));

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export function Picker({ label, value, choices, onChange }: FieldProps<string> & { choices: Choice[] }): ReactElement {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <Select id={id} value={value} onChange={(event) => onChange(event.target.value)}>
        {choices.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
    </div>
  );
}

function Count({ label, value, most, onChange }: FieldProps<number> & { most: number }): ReactElement {
  const id = useId();
  const [typed, setTyped] = useState<string | null>(null);
  const fits = (text: string): boolean => /^\d+$/.test(text) && Number(text) <= most;
  return (
    <div className={styles.field} data-narrow>
      <label htmlFor={id}>{label}</label>
      <TextInput
        id={id}
        type="number"
        min={0}
        max={most}
        title={`A whole number from 0 to ${most}`}
        value={typed ?? value}
        aria-invalid={typed !== null && !fits(typed)}
        onChange={({ target }) => {
          setTyped(target.value);
          if (fits(target.value)) onChange(Number(target.value));
        }}
        onBlur={() => setTyped(null)}
      />
    </div>
  );
}

export function TrialForm({
  settings,
  trial,
  choices,
}: {
  settings: TrialSettings;
  trial: Trial;
  choices: Choices;
}): ReactElement {
  const { party } = settings.use();
  const members = trial.party.map((_, seat): Member => party?.[seat] ?? {});
  const change = (seat: number, member: Member): void => settings.set({ party: members.with(seat, member) });
  return (
    <>
      <fieldset aria-label="Where it is met">
        <Picker
          label="Difficulty"
          value={trial.difficulty}
          choices={DIFFICULTIES.map((id) => ({ id, name: capitalised(id) }))}
          onChange={(id) => settings.set({ difficulty: id as Difficulty })}
        />
        <Picker
          label="Depth"
          value={String(trial.depth)}
          choices={numbered(choices.depths.map((room, depth) => `${depth} · ${room}`))}
          onChange={(depth) => settings.set({ depth: Number(depth) })}
        />
        <Count
          label="Progress"
          value={trial.progress}
          most={MOST_PROGRESS}
          onChange={(progress) => settings.set({ progress })}
        />
      </fieldset>
      {trial.party.map(({ sheet, worn, carried }, seat) => {
        const member = members[seat]!;
        const name = members.length > 1 ? `Player ${seat + 1}` : 'Loadout';
        return (
          <fieldset key={seat} aria-label={name}>
            <h3>
              {name}
              {members.length > 1 && (
                <IconButton
                  label={`Remove player ${seat + 1}`}
                  icon={X}
                  size="small"
                  onClick={() =>
                    settings.set({
                      party: members.map((each, i) => ({ ...each, sheet: trial.party[i]!.sheet })).toSpliced(seat, 1),
                    })
                  }
                />
              )}
            </h3>
            {choices.sheets.length > 1 && (
              <Picker
                label="Sheet"
                value={String(sheet)}
                choices={numbered(choices.sheets)}
                onChange={(id) => change(seat, { sheet: Number(id) })}
              />
            )}
            {GEAR_SLOTS.filter((slot) => choices.gear[slot].length > 0).map((slot) => (
              <Picker
                key={slot}
                label={capitalised(slot)}
                value={worn[slot]}
                choices={[{ id: '', name: 'None' }, ...choices.gear[slot]]}
                onChange={(id) => change(seat, { ...member, worn: { ...member.worn, [slot]: id } })}
              />
            ))}
            {carried.map(([id, count], i) => (
              <Count
                key={id}
                label={choices.gear.consumable[i]!.name}
                value={count}
                most={MOST_CARRIED}
                onChange={(now) => change(seat, { ...member, carried: [...new Map(member.carried).set(id, now)] })}
              />
            ))}
          </fieldset>
        );
      })}
      {members.length < choices.mostPlayers && (
        <Button variant="ghost" size="small" icon={Plus} onClick={() => settings.set({ party: [...members, {}] })}>
          Add a Player
        </Button>
      )}
    </>
  );
}
