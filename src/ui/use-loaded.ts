import { useLayoutEffect, useState } from 'preact/hooks';

export type Loaded<Value> = { readonly value?: Value; readonly error?: Error };

/** The outcome of `load`, which runs again when a dependency changes. The last outcome stands meanwhile. */
export function useLoaded<Value>(load: () => Promise<Value>, dependencies: readonly unknown[]): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (error: unknown) => wanted && setLoaded({ error: error instanceof Error ? error : new Error(String(error)) }),
    );
    return () => void (wanted = false);
  }, dependencies);
  return loaded;
}
