import { assetKey, assetUrl } from '../../../shared/format/assets.ts';
import type { AssetFile, Host } from '../../../shared/protocol/host.ts';
import type { AssetSource } from '../../player/story/pictures.tsx';
import { toast } from '../../ui/toast.tsx';
import { Store } from '../window/store.ts';
import type { CheckedWorld } from './world.ts';

function sourceOver(host: Pick<Host, 'readAsset'>, files: AssetFile[]): AssetSource {
  const paths = new Map(files.map(({ path }) => [assetKey(path), path]));
  const urls = new Map<string, Promise<string | undefined>>();
  const read = (path: string): Promise<string | undefined> =>
    host.readAsset(path).then(
      (base64) => assetUrl(path, base64),
      (error: Error) => {
        urls.delete(path);
        toast(error.message, { id: 'asset', tone: 'warning' });
        return undefined;
      },
    );
  return (name) => {
    const path = paths.get(assetKey(name));
    if (path === undefined) return undefined;
    if (!urls.has(path)) urls.set(path, read(path));
    return urls.get(path);
  };
}

/** The files under `assets/`. `source` changes whenever one of them does. */
export class Assets extends Store<{ paths: string[]; source: AssetSource }> {
  constructor(
    private readonly host: Pick<Host, 'listAssets' | 'listStrayFiles' | 'readAsset'>,
    private readonly world: CheckedWorld,
  ) {
    super({ paths: [], source: () => undefined });
  }

  async refresh(): Promise<void> {
    // Without a host the last list stands, until the connection is back.
    const listed = await Promise.all([this.host.listAssets(null), this.host.listStrayFiles(null)]).catch(() => null);
    if (!listed) return;
    const [files, strays] = listed;
    const paths = files.map(({ path }) => path);
    this.set({ paths, source: sourceOver(this.host, files) });
    this.world.tellOtherFiles({ assets: paths, strays });
  }
}
