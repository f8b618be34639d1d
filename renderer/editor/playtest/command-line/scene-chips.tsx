import { ArrowRight, Backpack } from 'lucide-react';
import type { ComponentType, ReactElement } from 'react';
import { Fragment } from 'react';
import { withCount } from '../../../../shared/engine/machine/copies.ts';
import type { PartName } from '../../../../shared/format/parts.ts';
import type { Prompt } from '../../../../shared/seats/offers.ts';
import type { NearThing, Surroundings } from '../../../../shared/seats/surroundings.ts';
import { filled, fillingsFor } from '../../../../shared/seats/surroundings.ts';
import { awaitedIn, useScreens } from '../../../player/slots/screens.ts';
import { PartSlot } from '../../../player/slots/slots.tsx';
import { Button } from '../../../ui/button.tsx';
import { onFirstClick } from '../../../ui/first-click.ts';
import { KindIcon } from '../../../ui/kind-icon.tsx';
import type { MenuItem } from '../../../ui/menu.tsx';
import { Menu } from '../../../ui/menu.tsx';

/** What an optional part adds to the playtest, besides its screen. */
export interface PlaytestSlots {
  name: PartName;
  /** After the exits' buttons. */
  Chips?: ComponentType<{ scene: Surroundings }>;
}

export function SceneChips({
  parts,
  scene,
  run,
  begin,
}: {
  parts: readonly PlaytestSlots[];
  scene: Surroundings;
  run(line: string): void;
  /** Puts a line in the command box, with the caret at its first gap, for a number to be typed. */
  begin(parts: string[]): void;
}): ReactElement {
  const { things } = scene;
  const exits = awaitedIn(useScreens(scene), scene).length > 0 ? [] : scene.exits;
  const nameOf = ({ name, count = 1 }: NearThing): string => withCount(name, count);
  const itemFor = (prompt: Prompt, owner?: NearThing, label = prompt.label): MenuItem => {
    const goOn = (words: string, text: string): MenuItem => {
      const next = filled(prompt, text);
      return typeof next === 'string' ? { label: words, run: () => run(next) } : itemFor(next, owner, words);
    };
    const fillings = fillingsFor(scene, prompt, owner);
    if (fillings)
      return { label, disabled: fillings.length === 0, items: fillings.map(({ label, text }) => goOn(label, text)) };
    return { label, run: () => begin(label === prompt.label ? label.replace('…', ' …').split('…') : prompt.parts) };
  };
  const menuOf = (offers: NearThing | Surroundings): MenuItem[] => [
    ...offers.commands.map((line) => ({ label: line, run: () => run(line) })),
    ...(offers.prompts ?? []).map((prompt) => itemFor(prompt, 'kind' in offers ? offers : undefined)),
  ];
  const held = things.filter((thing) => thing.held);
  return (
    <>
      {exits.map((exit) => (
        <Fragment key={exit}>
          {' '}
          <Button
            size="small"
            icon={ArrowRight}
            aria-label={`Go ${exit}`}
            onClick={onFirstClick(() => run(/^go /i.test(exit) ? exit : `go ${exit}`))}
          >
            {exit}
          </Button>
          <PartSlot place="Exit" exit={exit} />
        </Fragment>
      ))}
      {parts.map(({ name, Chips }) => Chips && <Chips key={name} scene={scene} />)}
      <PartSlot place="Moves" />
      {things
        .filter((thing) => !thing.held)
        .map((thing) => (
          <Menu key={`${thing.kind}:${thing.id}`} items={() => menuOf(thing)}>
            <Button size="small" variant="ghost" icon={<KindIcon kind={thing.kind} size={12} />}>
              {nameOf(thing)}
            </Button>
          </Menu>
        ))}
      {held.length > 0 && (
        <Menu items={() => held.map((thing) => ({ label: nameOf(thing), items: menuOf(thing) }))}>
          <Button size="small" variant="ghost" icon={Backpack}>{`Carrying ${held.length}`}</Button>
        </Menu>
      )}
      {scene.prompts && (
        <Menu items={() => menuOf(scene)}>
          <Button size="small" variant="ghost">
            More…
          </Button>
        </Menu>
      )}
    </>
  );
}
