import * as z from 'zod';
import type { LeaderId } from '../../../board/index.ts';
import { AfterDancerShown, DancerFoiled, spentDancers } from '../../../factions/tleilaxu/dancers/stock.ts';
import { TLEILAXU } from '../../../factions/tleilaxu/sheet.ts';
import { illegal, openIf, type Form, type Game, type Part } from '../../../kernel/index.ts';
import { defineNexusOffer, defineNexusWindow, type NexusWindow } from '../deck/index.ts';
import { drawTraitors, shuffleBack } from '../deck/traitor-deck.ts';
import { tleilaxuCardEvents } from './events.ts';

const BETRAYAL = 'nexus-tleilaxu.betrayal';
const CUNNING = 'nexus-tleilaxu.cunning';

/** @rule nexus-tleilaxu.betrayal */
function foil(game: Game, leader: LeaderId): void {
  DancerFoiled.set(game, null);
  game.tell(TLEILAXU, tleilaxuCardEvents.dancerCancelled({ leader }));
}

const Betrayal: NexusWindow<LeaderId> = defineNexusWindow({
  card: 'tleilaxu',
  panel: 'betrayal',
  kind: 'nexus-tleilaxu-betrayal',
  schema: z.string(),
  title: ({ rules }, leader) => `${rules.name(leader)} is a Face Dancer. A Nexus card may cancel that.`,
  // Nothing may renew the Face Dancers between a reveal and its count towards the three.
  halts: true,
  form: { type: 'nexus-tleilaxu-betrayal', label: 'Betrayal: cancel the Face Dancer', claim: BETRAYAL },
  run: foil,
});

const cunningForm: Form<null, undefined> = {
  type: 'nexus-tleilaxu-cunning',
  label: 'Cunning: replace the revealed Face Dancers',
  claim: CUNNING,
  /** @rule nexus-tleilaxu.cunning */
  barred: ({ table }) =>
    spentDancers.get(table).length > 0 ? undefined : illegal(CUNNING, 'No Face Dancer has been revealed.'),
};

/**
 * The draw comes first, so no card can replace itself.
 * @rule nexus-tleilaxu.cunning
 */
function renew(game: Game): void {
  const revealed = spentDancers.get(game.table).splice(0);
  game.tell(TLEILAXU, tleilaxuCardEvents.dancersReplaced({ count: revealed.length }));
  drawTraitors(game, TLEILAXU, revealed.length, CUNNING);
  shuffleBack(game, TLEILAXU, revealed);
}

export const dancerPanels: Part[] = [
  Betrayal,
  AfterDancerShown.on((game, leader) => void Betrayal.open(game, leader)),
  defineNexusOffer({
    card: 'tleilaxu',
    panel: 'cunning',
    form: cunningForm,
    timing: 'any-time',
    params: ({ hidden, table }) => openIf(hidden.traitorDeck.length >= spentDancers.get(table).length),
    run: renew,
  }),
];
