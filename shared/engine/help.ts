import { type Message, type MessageId, message } from '../messages/message.ts';
import type { CompiledWorld } from './compiled.ts';
import { QUEST_STATES } from './layout.ts';
import type { Machine } from './machine.ts';
import { objectiveOf } from './quests.ts';

export function helpFor({ parts }: CompiledWorld, forwardOnly: boolean): Message {
  const line = (id: MessageId, ...usages: MessageId[]): Message =>
    message(id, { usages: usages.map((id) => ({ id })) });
  const lines = [
    ...(parts.some(({ movesPlayers }) => movesPlayers) ? [] : [line('help.move', 'usage.go')]),
    line('help.see', 'usage.look', 'usage.examine', 'usage.read', 'usage.inventory'),
    line('help.things', 'usage.take', 'usage.drop', 'usage.put', 'usage.use', 'usage.takeAll', 'usage.dropAll'),
    line('help.people', 'usage.talk', 'usage.ask', 'usage.give'),
    line('help.time', 'usage.wait', 'usage.again'),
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
