import { defineCards, type CardSheet } from '../../board/index.ts';
import type { Part } from '../../kernel/index.ts';

type Kind = Omit<CardSheet, 'id' | 'name' | 'copies'>;

export const PROJECTILE: Kind = {
  summary: 'Kills the opposing leader unless a Shield is played.',
  claim: 'card.projectile',
  classes: ['projectile-weapon'],
  slots: ['weapon'],
};
export const POISON: Kind = {
  summary: 'Kills the opposing leader unless a Snooper is played.',
  claim: 'card.poison',
  classes: ['poison-weapon'],
  slots: ['weapon'],
};
const LASGUN: Kind = {
  summary: 'Kills through any defense. With a Shield in the battle, everything there is destroyed.',
  claim: 'card.lasgun',
  classes: ['lasgun'],
  slots: ['weapon'],
};
const SHIELD: Kind = {
  summary: 'Stops a projectile weapon.',
  claim: 'card.projectile',
  classes: ['projectile-defense'],
  slots: ['defense'],
};
const SNOOPER: Kind = {
  summary: 'Stops a poison weapon.',
  claim: 'card.poison',
  classes: ['poison-defense'],
  slots: ['defense'],
};
const HERO: Kind = {
  summary: 'Stands in for a leader, at strength 0.',
  claim: 'card.cheap-hero',
  classes: ['cheap-hero'],
  slots: ['leader'],
};
/** @rule card.worthless */
export const WORTHLESS: Kind = {
  summary: 'Fills a weapon or defense slot, to no effect.',
  claim: 'card.worthless',
  classes: ['worthless'],
  slots: ['weapon', 'defense'],
};

export function card(kind: Kind, name: string, copies = 1): CardSheet {
  return { ...kind, id: name.toLowerCase().replaceAll(' ', '-'), name, copies };
}

export const battleCards: Part = defineCards(
  ...['Crysknife', 'Maula Pistol', 'Slip Tip', 'Stunner'].map((name) => card(PROJECTILE, name)),
  ...['Chaumas', 'Chaumurky', 'Ellaca Drug', 'Gom Jabbar'].map((name) => card(POISON, name)),
  card(LASGUN, 'Lasgun'),
  card(SHIELD, 'Shield', 4),
  card(SNOOPER, 'Snooper', 4),
  ...['Baliset', 'Jubba Cloak', 'Kulon', 'La La La', 'Trip to Gamont'].map((name) => card(WORTHLESS, name)),
  card(HERO, 'Cheap Hero', 3),
);
