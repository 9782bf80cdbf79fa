// What a position must say of secrets that the viewer does not know, though the table shows that they are there.
import { distinct, leaderDiscs, leaderOf, without } from '../../board/index.ts';
import { custody, DUKE } from '../../factions/duke/custody.ts';
import { nextStorm, STORM_CARDS, stormCard } from '../../factions/fremen/storm-deck.ts';
import { FREMEN } from '../../factions/fremen/sheet.ts';
import { HARKONNEN } from '../../factions/harkonnen/sheet.ts';
import { MORITANI } from '../../factions/moritani/sheet.ts';
import { terrorFaces, TERRORS, terrorSigns } from '../../factions/moritani/terror/stock.ts';
import { faceDown, faceUp, maskedStack, NO_FIELDS } from '../../factions/richese/no-field/token.ts';
import { RICHESE } from '../../factions/richese/sheet.ts';
import { spentDancers } from '../../factions/tleilaxu/dancers/stock.ts';
import { TLEILAXU } from '../../factions/tleilaxu/sheet.ts';
import { seatsIn, type Scene, type Seat, type Value } from '../../kernel/index.ts';
import { SITE_TYPES } from '../../modules/discoveries/catalog.ts';
import { buriedFaces, buriedSites, revealedTokens, seenFaces, tokensOfType } from '../../modules/discoveries/state.ts';
import { NEXUS_CARDS } from '../../modules/nexus-cards/deck/cards.ts';
import { heldNexusCard, nexusHolders } from '../../modules/nexus-cards/deck/stock.ts';
import type { Opening } from '../../replay.ts';
import type { Position } from '../fixture.ts';
import { withList, withValue, type Path } from './paths.ts';

export type Known = Scene & Opening;

/** Face-down pieces of one kind: where a position states each, and the faces that they could have. */
export interface FaceDown {
  slots: Path[];
  faces: readonly Value[];
}

export function strangers({ rules, own }: Known): Seat[] {
  return rules.seats.filter((seat) => !own[seat]);
}

function terror(known: Known): FaceDown[] {
  if (!strangers(known).includes(MORITANI)) return [];
  const { stacks, spent } = terrorSigns.get(known.table);
  const slots = Object.entries(stacks).flatMap(([land, size]) =>
    Array.from({ length: size }, (_, index) => [MORITANI, 'packs', terrorFaces.id, land, index]),
  );
  return [{ slots, faces: without(TERRORS, spent) }];
}

function noField(known: Known): FaceDown[] {
  if (!strangers(known).includes(RICHESE) || !maskedStack(known)) return [];
  return [{ slots: [[RICHESE, 'packs', faceDown.id]], faces: NO_FIELDS.filter((n) => n !== faceUp.get(known.table)) }];
}

function nexusCards(known: Known): FaceDown[] {
  const holders = (nexusHolders.get(known.table) ?? []).filter((seat) => !known.own[seat]);
  const held = Object.values(known.own).flatMap((own) => heldNexusCard.get(own) ?? []);
  return [{ slots: holders.map((seat) => [seat, 'packs', heldNexusCard.id]), faces: without(NEXUS_CARDS, held) }];
}

function discoveries(known: Known): FaceDown[] {
  const sites = buriedSites.get(known.table) ?? [];
  const seen = Object.fromEntries(Object.values(known.own).flatMap((own) => Object.entries(seenFaces.get(own) ?? {})));
  const slot = (at: string): Path => ['packs', buriedFaces.id, at];
  return [
    ...Object.entries(seen).map(([at, face]) => ({ slots: [slot(at)], faces: [face] })),
    ...distinct(sites.map((at) => SITE_TYPES[at])).map((type) => ({
      slots: sites.filter((at) => SITE_TYPES[at] === type && !(at in seen)).map(slot),
      faces: without(tokensOfType(known.rules, type), [...revealedTokens(known), ...Object.values(seen)]),
    })),
  ];
}

function stormCards({ rules, table, own }: Known): FaceDown[] {
  if (!rules.advanced || !rules.seats.includes(FREMEN) || table.turn + Number(table.phase !== 'storm') < 2) return [];
  const seen = own[FREMEN] && nextStorm.get(own[FREMEN]);
  return [{ slots: [['packs', stormCard.id]], faces: seen ? [seen] : STORM_CARDS }];
}

export function faceDownPieces(known: Known): FaceDown[] {
  if (known.hidden || known.table.phase === 'setup') return [];
  return [terror, noField, nexusCards, discoveries, stormCards].flatMap((pieces) => pieces(known));
}

/** Those that the Harkonnen are known to hold: by their own view, by a skill on show, or by the loser's loss. */
function captives(known: Known): string[] {
  const { rules, table, own } = known;
  const skills = Object.values(table.packs.skills ?? {}) as { seat: Seat; leader: string }[];
  const holder = custody.get(table)?.holder;
  const homeOf = (leader: string): Seat | null | undefined =>
    leader === DUKE ? holder : leaderOf(known, leader).faction;
  const accounted = [...table.deadLeaders, ...seatsIn(own).flatMap((seat) => own[seat]?.buried ?? [])];
  const lost = without(leaderDiscs.in(rules), accounted).filter((leader) => {
    const home = homeOf(leader);
    return home && own[home]?.leaders.includes(leader) === false;
  });
  const shown = skills.flatMap(({ seat, leader }) => (seat === HARKONNEN ? leader : []));
  const held = own[HARKONNEN]?.leaders ?? distinct([...lost, ...shown]);
  return without(held, (table.packs.gholas ?? []) as string[]).filter((leader) => homeOf(leader) !== HARKONNEN);
}

/** Completes a position with the first faces that fit, and with the Traitor cards that have been shown. */
export function withStandIns(known: Known, start: Position): Position {
  const { rules, table } = known;
  if (table.phase === 'setup') return start;
  let position = rules.seats.includes(HARKONNEN) ? withList(start, [HARKONNEN, 'captives'], captives(known)) : start;
  for (const { slots, faces } of faceDownPieces(known))
    for (const [index, slot] of slots.entries()) position = withValue(position, slot, faces[index]);
  for (const seat of strangers(known)) {
    const shown = seat === TLEILAXU ? spentDancers.get(table) : table.players[seat].shownTraitors;
    position = withList(position, [seat, 'traitors'], shown);
  }
  return position;
}
