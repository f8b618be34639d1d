import { ArrowLeft, Footprints, RotateCcw, User } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useState } from 'react';
import { withCount } from '../../../shared/engine/machine/copies.ts';
import { word } from '../../../shared/messages/word.ts';
import type { Prompt } from '../../../shared/seats/offers.ts';
import type { SeatView } from '../../../shared/seats/seat-view.ts';
import type { NearThing } from '../../../shared/seats/surroundings.ts';
import { filled, fillingsFor } from '../../../shared/seats/surroundings.ts';
import { onFirstClick } from '../../ui/first-click.ts';
import type { GameView } from '../game-session.ts';
import styles from '../screen.module.css';
import { PartSlot } from '../slots/slots.tsx';
import { Chip } from './chip.tsx';

export interface DockProps {
  view: GameView;
  own: SeatView;
  /** The `thingKey` of the thing whose commands are offered, or `MORE`. */
  thing: string | null;
  offersExits: boolean;
  onThing(thing: string | null): void;
  onSeat(seat: number): void;
  onLine(line: string): void;
  onPlayAgain(): void;
}

const MORE = 'more';

export function thingKey({ kind, id, held }: NearThing): string {
  return `${kind}:${id}:${held}`;
}

function NumberField({ label, onNumber }: { label: string; onNumber(number: string): void }): ReactElement {
  const [text, setText] = useState('');
  const isWhole = /^-?\d{1,9}$/.test(text);
  return (
    <span className={`${styles.field} ${styles.number}`}>
      <input
        type="text"
        inputMode="numeric"
        autoComplete="off"
        aria-label={label}
        placeholder={word('player.number')}
        value={text}
        onChange={({ currentTarget }) => setText(currentTarget.value.trim())}
        onKeyDown={({ key }) => key === 'Enter' && isWhole && onNumber(text)}
      />
      <Chip isMain disabled={!isWhole} onClick={() => onNumber(text)}>
        {word('player.ok')}
      </Chip>
    </span>
  );
}

/** A button that has more to ask, and the `thing` that it belongs to. */
export type Asking = { thing: string | null; prompt: Prompt } | undefined;

/** The buttons for all that is no choice of a scene. */
export function Moves({
  view,
  own: { scene, withoutRooms },
  thing,
  offersExits,
  onThing,
  onLine,
  onPlayAgain,
  asking,
  setAsking,
}: DockProps & { asking: Asking; setAsking(asking: Asking): void }): ReactNode {
  const chosen = scene.things.find((each) => thingKey(each) === thing);
  const chip = (label: string, run: () => void, icon?: ReactElement | false): ReactElement => (
    <button key={label} type="button" className={styles.chip} onClick={run}>
      {icon}
      {label}
    </button>
  );
  if (view.isOver || (withoutRooms && !scene.choices && view.players.length === 1)) {
    return (
      <button type="button" className={styles.primary} onClick={onPlayAgain}>
        <RotateCcw size={18} />
        {word('player.playAgain')}
      </button>
    );
  }
  if (scene.mustChoose || (withoutRooms && !withoutRooms.commands)) return null;
  if (asking) {
    const fill = (text: string): void => {
      const next = filled(asking.prompt, text);
      setAsking(typeof next === 'string' ? undefined : { thing, prompt: next });
      if (typeof next === 'string') onLine(next);
    };
    const fillings = fillingsFor(scene, asking.prompt, chosen);
    return (
      <>
        <span className={styles.aside}>{asking.prompt.label}</span>
        {fillings?.map(({ label, text }) => (
          <Chip key={text} onClick={() => fill(text)}>
            {label}
          </Chip>
        )) ?? <NumberField label={asking.prompt.label} onNumber={fill} />}
        {chip(word('player.back'), () => setAsking(undefined), <ArrowLeft size={15} />)}
      </>
    );
  }
  if (chosen || thing === MORE) {
    const lines = chosen?.commands ?? [...scene.phrases, ...scene.commands, 'help'];
    return (
      <>
        {[...new Set(lines)].map((line) => chip(line, () => onLine(line)))}
        {(chosen ?? scene).prompts?.map((prompt) => chip(prompt.label, () => setAsking({ thing, prompt })))}
        {chosen && !scene.mayMove && view.nextSeat !== null && (
          <span className={styles.aside}>
            {word('player.othersTurn', { player: view.players[view.nextSeat]!.name })}
          </span>
        )}
        {chip(word('player.back'), () => onThing(null), <ArrowLeft size={15} />)}
      </>
    );
  }
  return (
    <>
      {offersExits &&
        scene.exits.map((exit) => (
          <span key={exit} className={styles.way}>
            <button
              type="button"
              className={`${styles.chip} ${styles.exit}`}
              onClick={onFirstClick(() => onLine(exit))}
            >
              <Footprints size={15} />
              {exit}
            </button>
            <PartSlot place="Exit" exit={exit} />
          </span>
        ))}
      <PartSlot place="Moves" />
      {scene.things
        .filter(({ held }) => !held)
        .map((each) => (
          <button key={thingKey(each)} type="button" className={styles.chip} onClick={() => onThing(thingKey(each))}>
            {each.kind === 'npc' && <User size={15} />}
            {withCount(each.name, each.count ?? 1)}
          </button>
        ))}
      {chip(word('player.more'), () => onThing(MORE))}
    </>
  );
}
