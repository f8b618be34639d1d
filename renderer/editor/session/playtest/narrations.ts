import { create } from 'zustand';
import type { Input } from '../../../../shared/engine/game.ts';
import type { NarratorBrief } from '../../../../shared/playtest/narrator-brief.ts';
import type { NarrationResult } from '../../../../shared/protocol/narrator.ts';
import { host } from '../../window/host.ts';
import { useFreshFinale } from './engine-sync.ts';
import { type Played, usePlayed, usePlaytest } from './playtest.ts';

export interface Narration {
  id: string;
  /** The brief that it was told from, as JSON. */
  brief: string;
  /** `asked`: it is not yet known whether there is a narrator. `dropped`: an edit changed the brief. */
  status: 'asked' | 'telling' | 'told' | 'cut' | 'stopped' | 'failed' | 'dropped';
  text: string;
  cause?: string;
}

/** By the line that brought the finale about. Kept apart from the timeline, so that no replay can depend on it. */
export const useNarrations = create<{ byLine: ReadonlyMap<Input, Narration> }>(() => ({ byLine: new Map() }));

const narrationOf = (input: Input): Narration | undefined => useNarrations.getState().byLine.get(input);
const isUnderWay = ({ status }: Narration): boolean => status === 'asked' || status === 'telling';

/** Ends the call that the line had, unless this is more of the same. */
function put(input: Input, narration: Narration | null): void {
  const old = narrationOf(input);
  if (old && isUnderWay(old) && !(narration?.id === old.id && isUnderWay(narration)))
    void host.desktop?.stopNarrator(old.id);
  const byLine = new Map(useNarrations.getState().byLine);
  if (narration) byLine.set(input, narration);
  else byLine.delete(input);
  useNarrations.setState({ byLine });
}

function endedBy(ending: NarrationResult, onRequest: boolean): Partial<Narration> | null {
  switch (ending.result) {
    case 'told':
      return { status: ending.cut ? 'cut' : 'told', text: ending.text };
    case 'failed':
      return { status: 'failed', text: '', cause: ending.cause };
    case 'stopped':
      return { status: 'stopped' };
    case 'unset':
      return onRequest ? { status: 'failed', cause: 'No narrator is set up.' } : null;
  }
}

/** Unless the author asked for it, having no narrator is nothing to remark on. */
export async function narrate(input: Input, brief: NarratorBrief, { onRequest = true } = {}): Promise<void> {
  if (!host.desktop) return;
  const id = crypto.randomUUID();
  const change = (changes: Partial<Narration> | null): void => {
    const now = narrationOf(input);
    if (now?.id === id && isUnderWay(now)) put(input, changes && { ...now, ...changes });
  };
  put(input, { id, brief: JSON.stringify(brief), status: onRequest ? 'telling' : 'asked', text: '' });
  const stopListening = host.listen((event) => {
    if (event.type === 'narrating' && event.id === id) change({ status: 'telling', text: event.text });
  });
  const ending = await host.desktop
    .narrate({ id, brief })
    .catch((error: Error): NarrationResult => ({ result: 'failed', cause: error.message }));
  stopListening();
  change(endedBy(ending, onRequest));
}

export function stopNarration(input: Input): void {
  const narration = narrationOf(input);
  if (narration?.status === 'telling') put(input, { ...narration, status: 'stopped' });
}

/** A line on another branch is checked when that branch is next in view, as only then is it replayed. */
function dropOutdated({ branch, lines }: Played, before: Played): void {
  if (lines === before.lines && branch === before.branch) return;
  const { branches } = usePlaytest.getState().timeline;
  for (const [input, narration] of useNarrations.getState().byLine) {
    const line = branch.inputs.indexOf(input) + 1;
    if (line === 0) {
      if (!branches.some(({ inputs }) => inputs.includes(input))) put(input, null);
    } else if (lines[line] && narration.status !== 'dropped' && JSON.stringify(lines[line].brief) !== narration.brief) {
      put(input, narration.status === 'asked' ? null : { ...narration, status: 'dropped', text: '' });
    }
  }
}

/** Narrates each finale that a typed line brings about. Gives a function that stops. */
export function followFinales(): () => void {
  const stops = [
    useFreshFinale.subscribe(({ finale }) => finale && void narrate(finale.input, finale.brief, { onRequest: false })),
    usePlayed.subscribe(dropOutdated),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
