import { LineResult } from '../engine/line-check.ts';
import type { Machine } from '../engine/machine/machine.ts';
import { placeOf } from './observe.ts';

/** Tells the lines that take one game somewhere new from those that only go round. */
export class Progress {
  private readonly seen = new Set<string>();

  constructor(private readonly machine: Machine) {
    this.isMade(0, machine.journal.length, []);
  }

  /**
   * To be asked after every line.
   * @param mark The journal's length before it.
   */
  isMade(seat: number, mark: number, commands: readonly string[]): boolean {
    const { machine, seen } = this;
    const { room, scene } = placeOf(machine, seat);
    const { set = {}, finished } = new LineResult(machine, seat, mark).check;
    const facts = [
      `in ${room} ${scene} ${finished}`,
      ...(scene === undefined ? [] : commands.map((command) => `said ${scene} ${command}`)),
      // Clocks tick and people wander whatever a player does, and a thing dropped in yet another room is no news.
      ...Object.entries(set).flatMap(([name, value]) =>
        /^(counter|npc):/.test(name) ? [] : `${name} ${String(value).replace(/^room:.*/s, 'room')}`,
      ),
    ];
    const before = seen.size;
    for (const fact of facts) seen.add(fact);
    return seen.size > before;
  }
}
