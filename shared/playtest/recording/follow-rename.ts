import type { Rename } from '../../edits/edit.ts';
import { renamedInCondition, renamedInPlaytest } from '../../edits/references/in-playtests.ts';
import type { Input } from '../../engine/game.ts';
import type { Rule } from '../../format/fields.ts';
import type { LoadedWorld } from '../../load/load-world.ts';
import type { Setup } from './protocol.ts';
import { parseTypedRules, ruleAsText } from './typed-rules.ts';

/** What names entries outside the world's files. */
export interface LiveNames {
  setups: Setup[];
  inputs: Input[];
  /** As YAML. */
  conditions: string[];
}

/** The same lists after a rename. To be called with the world as it was before. */
export function followRename(loaded: LoadedWorld, { kind, id, to }: Rename, names: LiveNames): LiveNames {
  const renamed = (playtest: Rule): Rule => renamedInPlaytest(loaded, playtest, kind, id, to);
  const commands = names.inputs.map((input) => ('command' in input ? input.command : { change: input.change }));
  return {
    setups: names.setups.map((setup) => renamed(setup) as Setup),
    inputs: (renamed({ commands }).commands as typeof commands).map((command, i) => {
      const { seat } = names.inputs[i]!;
      return typeof command === 'string' ? { seat, command } : { seat, ...command };
    }),
    conditions: names.conditions.map((text) => {
      const rules = parseTypedRules('condition', text).entry?.data.condition as Rule[] | undefined;
      const after = rules?.map((rule) => renamedInCondition(rule, kind, id, to));
      if (!after || after.every((rule, i) => rule === rules![i])) return text;
      return ruleAsText(after.length === 1 ? after[0] : after);
    }),
  };
}
