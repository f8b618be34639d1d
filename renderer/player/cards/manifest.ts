import type { CardsEvent } from '../../../shared/cards/play/log.ts';
import type { PlayerPart } from '../player-part.ts';
import { keepsSecrets } from './secrets.ts';

export const cards: PlayerPart<CardsEvent> = {
  loadScreen: () => import('./screen.tsx'),
  tabletop: {
    keepsSecrets: (scenes) => keepsSecrets(scenes.map((scene) => scene.cards!)),
    hasBoard: (scene) => scene.cards!.tiles.length > 0,
    openView(play, master) {
      const { seat: _seat, ...open } = play.cards!;
      // A game master sees every face.
      return { cards: { ...open, ...master?.scenes[0]?.cards?.revealed } };
    },
    holdings(scene, seat) {
      const { players, workspaces } = scene.cards!.revealed!;
      const zones = [...players[seat]!.zones, ...workspaces.find(({ seats }) => seats.includes(seat))!.zones];
      return zones.map((zone) => ({ name: zone.name, held: zone.cards?.map(({ name }) => name) ?? [] }));
    },
  },
};
