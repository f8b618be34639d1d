import { OutOfMemory } from '../state-space/state-store.ts';

export interface Task {
  /** It yields whenever it can be paused. */
  work: Iterator<unknown>;
  /** Once this is false, it is dropped. */
  isWanted(): boolean;
  /** Its share of the time, against others' 1. */
  weight?: number;
  /** Its share shrinks as it goes on: it mostly succeeds soon, or not at all. */
  fades?: boolean;
}

const SPELL_MS = 12;
const PROGRESS_MS = 250;
const HEAD_START_MS = 300;
const FADING_MS = 400;

class Unwanted extends Error {}

/** Gives several searches the time in turn, since no one of them suits every world. */
export class Scheduler {
  /** A task was stopped for want of memory. */
  ranOutOfMemory = false;
  /** Once this holds, the tasks that are left are dropped. */
  isDone = (): boolean => false;
  private tasks: (Task & { used: number; spent: number })[] = [];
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
    this.tasks.push({
      ...task,
      spent: 0,
      used: this.tasks.reduce((least, { used }) => Math.min(least, used), this.tasks[0]?.used ?? 0),
    });
  }

  /** Runs until no task is left, or the time is up. */
  run(): void {
    while (!this.isLate && !this.isDone() && this.runOne());
  }

  /** Runs work that can't be paused, and gives the tasks their share of the time whenever it breathes. */
  runBeside(work: (breathe: () => void) => void, { isWanted, weight = 1 }: Omit<Task, 'work'>): void {
    let [used, since] = [0, Date.now()];
    const breathe = (): void => {
      if (Date.now() - since < SPELL_MS) return;
      used += (Date.now() - since) / weight;
      while (!this.isLate && isWanted() && this.runOne(used));
      this.report();
      if (this.isLate || !isWanted()) throw new Unwanted();
      since = Date.now();
    };
    try {
      // The tasks go first, since they are often done at once.
      used = HEAD_START_MS;
      while (!this.isLate && isWanted() && this.runOne(used));
      since = Date.now();
      if (!this.isLate && isWanted()) work(breathe);
    } catch (error) {
      if (error instanceof OutOfMemory) this.ranOutOfMemory = true;
      else if (!(error instanceof Unwanted)) throw error;
    }
  }

  /** Gives a spell to the task that has had least, unless all have had more than `most`. */
  private runOne(most = Infinity): boolean {
    let task = this.tasks[0];
    for (const each of this.tasks) if (each.used < task!.used) task = each;
    if (!task || task.used >= most) return false;
    const start = Date.now();
    const isOver = !task.isWanted() || this.spell(task, start + SPELL_MS) || !task.isWanted();
    const time = Date.now() - start + 0.1;
    task.spent += time;
    task.used += (time / (task.weight ?? 1)) * (task.fades ? 1 + task.spent / FADING_MS : 1);
    if (isOver) {
      task.work.return?.();
      this.tasks.splice(this.tasks.indexOf(task), 1);
    }
    this.report();
    return true;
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
