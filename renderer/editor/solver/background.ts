import { session } from '../session/session.ts';
import { BRIEF, currentAnswer } from '../session/solver/solver.ts';
import { allOf } from '../window/store.ts';

const PAUSE_MS = 700;
const CHARACTERS_PER_MS = 200;
const LONGEST_CALM_MS = 5000;
/** A world that asks for more calm than this keeps a core busy for long enough to be felt. */
const HEAVY_MS = 1000;
const GESTURES = ['pointerdown', 'pointermove', 'wheel', 'keydown'] as const;

/** The worker reads the world afresh, so the larger that is, the longer the author's hands must have been still. */
function calmWanted(): number {
  const files = session.document.filesThatPlay();
  return Math.min(LONGEST_CALM_MS, files.reduce((sum, { text }) => sum + text.length, 0) / CHARACTERS_PER_MS);
}

function isReady(): boolean {
  const { revision, playable } = session.world.state;
  return playable && revision === session.document.state.revision && session.engine.state.status !== 'starting';
}

/** Solves each version of the world once, and follows the playtest, when the editor has nothing else to do. Gives a function that stops. */
export function solveInBackground(): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lastGesture = 0;
  /** So that a search that failed, or that the author stopped, is not started again. */
  let tried = false;

  const untilCalm = (): number => lastGesture + calmWanted() - performance.now();
  const startIfCalm = (): void => {
    const { inBackground, seeking } = session.solver.state;
    if (!inBackground || tried || currentAnswer(session.solver.state)?.finished || !isReady()) return;
    const wait = seeking ? PAUSE_MS : untilCalm();
    if (wait > 0) timer = setTimeout(startIfCalm, wait);
    else void session.solver.solve(BRIEF, true);
  };
  const putOff = (): void => {
    clearTimeout(timer);
    timer = setTimeout(startIfCalm, PAUSE_MS + calmWanted());
  };
  const noteGesture = (event: Event): void => {
    if (event.type === 'pointermove' && !(event as PointerEvent).buttons) return;
    lastGesture = performance.now();
    // With no core to spare, a search would take frames from a drag or a scroll.
    const movesTheView = event.type === 'pointermove' || event.type === 'wheel';
    if (!movesTheView || navigator.hardwareConcurrency > 2 || calmWanted() <= HEAVY_MS) return;
    if (!session.outlook.state.hinted) session.outlook.interrupt();
    if (session.solver.state.running?.inBackground) {
      session.solver.stop();
      tried = false;
      putOff();
    }
  };

  const listening = new AbortController();
  for (const type of GESTURES)
    addEventListener(type, noteGesture, { capture: true, passive: true, signal: listening.signal });
  putOff();
  return allOf(
    session.solver.subscribe((now, before) => {
      if (now.question !== before.question || now.inBackground !== before.inBackground) {
        tried = false;
        putOff();
      }
      if (now.running) tried = true;
      if (now.running?.inBackground && !now.inBackground) session.solver.stop();
    }),
    session.outlook.start(untilCalm),
    session.world.subscribe(putOff),
    session.engine.subscribe(putOff),
    () => clearTimeout(timer),
    () => listening.abort(),
  );
}
