import { isIP } from 'node:net';
import { join, resolve } from 'node:path';
import { PACKAGE_ROOT } from '../files.ts';
import { DEFAULT_LIMITS, NO_LIMITS, type Limits } from './guards/limits.ts';

export const IN_MEMORY = ':memory:';
export const LOOPBACK = '127.0.0.1';

export interface Settings {
  /** 0 takes any free port. */
  port: number;
  /** The address to listen on. */
  host: string;
  /** The rooms' SQLite file, or `:memory:`. */
  database: string;
  /** The path that everything is served under, without a trailing slash. */
  base: string;
  /** What browsers call this server, when a proxy stands before it. */
  origin: string | undefined;
  /** How many proxies stand before it. */
  proxies: number;
  limits: Partial<Limits>;
}

export const VARIABLES = {
  port: 'PORT',
  host: 'DUNE_AUDIT_HOST',
  data: 'DUNE_AUDIT_DATA',
  base: 'DUNE_AUDIT_BASE',
  origin: 'DUNE_AUDIT_ORIGIN',
  proxies: 'DUNE_AUDIT_PROXIES',
  limits: 'DUNE_AUDIT_LIMITS',
} as const;

export type Flags = Partial<Record<keyof typeof VARIABLES, string>>;

/** The server cannot start as it was told to. The message says what to change. */
export class SettingError extends Error {
  override name = 'SettingError';
}

/** In a hidden folder, so that the tools do not take a move in a room for a change to the project. */
function defaultDatabase(): string {
  return join(PACKAGE_ROOT, '.data/rooms.sqlite');
}

function numberUpTo(most: number): (text: string) => number | undefined {
  return (text) => (/^\d+$/.test(text) && Number(text) <= most ? Number(text) : undefined);
}

function parseHost(text: string): string | undefined {
  return text === 'localhost' || isIP(text) ? text : undefined;
}

function parseBase(text: string): string | undefined {
  const parts = text.split('/').filter(Boolean);
  return parts.every((part) => /^[\w~-][\w.~-]*$/.test(part)) ? parts.map((part) => `/${part}`).join('') : undefined;
}

function parseOrigin(text: string): string | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/` ? url.origin : undefined;
}

function parseLimits(text: string): Partial<Limits> | undefined {
  const limits: Partial<Limits> = {};
  for (const entry of text.split(',').map((one) => one.trim())) {
    const [, name, value] = /^(\w+)=([1-9]\d*|off)$/.exec(entry) ?? [];
    if (entry === 'off') Object.assign(limits, NO_LIMITS);
    else if (Object.hasOwn(DEFAULT_LIMITS, name)) limits[name as keyof Limits] = value === 'off' ? Infinity : +value;
    else return undefined;
  }
  return limits;
}

/** A flag wins over its variable. An empty variable counts as unset. */
export function readSettings(env: NodeJS.ProcessEnv, flags: Flags = {}): Settings {
  function read<T>(key: keyof Flags, parse: (text: string) => T | undefined, expected: string): T | undefined {
    const [name, text] = key in flags ? [`--${key}`, flags[key]] : [VARIABLES[key], env[VARIABLES[key]] || undefined];
    if (text === undefined) return undefined;
    const value = parse(text);
    if (value === undefined) throw new SettingError(`${name} must be ${expected}, not "${text}".`);
    return value;
  }

  const parseFile = (text: string): string | undefined =>
    text === IN_MEMORY ? text : text ? resolve(text) : undefined;
  const limitNames = Object.keys(DEFAULT_LIMITS).join(', ');
  return {
    port: read('port', numberUpTo(65535), 'a number up to 65535') ?? 4321,
    host: read('host', parseHost, 'an IP address, such as 127.0.0.1 or 0.0.0.0') ?? LOOPBACK,
    database: read('data', parseFile, 'the path of a file') ?? defaultDatabase(),
    base: read('base', parseBase, 'a plain path, such as /dune') ?? '',
    origin: read('origin', parseOrigin, 'a scheme and a host with no path, such as https://example.org'),
    proxies: read('proxies', numberUpTo(9), 'the number of proxies before the server, from 0 to 9') ?? 0,
    limits: read('limits', parseLimits, `"off" or a list such as rooms=200,streams=off (of ${limitNames})`) ?? {},
  };
}
