import { counted } from '../../../shared/common/wording.ts';
import type { Way } from '../../../shared/solver/model/solution.ts';
import { toast } from '../../ui/toast.tsx';
import { scriptOf } from '../session/playtest/timeline.ts';
import { session } from '../session/session.ts';
import { withSolver } from '../session/solver/worker-link.ts';
import { showPane } from '../window/panes.ts';
import { allOf } from '../window/store.ts';
import { ReasonText } from './reason-text.tsx';

const TOAST = 'get-me-here';
const USUAL = { seconds: 10, megabytes: 400 };
const LONGER = { seconds: 60, megabytes: 800 };

export interface Trip {
  /** As a watch takes it. */
  condition: string;
  /** Names the destination for the author. */
  words: string;
  fromStart?: boolean;
  longer?: boolean;
}

/** Why nothing was played, and what else could be tried. */
export interface NoWay {
  message: string;
  next?: { label: string; trip: Trip };
}

function noWay({ verdict, reason }: Exclude<Way, { verdict: 'reachable' }>, trip: Trip, linesPlayed: number): NoWay {
  if (verdict === 'faulty') return { message: reason };
  if (verdict === 'unknown') {
    return {
      message: `There may be a way, but ${reason}.`,
      next: trip.longer ? undefined : { label: 'Search Longer', trip: { ...trip, longer: true } },
    };
  }
  return {
    message: `There is no way from ${linesPlayed > 0 ? 'this moment' : 'the start'}: ${reason}.`,
    next: linesPlayed > 0 ? { label: 'Try from the Start', trip: { ...trip, fromStart: true } } : undefined,
  };
}

/** Seeks a way from the moment in view, and plays it. Null: it was played, or the author stopped the search. */
export async function travel(trip: Trip): Promise<NoWay | null> {
  const { stopper, done } = session.solver.beginSeeking();
  await session.solver.caughtUp();
  const files = session.document.filesThatPlay();
  const { question } = session.solver.state;
  const { timeline, seat } = session.playtest.state;
  const script = scriptOf(timeline.current, trip.fromStart ? 0 : timeline.cursor.line);
  // A way holds only for the world and the moment that it was sought in.
  const giveUp = (what: string): void => stopper.abort(new Error(`The search for a way was stopped, as ${what}.`));
  const stopListening = allOf(
    session.solver.subscribe((now) => now.question !== question && giveUp('the world or its players changed')),
    session.playtest.subscribe(
      ({ timeline: { current, cursor } }) =>
        (current !== timeline.current || cursor.line !== timeline.cursor.line) && giveUp('the playtest moved on'),
    ),
  );
  session.solver.set({ seeking: trip.words });
  const way = await withSolver(stopper.signal, async (solver) => {
    await solver.read(files);
    return solver.findWay({ script, seat, condition: trip.condition, ...(trip.longer ? LONGER : USUAL) });
  }).catch((error: Error) => error);
  stopListening();
  done();

  if (way instanceof Error) return way.name === 'AbortError' ? null : { message: way.message };
  if (way.verdict !== 'reachable') return noWay(way, trip, script.inputs.length);
  if (trip.fromStart) session.playtest.startGame();
  session.playtest.playInputs(way.inputs, seat);
  showPane('playtest');
  const played = `Played ${counted(way.inputs.length, 'move')}${way.shortest ? ', the fewest possible' : ''}`;
  toast(`${way.inputs.length > 0 ? played : 'Already there'}: ${trip.words}.`, { id: TOAST, tone: 'success' });
  return null;
}

export async function getMeHere(trip: Trip): Promise<void> {
  const failure = await travel(trip);
  if (!failure) return;
  const { message, next } = failure;
  toast(message, {
    id: TOAST,
    tone: 'warning',
    drawn: <ReasonText reason={message} />,
    action: next && { label: next.label, run: () => void getMeHere(next.trip) },
  });
}

export function tripToRoom(id: string, name: string): Trip {
  return { condition: JSON.stringify({ inRoom: id }), words: name };
}
