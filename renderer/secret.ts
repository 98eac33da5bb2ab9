// The secret of `serve`, in a browser. Local storage belongs to one port, whereas a cookie would go to all of them.
const NAME = 'secret';

/** Taken out of the address before the router reads it. */
let offered = takeFromAddress();

function takeFromAddress(): string | null {
  const address = new URL(location.href);
  const secret = address.searchParams.get(NAME);
  if (secret === null) return null;
  address.searchParams.delete(NAME);
  history.replaceState(history.state, '', address);
  return /^\w+$/.test(secret) ? secret : null;
}

/** A browser that keeps no site data throws. The secret then lasts as long as the page. */
export function inStorage<Result>(
  use: (storage: Storage) => Result,
  name: 'localStorage' | 'sessionStorage' = 'localStorage',
): Result | undefined {
  try {
    return use(window[name]);
  } catch {
    return undefined;
  }
}

/** The address's secret is kept only once the lab has accepted it, so that a stale link locks nobody out. */
export async function withSecret(send: (secret: string) => Promise<Response>): Promise<Response> {
  const tried = offered;
  if (tried) {
    const response = await send(tried);
    if (response.ok) inStorage((storage) => storage.setItem(NAME, tried));
    if (response.status !== 401) return response;
    offered = null;
  }
  return send(inStorage((storage) => storage.getItem(NAME)) ?? '');
}
