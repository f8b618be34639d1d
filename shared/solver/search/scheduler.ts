import { OutOfMemory } from '../state-space/state-store.ts';

export interface Task {
  /** It yields whenever it can be paused. */
  work: Iterator<unknown>;
  /** Once this is false, it is dropped. */
  isWanted(): boolean;
  /** Its share of the time, against others' 1. */
  weight?: number | (() => number);
  /** Its share shrinks as it goes on: it mostly succeeds soon, or not at all. */
  fades?: boolean;
  /** It is first run once a task of weight 1 would have had so many milliseconds. */
  delay?: number;
}

const SPELL_MS = 12;
const PROGRESS_MS = 250;
const FADING_MS = 800;

class Unwanted extends Error {}

/** Gives several searches the time in turn, since no one of them suits every world. */
export class Scheduler {
  /** A task was stopped for want of memory. */
  ranOutOfMemory = false;
  private tasks: (Task & { used: number; spent: number })[] = [];
  readonly deadline: number;
  private reported: number;
  /** What the task that ran last had had by then. A new one starts level with it. */
  private now = 0;

  /** @param onProgress Is told now and then what share of the time has gone. */
  constructor(
    readonly seconds: number,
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
    this.tasks.push({ ...task, spent: 0, used: this.now + (task.delay ?? 0) });
  }

  /** The share of the time that has gone. */
  get share(): number {
    return (Date.now() - this.started) / (this.seconds * 1000);
  }

  /** Runs until no task is left, or the time is up. */
  run(goesOn = (): boolean => true): void {
    while (!this.isLate && goesOn() && this.runOne());
  }

  /** Runs work that can't be paused, and gives the tasks their share of the time whenever it breathes. */
  runBeside(
    work: (breathe: () => void) => void,
    { isWanted, weight = 1 }: { isWanted(): boolean; weight?: number },
  ): void {
    let [used, since] = [this.now, Date.now()];
    const breathe = (): void => {
      if (Date.now() - since < SPELL_MS) return;
      used += (Date.now() - since) / weight;
      while (!this.isLate && isWanted() && this.runOne(used));
      this.report();
      if (this.isLate || !isWanted()) throw new Unwanted();
      since = Date.now();
    };
    try {
      if (!this.isLate && isWanted()) work(breathe);
    } catch (error) {
      if (error instanceof OutOfMemory) this.ranOutOfMemory = true;
      else if (!(error instanceof Unwanted)) throw error;
    }
  }

  /** Gives a spell to the task that has had least, unless all have had more than `most`. */
  runOne(most = Infinity): boolean {
    let task = this.tasks[0];
    for (const each of this.tasks) if (each.used < task!.used) task = each;
    if (!task || task.used >= most) return false;
    const start = Date.now();
    this.now = task.used;
    const isOver = !task.isWanted() || this.spell(task, start + SPELL_MS) || !task.isWanted();
    const time = Date.now() - start + 0.1;
    const { weight = 1 } = task;
    task.spent += time;
    task.used +=
      (time / (typeof weight === 'number' ? weight : weight())) * (task.fades ? 1 + task.spent / FADING_MS : 1);
    if (isOver) {
      task.work.return?.();
      this.tasks.splice(this.tasks.indexOf(task), 1);
    }
    this.report();
    return true;
  }

  report(): void {
    if (Date.now() - this.reported < PROGRESS_MS) return;
    this.reported = Date.now();
    this.onProgress?.(this.share);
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
