import { session } from '../session/session.ts';

/** The engine knows how many steps a line has, and brings this down to its last. */
const LAST_STEP = Number.MAX_SAFE_INTEGER;

/** The nearest step in a direction that is listed, or undefined at the edge of the line. */
function neighbour(from: number, direction: 1 | -1): number | undefined {
  const { moment } = session.played.state;
  const { quietSteps } = session.debugger.state;
  const steps = moment?.cursor.line === session.playtest.state.timeline.cursor.line ? (moment.steps ?? []) : [];
  for (let step = Math.min(from, steps.length) + direction; steps[step]; step += direction) {
    if (quietSteps || steps[step]!.seat >= 0) return step;
  }
  return undefined;
}

export function stepForward(): void {
  const { cursor, current } = session.playtest.state.timeline;
  const step = cursor.step === null ? undefined : neighbour(cursor.step, 1);
  session.debugger.set({ tab: 'steps' });
  if (step !== undefined) session.playtest.goTo({ line: cursor.line, step });
  else
    session.playtest.goTo(
      cursor.line < current.inputs.length ? { line: cursor.line + 1, step: 0 } : { line: cursor.line, step: null },
    );
}

export function stepBack(): void {
  const { line, step: from } = session.playtest.state.timeline.cursor;
  const step = from === null ? LAST_STEP : neighbour(from, -1);
  session.debugger.set({ tab: 'steps' });
  if (step !== undefined) session.playtest.goTo({ line, step });
  else if (line > 0) session.playtest.goTo({ line: line - 1, step: LAST_STEP });
}

/** Marks the rows of a list that lie in the future of the moment in view. */
export function laterThan(now: number | null, row: number): object {
  return now !== null && row > now ? { 'data-later': true } : {};
}
