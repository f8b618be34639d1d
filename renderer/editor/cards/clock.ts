import type { Moment } from '../../../shared/playtest/debugger/moment.ts';
import type { Played } from '../session/playtest/played.ts';
import type { Playtest } from '../session/playtest/playtest.ts';
import { Store } from '../window/store.ts';

const minutesIn = (moment: Moment | null): number | null => moment?.scenes[0]?.cards?.minutes ?? null;

/** The playtest's clock, which goes on while the table is out of sight. */
export class PlaytestClock extends Store<{ isRunning: boolean }> {
  private timer: ReturnType<typeof setInterval> | undefined;
  private counted = { branch: 0, seconds: 0 };

  constructor(
    private readonly playtest: Playtest,
    private readonly played: Store<Played>,
  ) {
    super({ isRunning: false });
  }

  run(isRunning: boolean): void {
    const branch = this.playtest.state.timeline.current.id;
    if (branch !== this.counted.branch) this.counted = { branch, seconds: 0 };
    clearInterval(this.timer);
    if (isRunning) this.timer = setInterval(() => this.countSecond(), 1000);
    this.set({ isRunning });
  }

  passMinute(): void {
    this.playtest.playWhenDue((moment) => `clock ${(minutesIn(moment) ?? 0) + 1}`);
  }

  /** It stops of itself in another game, at the end, and where the author looks back, since a minute would start a branch there. */
  private countSecond(): void {
    const { current, cursor } = this.playtest.state.timeline;
    const { moment } = this.played.state;
    const isAtEnd = current.id === this.counted.branch && cursor.line === current.inputs.length && cursor.step === null;
    if (!isAtEnd || moment?.over || minutesIn(moment) === null) this.run(false);
    else if (++this.counted.seconds % 60 === 0) this.passMinute();
  }
}
