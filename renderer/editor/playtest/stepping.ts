import { useDebugger } from '../session/playtest/debugger.ts';
import { goTo, usePlayed, usePlaytest } from '../session/playtest/playtest.ts';

/** The engine knows how many steps a line has, and brings this down to its last. */
const LAST_STEP = Number.MAX_SAFE_INTEGER;

/** The nearest step in a direction that is listed, or undefined at the edge of the line. */
function neighbour(from: number, direction: 1 | -1): number | undefined {
  const { moment } = usePlayed.getState();
  const { quietSteps } = useDebugger.getState();
  const steps = moment?.cursor.line === usePlaytest.getState().timeline.cursor.line ? (moment.steps ?? []) : [];
  for (let step = Math.min(from, steps.length) + direction; steps[step]; step += direction) {
    if (quietSteps || steps[step]!.seat >= 0) return step;
  }
  return undefined;
}

export function stepForward(): void {
  const { cursor, current } = usePlaytest.getState().timeline;
  const step = cursor.step === null ? undefined : neighbour(cursor.step, 1);
  useDebugger.setState({ tab: 'steps' });
  if (step !== undefined) goTo({ line: cursor.line, step });
  else
    goTo(cursor.line < current.inputs.length ? { line: cursor.line + 1, step: 0 } : { line: cursor.line, step: null });
}

export function stepBack(): void {
  const { line, step: from } = usePlaytest.getState().timeline.cursor;
  const step = from === null ? LAST_STEP : neighbour(from, -1);
  useDebugger.setState({ tab: 'steps' });
  if (step !== undefined) goTo({ line, step });
  else if (line > 0) goTo({ line: line - 1, step: LAST_STEP });
}

/** Marks the rows of a list that lie in the future of the moment in view. */
export function laterThan(now: number | null, row: number): object {
  return now !== null && row > now ? { 'data-later': true } : {};
}
