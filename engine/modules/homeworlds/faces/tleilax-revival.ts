import { placesOf, type PieceId, type Revived } from '../../../board/index.ts';
import { DoesFreeRevivalPay } from '../../../factions/tleilaxu/revival/income.ts';
import { TLEILAXU } from '../../../factions/tleilaxu/sheet.ts';
import {
  defineEffect,
  illegal,
  type EffectDef,
  type Part,
  type Refusal,
  type Scene,
  type Seat,
} from '../../../kernel/index.ts';
import { BeforePhase } from '../../../phases/index.ts';
import type { DeploymentTerms } from '../deployment-terms.ts';
import { isLow, worldsInPlay } from '../worlds.ts';
import { faceEvents } from './events.ts';

const WORLD = 'tleilax';
const MOBILE_STRONGHOLD = 'hidden-mobile-stronghold';
const BeganLow: EffectDef = defineEffect('tleilax-began-low', 'phase');

/**
 * @rule deploy.tleilax
 * @rule deploy.tleilax.scope
 */
function freeRevived(_scene: Scene, { free }: Revived): number {
  return free;
}

/**
 * @rule deploy.tleilax
 * @rule deploy.homeworld-entry
 */
function sites(scene: Scene): PieceId[] {
  return [...placesOf(scene), ...worldsInPlay(scene).flatMap(({ id }) => (id === WORLD ? [] : id))];
}

/** @rule deploy.destination-scope */
function siteRefusal({ rules }: Scene, _seat: Seat, to: PieceId): Refusal | undefined {
  return to === MOBILE_STRONGHOLD
    ? illegal('deploy.destination-scope', `Tleilax sends no forces to ${rules.name(to)}.`)
    : undefined;
}

export const tleilaxDeployment: DeploymentTerms = {
  world: WORLD,
  claim: 'deploy.tleilax',
  action: 'deploy-free',
  kind: 'normal',
  forces: 'Free forces',
  eligible: freeRevived,
  sites,
  elsewhere: { claim: 'deploy.tleilax', outside: "They go to Arrakis, or to another faction's Homeworld." },
  siteRefusal,
};

/**
 * @rule tleilax.low
 * @rule deploy.frozen-price
 */
const judgeAtOpening: Part = BeforePhase.on((game, phase) => {
  if (phase !== 'revival' || !isLow(game, WORLD)) return;
  BeganLow.set(game, null);
  game.tell(TLEILAXU, faceEvents.revivalIncomeLost());
});

/** @rule tleilax.low */
const othersPayNothing: Part = DoesFreeRevivalPay.on((scene, seat) => seat === TLEILAXU || !BeganLow.has(scene));

export const tleilaxRevivalFace: Part[] = [BeganLow, judgeAtOpening, othersPayNothing];
