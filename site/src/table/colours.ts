import type { Colours } from '../../../engine/core.ts';
import { factionShown } from './presentation.ts';

const INKS = { light: '#ffffff', dark: '#1d1208' };

/** With no faction, the colours of what belongs to nobody. */
export function coloursOf(faction?: string | null): Record<keyof Colours, string> {
  if (!faction) return { mark: '', colour: '#6b4a26', ink: INKS.light };
  const initials = faction.charAt(0).toUpperCase() + faction.charAt(1);
  const { mark = initials, colour = '#6b4f8f', ink = 'light' } = factionShown(faction) ?? {};
  return { mark, colour, ink: INKS[ink] };
}

/** The custom properties by which the style sheets colour a faction's things. */
export function factionStyle(faction?: string | null): Record<string, string> {
  const { colour, ink } = coloursOf(faction);
  return { '--faction': colour, '--faction-ink': ink };
}
