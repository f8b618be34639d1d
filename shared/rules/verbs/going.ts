import { refusal, say } from '../../program/build.ts';
import { firstOf } from './answers.ts';
import { defineVerb } from './verb.ts';

export const go = defineVerb({
  name: 'go',
  noun: 'exit',
  question: 'go.missingNoun',
  help: { group: 'move', usage: 'usage.go' },
  lower({ program, room, words }) {
    const { id, exits } = program.rooms[room]!;
    const { label, ways = [] } = exits.get(words) ?? {};
    const address = label === undefined ? null : { kind: 'room' as const, id, path: ['exits', label] };
    const anyRefusal = ways.find(({ blockedText }) => blockedText !== undefined)?.blockedText;
    return {
      body: firstOf(ways, (way) => [
        way && way.to >= 0
          ? { op: 'arrive', room: way.to, way: [say(way.text), ...way.effects] }
          : refusal(address, [say(way?.blockedText ?? anyRefusal, { id: ways.length ? 'go.blocked' : 'go.noExit' })]),
      ]),
    };
  },
});
