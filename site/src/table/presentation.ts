// Reads what the packs declare. The table knows no faction or module but through this file.
import {
  engine,
  type ActionPresentation,
  type FactionPresentation,
  type Marker,
  type OffMapPlace,
  type Presentation,
  type Rules,
  type Scene,
  type Secrets,
  type View,
} from '../../../engine/core.ts';

export function presentationsOf({ ruleset: { factions, modules } }: Pick<Rules, 'ruleset'>): Presentation[] {
  const named: readonly string[] = [...factions, ...modules];
  const all = engine.packs
    .filter(({ id, kind }) => kind === 'core' || named.includes(id))
    // Packs are installed in the order that they arrive.
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .flatMap(({ presentation }) => (presentation ? [...(presentation.shared ?? []), presentation] : []));
  return [...new Set(all)];
}

/** The first that any pack in play declares. */
export function declared<T>(
  rules: Pick<Rules, 'ruleset'>,
  pick: (presentation: Presentation) => T | undefined,
): T | undefined {
  return presentationsOf(rules).map(pick).find(Boolean);
}

export function factionShown(id: string | undefined): FactionPresentation | undefined {
  return engine.packs.find((pack) => pack.id === id)?.presentation?.faction;
}

export function actionShown(rules: Pick<Rules, 'ruleset'>, type: string): ActionPresentation | undefined {
  return declared(rules, ({ actions }) => actions?.[type]);
}

export function markersOf(scene: Scene, secrets: Secrets): Marker[] {
  return presentationsOf(scene.rules).flatMap(({ markers }) => markers?.(scene, secrets) ?? []);
}

export function offMapPlaces(scene: Scene): OffMapPlace[] {
  return presentationsOf(scene.rules).flatMap(({ places }) => places?.(scene) ?? []);
}

export function secretsOf(views: readonly View[]): Secrets {
  return Object.fromEntries(views.flatMap(({ seat, own }) => (seat && own ? [[seat, own]] : [])));
}
