import { type Message, message } from '../../messages/message.ts';
import { QUEST_STATES } from '../../program/layout.ts';
import { verbs } from '../../rules/verbs/table.ts';
import { HELP_GROUPS } from '../../rules/verbs/verb.ts';
import type { CompiledWorld } from '../machine/compiled.ts';
import type { Machine } from '../machine/machine.ts';
import { objectiveOf } from './narration.ts';

export function helpFor({ parts }: CompiledWorld, forwardOnly: boolean): Message {
  const walks = !parts.some(({ movesPlayers }) => movesPlayers);
  const lineFor = (group: (typeof HELP_GROUPS)[number]): Message[] => {
    const own = verbs.filter(({ help, noun }) => help.group === group && (walks || noun !== 'exit'));
    const ids = [...own.map(({ help }) => help.usage), ...own.flatMap(({ all }) => all?.usage ?? [])];
    if (group === 'time') ids.push('usage.again');
    return ids.length ? [message(`help.${group}`, { usages: ids.map((id) => ({ id })) })] : [];
  };
  const lines = [
    ...HELP_GROUPS.flatMap(lineFor),
    message(forwardOnly ? 'help.sharedGame' : 'help.game'),
    ...parts.map(({ help }) => help),
    message('help.more'),
  ];
  return message('lines', { lines });
}

export function questLog(machine: Machine, seat: number): Message {
  const lines = machine.world.quests.flatMap((quest) => {
    const state = QUEST_STATES[machine.values[quest.stateSlot]!]!;
    if (state === 'inactive') return [];
    const objective = state === 'active' ? objectiveOf(machine, quest, seat) : '';
    const title = machine.textFor(quest.title, seat) || quest.id;
    return objective
      ? message('quests.entryWithObjective', { title, objective })
      : message('quests.entry', { title, state });
  });
  return lines.length ? message('lines', { lines }) : message('quests.none');
}
