import type { Script } from '../../../shared/playtest/recording/protocol.ts';
import { linesOf } from '../../../shared/solver/by-play/trial-game.ts';
import type { Walkthrough } from '../../../shared/solver/model/solution.ts';
import { saveScript } from '../playtest/saved/saved-playtests.ts';
import { session } from '../session/session.ts';
import type { Answer } from '../session/solver/solver.ts';
import { showPane } from '../window/panes.ts';

function scriptFor({ question, roster }: Answer, { walkthrough, seed }: Walkthrough): Script {
  return { players: question.players, seed, inputs: linesOf(roster, walkthrough) };
}

export function openWalkthrough(answer: Answer, way: Walkthrough, name: string, at: 'start' | 'end'): void {
  const { inputs, ...setup } = scriptFor(answer, way);
  session.playtest.startGame(setup, inputs, name);
  if (at === 'start') session.playtest.goTo({ line: 0, step: null });
  session.debugger.set({ tab: 'timeline' });
  showPane('playtest');
}

export async function saveWalkthrough(answer: Answer, way: Walkthrough, name: string): Promise<void> {
  await session.world.caughtUp();
  await saveScript(name, scriptFor(answer, way));
}
