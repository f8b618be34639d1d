import { isMapping } from '../../common/plain-data.ts';
import { subjectOfChange } from '../../engine/change.ts';
import { Game, ifItStarts } from '../../engine/game.ts';
import { listOf } from '../../engine/machine/choices.ts';
import { splitSpeaker } from '../../engine/roster.ts';
import type { Address } from '../../format/kinds.ts';
import { quoted } from '../../format/problems.ts';
import { choicesIn } from '../../format/schemas/choices.ts';
import type { Playtest } from '../../format/schemas/playtest.ts';
import { commandOf } from '../../format/schemas/playtest.ts';
import { asId } from '../../format/tokens.ts';
import type { World } from '../../format/world/world.ts';
import { valueAt } from '../../shapes/shape.ts';
import { idFault } from '../fresh-id.ts';
import { renameChoiceInLocales } from '../references/in-locales.ts';
import { revisePlaytests } from '../references/in-playtests.ts';
import { Refusal } from '../refusal.ts';
import { Revisions } from '../revising/revise.ts';
import type { Revision } from '../revising/revision.ts';
import type { WorkingWorld } from '../revising/working-world.ts';
import { missing } from './values.ts';

/** Whether an address is that of a choice's id. */
export function isChoiceId({ kind, path }: Address): boolean {
  return kind === 'scene' && path.at(-1) === 'id' && path.at(-3) === 'choices';
}

/** Other scenes may have a choice with the same id, so only playing a playtest tells which lines are for this one. */
function renameInPlaytest(revision: Revision, world: World, scene: string, id: string, to: string): void {
  const { commands = [], players, seed } = revision.data as unknown as Playtest;
  if (!JSON.stringify(commands).includes(id)) return;
  const game = ifItStarts(() => new Game(world, { players, seed }));
  for (const [i, written] of commands.entries()) {
    const command = commandOf(written);
    if (typeof command !== 'string') {
      const subject = command && subjectOfChange(command.change);
      if (subject?.kind !== 'scene') continue;
      if (subject.id === scene && valueAt(command, ['change', 'choice']) === id)
        revision.take({ do: 'put', path: ['commands', i, 'change', 'choice'], value: to });
      // A change that names what isn't there would throw.
      const named = world.scenes.find((each) => each.id === subject.id);
      if (
        named &&
        [undefined, ...choicesIn(named).map(({ choice }) => choice.id)].includes(
          valueAt(command, ['change', 'choice']) as string,
        )
      )
        game?.change(0, command!.change);
      continue;
    }
    if (!game) continue;
    const spoken = splitSpeaker(game.players, command);
    const isOurs =
      spoken.command === asId(id) &&
      listOf(game.machine, spoken.seat < 0 ? game.defaultSeat : spoken.seat)?.scene === scene;
    // YAML reads "ada: '#lamp'" as a mapping.
    const path = ['commands', i, ...(isMapping(written) ? Object.keys(written) : [])];
    if (isOurs)
      revision.take({ do: 'put', path, value: String(valueAt(revision.data, path)).replace(asId(id), () => asId(to)) });
    game.play(command);
  }
}

/** Gives a choice another id, in the rules and the playtests that name it too. */
export function renameChoice(world: WorkingWorld, at: Address, typed: string): void {
  const { loaded } = world;
  const scene = loaded.index.find('scene', at.id);
  if (!scene) throw missing('scene', at.id);
  const [id, to] = [valueAt(scene.data, at.path), typed.normalize('NFC')];
  if (to === id) return;
  const ids = choicesIn(scene.data).map(({ choice }) => choice.id);
  if (ids.includes(to)) throw new Refusal(`Another choice of this scene has the id ${quoted(to)}.`);
  const fault = idFault('scene', to, () => false);
  if (fault) throw new Refusal(fault);
  const revisions = new Revisions(world);
  revisions.of(scene).take({ do: 'put', path: at.path, value: to });
  // What names one of two choices with the same id goes on naming the other.
  if (typeof id === 'string' && ids.indexOf(id) === ids.lastIndexOf(id)) {
    for (const entry of loaded.index.entries)
      for (const { kind, id: named, owner, path } of entry.refs)
        if (kind === 'scene' && named === scene.id && owner.chose === id)
          revisions.of(entry).take({ do: 'put', path: [...path.slice(0, -1), 'chose'], value: to });
    renameChoiceInLocales(world, scene.id, id, to);
    if (loaded.playable)
      revisePlaytests(world, [id], (revision) => renameInPlaytest(revision, loaded.world, scene.id, id, to));
  }
  revisions.write();
}
