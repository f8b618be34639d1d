import { ALWAYS, any, at, branch, first, not, refusal, reply, say } from '../../program/build.ts';
import type { Condition, Statement } from '../../program/nodes.ts';
import type { Item, Program, Thing } from '../../program/program.ts';
import { NOWHERE } from '../../program/variable.ts';
import { firstOf } from './answers.ts';
import type { Use } from './verb.ts';
import { defineVerb, FAILED } from './verb.ts';

/** That no door stands in the way. One that is out of play doesn't. */
export function isClear({ things }: Program, door: number): Condition {
  return door < 0 ? ALWAYS : any([(things[door] as Item).isOpen, at(door, NOWHERE)]);
}

/** A door that is closed is opened first. */
function through({ program, implied }: Use<Thing>, door: number, onward: Statement[]): Statement[] {
  if (door < 0) return onward;
  const isOpen = isClear(program, door);
  const because = `the door ${program.things[door]!.id} is shut`;
  return [
    ...branch(isOpen, [], implied('open', door)),
    ...first([{ when: not(isOpen), body: FAILED, because }], onward),
  ];
}

export const back = defineVerb({
  name: 'back',
  grammar: ['back|return', 'go|walk|turn|head back'],
  help: { group: 'move', usage: 'usage.back' },
  isIdle: true,
  // Where there is a way back, the parser gives "go".
  lower: () => ({ body: [refusal(null, [reply('back.noWay')])] }),
});

export const go = defineVerb({
  name: 'go',
  grammar: [
    'go|walk|run|head EXIT',
    'go|walk|run|head to|into|in|through|toward|towards EXIT',
    'go back EXIT',
    'go back to EXIT',
    'climb|enter|follow EXIT',
  ],
  loosely: [
    'crawl|creep|swim|wade|row|paddle|sail|steer|ride|drive|fly|move|step|continue|proceed|travel|return EXIT',
    'crawl|creep|wade|row|paddle|sail|ride|drive|proceed|travel|return to|into|in|through|along|across|toward|towards EXIT',
    'go|walk|run along|across|after EXIT',
    'chase|visit EXIT',
  ],
  noun: 'exit',
  question: 'go.missingNoun',
  help: { group: 'move', usage: 'usage.go' },
  lower(use) {
    const { program, room, words } = use;
    const { id, exits } = program.rooms[room]!;
    const { label, ways = [] } = exits.get(words) ?? {};
    const address = label === undefined ? null : { kind: 'room' as const, id, path: ['exits', label] };
    const anyRefusal = ways.find(({ blockedText }) => blockedText !== undefined)?.blockedText;
    return {
      body: firstOf(ways, (way) =>
        way && way.to >= 0
          ? through(use, way.door, [{ op: 'arrive', room: way.to, way: [say(way.text), ...way.effects] }])
          : [refusal(address, [say(way?.blockedText ?? anyRefusal, { id: ways.length ? 'go.blocked' : 'go.noExit' })])],
      ),
    };
  },
});
