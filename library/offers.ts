import type { Machine } from '../shared/engine/machine/machine.ts';
import { lineInWords } from '../shared/rules/grammar/id-lines.ts';
import type { Prompt } from '../shared/seats/offers.ts';
import { fillingsFor, lineByIds, type NearThing, surroundingsOf } from '../shared/seats/surroundings.ts';
import type * as Api from './types/index.js';

/** What the player's page has buttons for, so that it gives no puzzle away. */
export function offersTo(machine: Machine, seat: number): Api.Offers {
  const player = machine.players[seat]!;
  const scene = surroundingsOf(machine, seat, true);
  const offers: Api.Offers = { player, choices: [], moves: [], prompts: [] };
  if (!scene.mayMove) return offers;
  const speaker = machine.players.length > 1 ? `${player}: ` : '';
  offers.choices = structuredClone(scene.choices ?? []).map((choice) => ({
    ...choice,
    line: `${speaker}#${choice.id}`,
  }));
  if (scene.mustChoose) return offers;

  const about = (owner?: NearThing): Pick<Api.Move, 'thing'> =>
    owner ? { thing: { kind: owner.kind, id: owner.id, name: owner.name, held: owner.held } } : {};
  // A no-break space tells apart the words for two things of one name.
  const move = (words: string, label = words.trimEnd()): Api.Move => ({
    label,
    line: speaker + lineByIds(scene, words),
  });
  const prompt = (asked: Prompt, owner?: NearThing): Api.Prompt => ({
    label: asked.label,
    parts: asked.parts.with(0, speaker + asked.parts[0]),
    gaps: asked.asks.map((gap) => {
      const options = fillingsFor(scene, { ...asked, asks: [gap] }, owner);
      return options ? { type: 'option', options } : { type: 'number', options: [] };
    }),
    ...about(owner),
  });
  const moves: Api.Move[] = [
    ...scene.exits.map((exit) => ({ ...move(exit), exit })),
    ...scene.things.flatMap((thing) => thing.commands.map((words) => ({ ...move(words), ...about(thing) }))),
    ...machine.world.parts
      .flatMap((part) => part.linesOnOffer(scene[part.name]!, scene.exits))
      .map(({ label, line }) => move(line, label === line ? lineInWords(machine.world.source, line) : label)),
    ...[...scene.phrases, ...scene.commands].map((words) => move(words)),
  ];
  const seen = new Set<string>();
  offers.moves = moves.filter(({ line }) => !seen.has(line) && seen.add(line));
  offers.prompts = [
    ...scene.things.flatMap((thing) => (thing.prompts ?? []).map((asked) => prompt(asked, thing))),
    ...(scene.prompts ?? []).map((asked) => prompt(asked)),
  ].filter(({ gaps }) => gaps.every(({ type, options }) => type === 'number' || options.length > 0));
  return offers;
}
