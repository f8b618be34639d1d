import type { CompiledWorld } from './compiled.ts';
import { QUEST_STATES } from './layout.ts';
import type { Machine } from './machine.ts';
import { objectiveOf } from './quests.ts';

const MOVING = 'Move: go EXIT, or the exit alone (n, s, e, w, ne, nw, se, sw, u, d)';
const HELP = `See: look (l), examine THING (x), read THING, inventory (i)
Things: take THING, drop THING, put THING in THING, use THING, take all, drop all
People: talk to NAME, ask NAME about TOPIC, give THING to NAME
Time: wait (z), again (g)`;

export function helpFor({ parts }: CompiledWorld, forwardOnly: boolean): string {
  const game = `The game: quests${forwardOnly ? '' : ', undo, save, load, restart, quit'}`;
  const moving = parts.some(({ movesPlayers }) => movesPlayers) ? [] : [MOVING];
  return [...moving, HELP, game, ...parts.map(({ help }) => help), 'This world may know other commands too.'].join(
    '\n',
  );
}

export function questLog(machine: Machine, seat: number): string {
  const lines = machine.world.quests.flatMap((quest) => {
    const state = QUEST_STATES[machine.values[quest.stateSlot]!];
    if (state === 'inactive') return [];
    const objective = state === 'active' ? objectiveOf(machine, quest, seat) : '';
    return `${machine.textFor(quest.title, seat) || quest.id} (${state})${objective && `: ${objective}`}`;
  });
  return lines.join('\n') || 'You have no quests.';
}
