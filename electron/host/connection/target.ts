// Where to connect, from a URL and the PG* variables, with libpq's names and its order of precedence.
import { readFile } from 'node:fs/promises';
import type { ConnectionOptions } from 'node:tls';
import { z } from 'zod';
import { t } from './messages';

export const requestSchema = z.object({
  /** Empty for the PG* variables alone. */
  url: z.string().max(4000).default(''),
  password: z.string().max(4000).default(''),
  /** A CA's certificate, as PEM text. */
  authority: z.string().max(2_000_000).default(''),
  plainText: z.boolean().default(false),
});
type ConnectionRequest = z.output<typeof requestSchema>;

export interface Target {
  /** A name, an address, or the folder of a Unix socket. */
  host: string;
  port: number;
  user: string;
  database: string;
  password?: string;
  options?: string;
  /** Undefined for plain text. */
  tls?: ConnectionOptions;
  /** Plain text will do if the server has no TLS, because nothing leaves this computer. */
  tlsIsOptional: boolean;
}

const VARIABLES = {
  host: 'PGHOST',
  port: 'PGPORT',
  user: 'PGUSER',
  password: 'PGPASSWORD',
  dbname: 'PGDATABASE',
  options: 'PGOPTIONS',
  sslmode: 'PGSSLMODE',
  sslrootcert: 'PGSSLROOTCERT',
  sslcert: 'PGSSLCERT',
  sslkey: 'PGSSLKEY',
} as const;
type Settings = Partial<Record<keyof typeof VARIABLES, string>>;

const IGNORED = ['application_name', 'connect_timeout'];
const SSL_MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];
const FORM = 'postgresql://user@host:5432/database';

export async function resolveTarget(request: ConnectionRequest, env: NodeJS.ProcessEnv): Promise<Target> {
  const given = settingsInUrl(request.url.trim());
  const setting = (name: keyof Settings): string | undefined => given[name] || env[VARIABLES[name]] || undefined;
  const [host, user, port = '5432', sslmode = 'prefer'] = (['host', 'user', 'port', 'sslmode'] as const).map(setting);
  if (!host) throw new Error(t('Give a URL such as {form}, or start the lab with PGHOST set.', { form: FORM }));
  if (!user) throw new Error(t('Name a user, as in {form}, or start the lab with PGUSER set.', { form: FORM }));
  if (!/^\d+$/.test(port) || Number(port) < 1 || Number(port) > 65535)
    throw new Error(t('A port is a number from 1 to 65535.'));
  if (!SSL_MODES.includes(sslmode)) throw new Error(t('sslmode is one of {modes}.', { modes: SSL_MODES.join(', ') }));

  const file = async (name: keyof Settings): Promise<string | undefined> => {
    const path = setting(name);
    if (!path || path === 'system') return undefined;
    return readFile(path, 'utf8').catch((cause: unknown) => {
      throw new Error(t('The file that {setting} names cannot be read: {path}', { setting: name, path }), { cause });
    });
  };
  // A variable that was set for another server is no choice for the one in a URL.
  const choseNoTls = sslmode === 'disable' && (!given.host || given.sslmode !== undefined);
  const plain = request.plainText || host.startsWith('/') || (choseNoTls && !request.authority);
  const ca = plain ? undefined : request.authority || (await file('sslrootcert'));
  if (ca !== undefined && !ca.includes('-----BEGIN CERTIFICATE-----'))
    throw new Error(t('The CA file holds no certificate in PEM form.'));
  // Unlike libpq, no mode encrypts without checking who answers. verify-ca only lets a private CA's name differ.
  const anyName = sslmode === 'verify-ca' && ca ? { checkServerIdentity: () => undefined } : {};
  return {
    host,
    port: Number(port),
    user,
    database: setting('dbname') ?? user,
    password: request.password || setting('password'),
    options: setting('options'),
    tls: plain
      ? undefined
      : { rejectUnauthorized: true, ca, cert: await file('sslcert'), key: await file('sslkey'), ...anyName },
    tlsIsOptional: isLoopback(host) && !ca && ['disable', 'allow', 'prefer'].includes(sslmode),
  };
}

/** No message here quotes the URL, which may hold a password. */
function settingsInUrl(text: string): Settings {
  if (!text) return {};
  const address = text.replace(/^jdbc:/i, '');
  if (!/^postgres(?:ql)?:\/\//i.test(address))
    throw new Error(t('A connection URL has the form {form}.', { form: FORM }));
  const malformed = t(
    'The URL is not of the form {form}. A password with / ? # @ or % in it belongs in the password field.',
    { form: FORM },
  );
  let url: URL;
  let settings: Settings;
  try {
    url = new URL(address);
    const parts = [url.hostname.replace(/^\[|\]$/g, ''), url.port, url.username, url.password, url.pathname.slice(1)];
    const [host, port, user, password, dbname] = parts.map(decodeURIComponent);
    settings = { host, port, user, password, dbname };
  } catch {
    throw new Error(malformed);
  }
  // Part of such a password would be taken for the host or the database, and then be shown.
  if (url.hash || url.pathname.includes('@')) throw new Error(malformed);
  // In libpq's URLs a plus is a plus.
  for (const [name, value] of new URLSearchParams(url.search.replaceAll('+', '%2B'))) {
    if (Object.hasOwn(VARIABLES, name)) settings[name as keyof Settings] = value;
    else if (!IGNORED.includes(name))
      throw new Error(
        t('The lab knows only these URL parameters: {parameters}.', { parameters: Object.keys(VARIABLES).join(', ') }),
      );
  }
  return settings;
}

function isLoopback(host: string): boolean {
  return /^(?:localhost|127(?:\.\d{1,3}){3}|::1)$/i.test(host);
}

/** How a server is named on the screen. */
export function addressOf({ user, host, port, database }: Target): string {
  return `${user}@${host.includes(':') ? `[${host}]` : host}:${port}/${database}`;
}
