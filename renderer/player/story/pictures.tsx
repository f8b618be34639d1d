import { createContext, type ReactElement, useContext, useEffect, useState } from 'react';
import type { Media } from '../../../shared/engine/machine/events.ts';
import { word } from '../../../shared/messages/word.ts';
import styles from './story.module.css';

/** The URL of an asset, by the name that the world gives it; undefined when there is no such file. */
export type AssetSource = (name: string) => string | undefined | Promise<string | undefined>;

export const Assets = createContext<AssetSource>(() => undefined);

export function useAssetUrl(name: string | undefined): string | undefined {
  const source = useContext(Assets);
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    let wanted = true;
    void Promise.resolve(name && source(name)).then((found) => wanted && setUrl(found));
    return () => {
      wanted = false;
    };
  }, [source, name]);
  return url;
}

export function Picture({ media }: { media: Media | undefined }): ReactElement | null {
  const name = media?.image;
  const url = useAssetUrl(name);
  const [broken, setBroken] = useState<string>();
  if (!url || !media) return null;
  if (broken === url) return <p className={styles.aside}>{word('player.brokenPicture', { name: name! })}</p>;
  return <img className={styles.picture} src={url} alt={media.of} draggable={false} onError={() => setBroken(url)} />;
}
