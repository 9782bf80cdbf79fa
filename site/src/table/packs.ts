/// <reference types="vite/client" />
import { engine, type Pack } from '../../../engine/core.ts';

const MANIFESTS = import.meta.glob<Record<string, Pack>>('../../../engine/{factions,modules}/*/pack.ts');

/** A pack's folder bears its id. */
const FETCHERS = new Map(Object.entries(MANIFESTS).map(([path, fetcher]) => [path.split('/').at(-2), fetcher]));

/** Fetches and installs these factions and modules. An unknown id fetches them all, so that its refusal can list them. */
export async function installPacks(ids: readonly string[]): Promise<void> {
  const wanted = ids.every((id) => FETCHERS.has(id)) ? ids : [...FETCHERS.keys()];
  const manifests = await Promise.all(wanted.map((id) => FETCHERS.get(id)?.()));
  engine.install(
    ...manifests.flatMap((exports = {}, index) => Object.values(exports).filter(({ id }) => id === wanted[index])),
  );
}
