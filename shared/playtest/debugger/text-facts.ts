import type { Machine } from '../../engine/machine/machine.ts';
import { marksIn } from '../../format/marks.ts';
import { ruleKinds } from '../../rules/kinds/catalogue.ts';
import { Lowering } from '../../rules/lowering/lowering.ts';
import { holds, lowered } from '../leads/rivals.ts';
import type { PlayableWorld } from '../recording/playable-world.ts';
import { readTypedRules, ruleAsText } from '../recording/typed-rules.ts';

/** What a text's marks come to at one moment, each by where it starts. One that is faulty is absent. */
export interface TextFacts {
  holds: Record<number, boolean>;
  shows: Record<number, string>;
}

export function textFactsOf(playable: PlayableWorld, machine: Machine, text: string, seat: number): TextFacts {
  const facts: TextFacts = { holds: {}, shows: {} };
  const lowering = new Lowering(ruleKinds, machine.layout);
  for (const mark of marksIn(text)) {
    const [written, { start }] = [text.slice(mark.start, mark.end), mark];
    if (mark.is === 'if' || mark.is === 'else if') {
      const read = readTypedRules(playable, 'condition', ruleAsText({ test: mark.expression }));
      if ('rules' in read) facts.holds[start] = holds(machine, lowered(machine, read.rules), seat);
    } else if (
      (mark.is === 'counter' || mark.is === 'player') &&
      'rules' in readTypedRules(playable, 'effect', ruleAsText({ say: written }))
    )
      facts.shows[start] = machine.textFor(machine.world.closures.text(lowering.prose({ written }, 'written')), seat);
  }
  return facts;
}
