import { assetKey } from '../../shared/format/assets.ts';
import type { Viewer } from '../../shared/table/play.ts';
import type { TableMessage } from '../../shared/table/protocol.ts';
import type { HostedGame } from './hosted-game.ts';
import type { Pass } from './table.ts';

/** Inside a JSON string every quote is escaped, so nothing that a player types can match. */
const ASSET_IN_JSON = /[{,]"(?:image|sound)":("(?:[^"\\]|\\.)*")/g;

/** One connection that has said hello. */
export class Visitor {
  /** The game that it looks at; undefined in the lobby. */
  game: HostedGame | undefined;
  /** How many of that game's passages have been gone through for it and as whose, and how many inputs its view has had. */
  told: { count: number; viewer: Viewer; inputs: number } | undefined;
  inspecting: { seat: number; filter: string } | undefined;
  /** The pictures and sounds that it has been told of. The picture of a hidden card is as secret as its name. */
  readonly knownAssets = new Set<string>();

  constructor(
    readonly pass: Pass,
    readonly person: string,
    private readonly sendText: (json: string) => void,
  ) {}

  send(message: TableMessage): void {
    const json = JSON.stringify(message);
    if (message.type === 'game' && message.play && this.game?.world.assets.size)
      for (const [, name] of json.matchAll(ASSET_IN_JSON)) this.knownAssets.add(assetKey(JSON.parse(name!)));
    this.sendText(json);
  }

  maySee({ record }: HostedGame): boolean {
    return this.pass.team === null || this.pass.team === record.team;
  }

  /** Undefined for someone who may know that a game exists, and no more. */
  viewerOf(game: HostedGame): Viewer | undefined {
    if (this.pass.role !== 'guest') return 'master';
    return game.seatOf(this.person) ?? (game.record.observers ? 'observer' : undefined);
  }

  mayStart(game: HostedGame): boolean {
    if (this.pass.role !== 'guest') return this.pass.role === 'host';
    // A game of Play Again needs no host: whoever has waited longest starts it.
    return game.record.after !== undefined && game.seatOf(this.person) === 0;
  }
}
