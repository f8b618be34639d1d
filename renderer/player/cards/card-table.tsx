import { BookOpen } from 'lucide-react';
import { type CSSProperties, type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { CardsView, CardView, DeckView, OpenTable } from '../../../shared/cards/output/view.ts';
import { word } from '../../../shared/messages/word.ts';
import { onFirstClick } from '../../ui/first-click.ts';
import type { HandoverProps } from '../player-part.ts';
import { CardBack, CardFace } from './card.tsx';
import { Hand } from './hand.tsx';
import { Handover } from './handover.tsx';
import { HexBoard } from './hex-board.tsx';
import { heightPerWidth } from './hex-geometry.ts';
import { Piles } from './piles.tsx';
import styles from './table.module.css';
import { TurnBar } from './turn-bar.tsx';
import { Workspaces } from './workspaces.tsx';
import type { Laying } from './zone.tsx';
import { type Offer, TileFace, Zoom } from './zoom.tsx';

export interface CardTableProps {
  /** One seat's view, or an onlooker's. */
  view: CardsView | OpenTable;
  /** The author's actions that would run now, and the exits that are in sight. */
  actions?: readonly string[];
  exits?: readonly string[];
  play(seat: number, line: string): void;
  /** At the end of the bar that tells whose turn it is. */
  tools?: ReactNode;
  /** Given with an onlooker's view, while a device is passed on. */
  handover?: HandoverProps;
  /** A card whose face shows, or a tile, has been opened. */
  onOpen?(kind: 'card' | 'room', id: string): void;
}

/** A card of the hand by its place, any other card, a tile by its id, or the rules. */
type Zoomed = { place: number } | { card: CardView } | { tile: string } | 'rules';

/** The whole table. It knows nothing of a game but plain view data, so that the game may run anywhere. */
export function CardTable({
  view,
  actions = [],
  exits = [],
  play,
  tools,
  handover,
  onOpen,
}: CardTableProps): ReactElement {
  const own = 'seat' in view && view.seat >= 0 ? view : undefined;
  const { tiles, turn, players, decks } = view;
  const isMyTurn = own?.seat === turn;
  // What is open or said belongs to one moment. A minute that passes is no new one.
  const moment = JSON.stringify([own?.seat, turn, view.round, view.movesLeft, own?.handMoves]);
  const [passing, setPassing] = useState<{ moment: string; zoomed?: Zoomed; refusal?: string }>({ moment });
  if (passing.moment !== moment) setPassing({ moment });
  const { zoomed, refusal } = passing.moment === moment ? passing : { zoomed: undefined, refusal: undefined };
  const cardOf = (what: { place: number } | { card: CardView }): CardView | undefined =>
    'card' in what ? what.card : players[own!.seat]!.zones[0]!.cards?.[what.place];
  const zoom = (to?: Zoomed): void => {
    setPassing({ moment, zoomed: to });
    if (!to || to === 'rules') return;
    if ('tile' in to) onOpen?.('room', to.tile);
    else if (cardOf(to)) onOpen?.('card', cardOf(to)!.id);
  };

  const near = useRef<HTMLElement>(null);
  const hasMoved = useRef(false);
  useLayoutEffect(() => {
    // The card that was played is gone, and a keyboard or a screen reader must not lose its place.
    if (hasMoved.current && document.activeElement === document.body) near.current!.focus({ preventScroll: true });
    hasMoved.current = false;
  }, [moment, actions.join()]);
  const move = (line: string): void => {
    zoom();
    hasMoved.current = true;
    play(own!.seat, line);
  };
  const draw = ({ name, feedsHands }: DeckView): void => {
    const why = feedsHands ? own!.draw.why : word('cards.refusal.otherDeck', { deck: name });
    if (why) setPassing({ moment, refusal: why });
    else move(own!.draw.line);
  };

  const back = decks.find(({ feedsHands }) => feedsHands)?.colour ?? 'grey';
  const laying: Laying = { size: players.length > 2 ? 'tab' : 'small', back, onCard: (card) => zoom({ card }) };

  const enlarged = (what: Zoomed): [title: string, face: ReactNode, moves: Offer[]] | undefined => {
    if (what === 'rules')
      return [
        word('cards.table.rules'),
        <p key="face" className={styles.rules}>
          {view.rules}
        </p>,
        [],
      ];
    if ('tile' in what) {
      const tile = tiles.find(({ id }) => id === what.tile);
      const here = view.workspaces.find(({ seats }) => seats.includes(turn!))?.room.id;
      const ways = isMyTurn && view.walking ? (tiles.find(({ id }) => id === here)?.leadsTo ?? []) : [];
      const moves = ways
        .filter(({ tile: to, name }) => to === what.tile && exits.includes(name))
        .map(({ label, name }) => ({ label: word('cards.move.go', { exit: name }), line: `go ${label}`, why: null }));
      return tile && [tile.name, <TileFace key="face" tile={tile} view={view} />, moves];
    }
    const card = cardOf(what);
    const moves = 'place' in what ? own!.handMoves[what.place]! : [];
    return card
      ? [card.name, <CardFace key="face" card={card} size="large" />, moves]
      : [word('cards.table.hiddenCard'), <CardBack key="face" colour={back} size="large" />, moves];
  };
  const large = zoomed && enlarged(zoomed);

  return (
    <section className={styles.table} aria-label={word('cards.table.table')}>
      <div
        className={styles.felt}
        data-board={tiles.length > 0}
        data-crowded={players.length > 4}
        style={{ '--board-ratio': heightPerWidth(tiles) } as CSSProperties}
      >
        <TurnBar view={view} seat={own?.seat}>
          {view.rules && (
            <button type="button" aria-haspopup="dialog" onClick={() => zoom('rules')}>
              <BookOpen />
              {word('cards.table.rules')}
            </button>
          )}
          {tools}
        </TurnBar>
        <section
          ref={near}
          className={styles.near}
          aria-label={word(own ? 'cards.table.yourHand' : 'cards.table.yourPlace')}
          tabIndex={-1}
          onClickCapture={() => {
            hasMoved.current = true;
          }}
        >
          {own ? (
            <Hand view={own} back={back} onPlace={(place) => zoom({ place })} />
          ) : (
            handover && <Handover {...handover} />
          )}
          {own && isMyTurn && (
            <fieldset className={styles.moves} aria-label={word('cards.table.actions')}>
              {!own.draw.why && (
                <button type="button" onClick={onFirstClick(() => move(own.draw.line))}>
                  {own.draw.label}
                </button>
              )}
              {[...new Set(actions)].map((line) => (
                <button key={line} type="button" onClick={onFirstClick(() => move(line))}>
                  {line}
                </button>
              ))}
              <button type="button" data-main="true" onClick={onFirstClick(() => move(own.endTurn.line))}>
                {own.endTurn.label}
              </button>
            </fieldset>
          )}
          <p className={styles.refusal} role="alert">
            {refusal}
          </p>
        </section>
        <Piles view={view} laying={laying} onDraw={own && draw} />
        {tiles.length > 0 && (
          <HexBoard tiles={tiles} workspaces={view.workspaces} turn={turn} onTile={({ id }) => zoom({ tile: id })} />
        )}
        <Workspaces view={view} seat={own?.seat} laying={laying} />
      </div>
      {large && (
        <Zoom title={large[0]} moves={large[2]} onMove={move} onClose={() => zoom()}>
          {large[1]}
        </Zoom>
      )}
    </section>
  );
}
