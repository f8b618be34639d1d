import type { Input } from '../../../../shared/engine/game.ts';
import type { NarratorBrief } from '../../../../shared/playtest/debugger/narrator-brief.ts';
import type { Host } from '../../../../shared/protocol/host.ts';
import type { NarrationResult } from '../../../../shared/protocol/narrator.ts';
import { allOf, Store } from '../../window/store.ts';
import type { EngineSync } from './engine-sync.ts';
import type { Played } from './played.ts';
import type { Playtest } from './playtest.ts';

export interface Narration {
  id: string;
  /** The brief that it was told from, as JSON. */
  brief: string;
  /** `asked`: it is not yet known whether there is a narrator. `dropped`: an edit changed the brief. */
  status: 'asked' | 'telling' | 'told' | 'cut' | 'stopped' | 'failed' | 'dropped';
  text: string;
  cause?: string;
}

const isUnderWay = ({ status }: Narration): boolean => status === 'asked' || status === 'telling';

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

/** By the line that brought the finale about. Kept apart from the timeline, so that no replay can depend on it. */
export class Narrations extends Store<{ byLine: ReadonlyMap<Input, Narration> }> {
  constructor(
    private readonly host: Pick<Host, 'desktop' | 'listen'>,
    private readonly played: Store<Played>,
    private readonly playtest: Playtest,
    private readonly engine: EngineSync,
  ) {
    super({ byLine: new Map() });
  }

  /** Unless the author asked for it, having no narrator is nothing to remark on. */
  async narrate(input: Input, brief: NarratorBrief, { onRequest = true } = {}): Promise<void> {
    if (!this.host.desktop) return;
    const id = crypto.randomUUID();
    const change = (changes: Partial<Narration> | null): void => {
      const now = this.state.byLine.get(input);
      if (now?.id === id && isUnderWay(now)) this.put(input, changes && { ...now, ...changes });
    };
    this.put(input, { id, brief: JSON.stringify(brief), status: onRequest ? 'telling' : 'asked', text: '' });
    const stopListening = this.host.listen((event) => {
      if (event.type === 'narrating' && event.id === id) change({ status: 'telling', text: event.text });
    });
    const ending = await this.host.desktop
      .narrate({ id, brief })
      .catch((error: Error): NarrationResult => ({ result: 'failed', cause: error.message }));
    stopListening();
    change(endedBy(ending, onRequest));
  }

  stop(input: Input): void {
    const narration = this.state.byLine.get(input);
    if (narration?.status === 'telling') this.put(input, { ...narration, status: 'stopped' });
  }

  /** Narrates each finale that a typed line brings about. Gives a function that stops. */
  followFinales(): () => void {
    return allOf(
      this.engine.finaleReached.listen((input, brief) => void this.narrate(input, brief, { onRequest: false })),
      this.played.subscribe((now, before) => this.dropOutdated(now, before)),
    );
  }

  /** Ends the call that the line had, unless this is more of the same. */
  private put(input: Input, narration: Narration | null): void {
    const old = this.state.byLine.get(input);
    if (old && isUnderWay(old) && !(narration?.id === old.id && isUnderWay(narration)))
      void this.host.desktop?.stopNarrator(old.id);
    const byLine = new Map(this.state.byLine);
    if (narration) byLine.set(input, narration);
    else byLine.delete(input);
    this.set({ byLine });
  }

  /** A line on another branch is checked when that branch is next in view, as only then is it replayed. */
  private dropOutdated({ branch, lines }: Played, before: Played): void {
    if (lines === before.lines && branch === before.branch) return;
    const { branches } = this.playtest.state.timeline;
    for (const [input, narration] of this.state.byLine) {
      const line = branch.inputs.indexOf(input) + 1;
      if (line === 0) {
        if (!branches.some(({ inputs }) => inputs.includes(input))) this.put(input, null);
      } else if (
        lines[line] &&
        narration.status !== 'dropped' &&
        JSON.stringify(lines[line].brief) !== narration.brief
      ) {
        this.put(input, narration.status === 'asked' ? null : { ...narration, status: 'dropped', text: '' });
      }
    }
  }
}
