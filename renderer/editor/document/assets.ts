import { create } from 'zustand';
import { assetKey, assetUrl } from '../../../shared/format/assets.ts';
import type { AssetFile, Host } from '../../../shared/protocol/host.ts';
import type { AssetSource } from '../../player/pictures.tsx';
import { toast } from '../../ui/toast.tsx';
import { tellAssets } from './world.ts';

/** The files under `assets/`. `source` changes whenever one of them does. */
export const useAssets = create<{ paths: string[]; source: AssetSource }>(() => ({
  paths: [],
  source: () => undefined,
}));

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

export async function refreshAssets(host: Pick<Host, 'listAssets' | 'readAsset'>): Promise<void> {
  // Without a host the last list stands, until the connection is back.
  const files = await host.listAssets(null).catch(() => null);
  if (!files) return;
  const paths = files.map(({ path }) => path);
  useAssets.setState({ paths, source: sourceOver(host, files) });
  tellAssets(paths);
}
