import { type Message, message } from '../../messages/message.ts';
import { QUEST_STATES } from '../../program/variable.ts';
import { verbInWords } from '../../rules/grammar/translated-verbs.ts';
import { builtInVerbs } from '../../rules/verbs/table.ts';
import { HELP_GROUPS } from '../../rules/verbs/verb.ts';
import type { CompiledWorld } from '../machine/compiled.ts';
import type { Machine } from '../machine/machine.ts';
import { objectiveOf, roomView } from './narration.ts';

export function helpFor({ parts, layout }: CompiledWorld, forwardOnly: boolean): Message {
  const verbs = builtInVerbs(layout.format).rows;
  const others = verbs.flatMap((verb) => (verb.help ? [] : verbInWords(layout.language, verb)));
  const walks = !parts.some(({ movesPlayers }) => movesPlayers);
  const lineFor = (group: (typeof HELP_GROUPS)[number]): Message[] => {
    const own = verbs.filter(({ help, noun }) => help?.group === group && (walks || noun !== 'exit'));
    const ids = [...own.map(({ help }) => help!.usage), ...own.flatMap(({ all }) => all?.usage ?? [])];
    if (group === 'time') ids.push('usage.again');
    return ids.length ? [message(`help.${group}`, { usages: ids.map((id) => ({ id })) })] : [];
  };
  const game = message(forwardOnly ? 'help.sharedGame' : 'help.game');
  if (!layout.hasRooms) return message('lines', { lines: [message('help.choices'), game] });
  const lines = [
    ...HELP_GROUPS.flatMap(lineFor),
    ...(others.length ? [message('help.others', { verbs: others }), message('help.lines'), message('help.state')] : []),
    ...(layout.scenes ? [message('help.choices')] : []),
    game,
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

/** The answer to `score` or `exits`. Format 1 has neither. */
export function standingOf(machine: Machine, seat: number, asked: string): Message | undefined {
  const { world, layout, turns } = machine;
  if (layout.format === 1) return undefined;
  if (asked === 'score')
    return world.score
      ? message('score.value', { score: machine.get(world.score, seat), turns })
      : message('score.none', { turns });
  const exits = asked === 'exits' ? roomView(machine, seat).exits : undefined;
  return exits && (exits.length ? message('room.exits', { exits }) : message('exits.none'));
}
