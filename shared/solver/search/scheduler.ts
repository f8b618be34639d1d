import { OutOfMemory } from '../state-space/state-store.ts';

export interface Task {
  /** It yields whenever it can be paused. */
  work: Iterator<unknown>;
  /** Once this is false, it is dropped. */
  isWanted(): boolean;
  /** Its share of the time, against others' 1. */
  weight?: number;
}

const SPELL_MS = 12;
const PROGRESS_MS = 250;

/** Gives several searches the time in turn, since no one of them suits every world. */
export class Scheduler {
  /** A task was stopped for want of memory. */
  ranOutOfMemory = false;
  private tasks: (Task & { used: number })[] = [];
  readonly deadline: number;
  private reported: number;

  /** @param onProgress Is told now and then what share of the time has gone. */
  constructor(
    private readonly seconds: number,
    private readonly onProgress?: (share: number) => void,
    private readonly started = Date.now(),
  ) {
    this.deadline = started + seconds * 1000;
    this.reported = started;
  }

  get isLate(): boolean {
    return Date.now() >= this.deadline;
  }

  add(task: Task): void {
    this.tasks.push({ ...task, used: this.tasks.length ? Math.min(...this.tasks.map(({ used }) => used)) : 0 });
  }

  /** Runs until no task is left, or the time is up. */
  run(): void {
    while (!this.isLate) {
      for (const { work } of this.tasks.filter((task) => !task.isWanted())) work.return?.();
      this.tasks = this.tasks.filter((task) => task.isWanted());
      const task = this.tasks.reduce<(typeof this.tasks)[number] | undefined>(
        (least, each) => (least && least.used <= each.used ? least : each),
        undefined,
      );
      if (!task) return;
      const start = Date.now();
      const finished = this.spell(task, start + SPELL_MS);
      task.used += (Date.now() - start + 0.1) / (task.weight ?? 1);
      if (finished) this.tasks = this.tasks.filter((other) => other !== task);
      this.report();
    }
  }

  private report(): void {
    if (Date.now() - this.reported < PROGRESS_MS) return;
    this.reported = Date.now();
    this.onProgress?.((this.reported - this.started) / (this.seconds * 1000));
  }

  /** Gives whether the task is finished. */
  spell({ work, isWanted }: Task, until: number): boolean {
    try {
      while (Date.now() < until && isWanted()) if (work.next().done) return true;
      return false;
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error;
      this.ranOutOfMemory = true;
      return true;
    }
  }
}
