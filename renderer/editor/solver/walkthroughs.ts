import { splitSpeaker } from '../../../shared/engine/roster.ts';
import type { Script } from '../../../shared/protocol/engine.ts';
import type { Walkthrough } from '../../../shared/solver/solution.ts';
import { worldCaughtUp } from '../document/world.ts';
import { saveScript } from '../playtest/saved/saved-playtests.ts';
import { useDebugger } from '../session/playtest/debugger.ts';
import { goTo, startGame } from '../session/playtest/playtest.ts';
import type { Answer } from '../session/solver/solver.ts';
import { showPane } from '../window/panes.ts';

function scriptFor({ question, roster }: Answer, { walkthrough, seed }: Walkthrough): Script {
  // A lone player's lines name nobody, whatever colon they hold.
  const inputs = walkthrough.map((line) =>
    roster.length > 1 ? splitSpeaker(roster, line) : { seat: 0, command: line },
  );
  return { players: question.players, seed, inputs };
}

export function openWalkthrough(answer: Answer, way: Walkthrough, name: string, at: 'start' | 'end'): void {
  const { inputs, ...setup } = scriptFor(answer, way);
  startGame(setup, inputs, name);
  if (at === 'start') goTo({ line: 0, step: null });
  useDebugger.setState({ tab: 'timeline' });
  showPane('playtest');
}

export async function saveWalkthrough(answer: Answer, way: Walkthrough, name: string): Promise<void> {
  await worldCaughtUp();
  await saveScript(name, scriptFor(answer, way));
}
