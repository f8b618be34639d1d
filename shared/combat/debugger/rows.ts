import type { Change } from '../../engine/change.ts';
import { listInWords } from '../../engine/text/narration.ts';
import type { Explainer } from '../../playtest/debugger/explain.ts';
import type { Edit, StateRow } from '../../playtest/debugger/state-table.ts';
import { ownerOf } from '../../playtest/recording/value-words.ts';
import type {} from '../../program/layout.ts';
import type { Variable } from '../../program/variable.ts';
import { aimOf } from '../play/round.ts';
import { GEAR_SLOTS } from '../schemas/gear.ts';
import { DIFFICULTIES, ELEMENTS, STATS } from '../schemas/stats.ts';
import { type Fighter, monstersIn, PlayerFighter } from '../state/fighter.ts';

function healthEdit(fighter: Fighter): Edit {
  const aim = fighter.side === 'monsters' && { target: 'monster' };
  // So that the health comes to just what was typed.
  const element = ELEMENTS.find((each) => fighter.resistance(each) === 0) ?? 'physical';
  return {
    up: { effect: { heal: 0, ...aim }, key: 'heal', sign: 1 },
    down: { effect: { damage: 0, ...(element !== 'physical' && { element }), ...aim }, key: 'damage', sign: 1 },
  };
}

function signedEdit(effect: Record<string, string>, key: string): Edit {
  return { up: { effect, key, sign: 1 }, down: { effect, key, sign: -1 } };
}

function choice(label: string, change: Change): Edit {
  return { choices: [{ label, change }] };
}

/** What the player is and has, the monsters in their room, and then the tallies. */
export function combatRows(explainer: Explainer, seat: number): StateRow[] {
  const { machine, words, playable, recording } = explainer;
  const player = new PlayerFighter(machine, seat);
  const { slots, rules } = player;
  const row = (variable: Variable, edit?: Edit, index = variable.stride * seat): StateRow => {
    const value = machine.values[variable.slot + index]!;
    return {
      kind: 'part',
      id: `${variable.id} ${index}`,
      entry: ownerOf(variable),
      // The column is narrow, and the whole table is one player's.
      subject: words
        .subject(variable, index)
        .replace(`${words.player(seat)}'s `, '')
        .replace(/^(status|ability|the number of|the) /, ''),
      value,
      words: words.value(variable, value),
      since: explainer.causeOf(recording.causeOf(variable.slot + index)),
      ...(edit && { edit }),
    };
  };
  const monsters = monstersIn(machine, player.room);
  const here = (): string => listInWords(monstersIn(machine, player.room).map(({ name }) => name)) || 'none';
  const bring = rules.monsters.map(({ id }) => ({
    label: `Bring ${playable.nameOf('monster', id)}`,
    change: { spawn: id },
  }));
  return [
    row(slots.health, healthEdit(player)),
    ...(player.stat('mana') > 0 ? [row(slots.mana, signedEdit({}, 'restoreMana'))] : []),
    {
      kind: 'part',
      id: 'monsters here',
      entry: null,
      subject: 'monsters here',
      value: monsters.length,
      words: here(),
      since: explainer.since(here),
      ...(bring.length > 0 && { edit: { choices: bring } }),
    },
    ...monsters.flatMap((monster) => [
      {
        // An effect reaches only the one that the player is after.
        ...row(
          slots.monsterHealth,
          aimOf(player, monsters) === monster ? healthEdit(monster) : undefined,
          monster.spot,
        ),
        entry: `monster:${monster.template.id}` as const,
      },
      ...monster.statuses().map((status) => row(slots.statuses[status]!, undefined, monster.index)),
    ]),
    ...rules.statuses.map(({ id }, i) =>
      row(
        slots.statuses[i]!,
        player.get(slots.statuses[i]!) ? choice('End it', { cureStatus: id }) : choice('Give it', { giveStatus: id }),
      ),
    ),
    ...GEAR_SLOTS.map((slot) => row(slots.worn[slot])),
    ...STATS.map((stat) => row(slots.base[stat], signedEdit({ raiseStat: stat }, 'by'))),
    ...rules.abilities.map(({ id }, i) =>
      row(slots.known[i]!, player.get(slots.known[i]!) ? undefined : choice('Learn it', { learn: id })),
    ),
    row(slots.difficulty, { choices: DIFFICULTIES.map((label) => ({ label, change: { setDifficulty: label } })) }),
    ...[slots.victories, ...slots.defeated, ...slots.cleared]
      .filter((tally) => machine.get(tally) > 0)
      .map((tally) => row(tally)),
  ];
}
