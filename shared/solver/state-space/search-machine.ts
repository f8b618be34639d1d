import type { CompiledWorld } from '../../engine/machine/compiled.ts';
import { Machine } from '../../engine/machine/machine.ts';
import type {} from '../../program/layout.ts';
import type { Finish } from '../../program/nodes.ts';
import type { Variable } from '../../program/variable.ts';
import { givesAWin } from '../model/goals.ts';

/** A machine that runs one turn again and again, each time another way through its chances and its unknowns. */
export class SearchMachine extends Machine {
  /** The finishes of the last run, and whether any gave a player a win. */
  readonly finished: Finish[] = [];
  won = false;
  /** When given, gathers the untracked variables that a run had to guess at. */
  guessed: Set<Variable> | null = null;
  /** While set, an unknown holds without a fork: for asking whether a command may be there at all. */
  hopeful = false;
  onFinishing: ((finish: Finish) => void) | null = null;
  private readonly choices: boolean[] = [];
  private made = 0;

  /** @param seeded Chance falls as the generator says, and doesn't fork. */
  constructor(
    world: CompiledWorld,
    players: readonly string[],
    private readonly seeded: boolean,
  ) {
    super(world, players);
  }

  choose(): boolean {
    if (this.made === this.choices.length) this.choices.push(true);
    return this.choices[this.made++]!;
  }

  override roll(percent: number): boolean {
    return this.seeded ? super.roll(percent) : this.choose();
  }

  override draw(min: number, max: number): number {
    if (this.seeded || max <= min) return super.draw(min, max);
    const middle = Math.floor((min + max) / 2);
    return this.choose() ? this.draw(min, middle) : this.draw(middle + 1, max);
  }

  override finishing(finish: Finish, seats: number): void {
    this.finished.push(finish);
    this.won ||= givesAWin(finish, seats, this.playing);
    this.onFinishing?.(finish);
  }

  /** Readies the next way through the turn that has just run. False when every way has been taken, or with `giveUp`. */
  nextWay(giveUp = false): boolean {
    const { choices } = this;
    // Popping keeps the list's room, where setting its length would free it.
    while (this.finished.length > 0) this.finished.pop();
    this.won = false;
    if (choices.length === 0) return false;
    choices.length = giveUp ? 0 : this.made;
    this.made = 0;
    while (choices.at(-1) === false) choices.pop();
    if (choices.length === 0) return false;
    choices[choices.length - 1] = false;
    return true;
  }
}
