import { createRoot } from 'react-dom/client';
import { Game } from '../../../shared/engine/game.ts';
import { WORLD_ELEMENT } from '../../../shared/exchange/web-page.ts';
import { EventView } from '../event-view.tsx';

const game = new Game(JSON.parse(document.getElementById(WORLD_ELEMENT)!.textContent!));
createRoot(document.getElementById('root')!).render(
  game.opening.map((event) => <EventView key={JSON.stringify(event)} event={event} players={game.players} />),
);
