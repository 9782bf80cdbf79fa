import {
  allyOf,
  cardOf,
  isDead,
  isStronghold,
  leaderOf,
  sizeOf,
  spendable,
  spiceAt,
  stacksIn,
  territory,
  totalOf,
  type LeaderId,
  type TerritoryId,
} from '../../board/index.ts';
import { replaceForm } from '../../factions/tleilaxu/dancers/replace.ts';
import { hiddenDancers } from '../../factions/tleilaxu/dancers/stock.ts';
import { paramsOf } from '../../kernel/index.ts';
import { isDisc } from '../../phases/index.ts';
import { cardWorth } from '../appraisal.ts';
import { always, bestLegal, isFriend, steer, type Mind, type Tactic, type Tactics } from '../mind.ts';
import { battleOf } from './battle-odds.ts';

/** An ally is left in possession. */
const reveal: Tactic = (mind) => (isFriend(mind, battleOf(mind).winner ?? mind.seat) ? undefined : {});

/** Fills a stronghold or a spice field from reserves, and otherwise stays at home. */
const replace: Tactic = (mind, prompt) => {
  const { territory: land } = paramsOf(prompt, replaceForm);
  if (!isStronghold(land) && !territory(land).pieces.some((at) => spiceAt(mind, at) > 0)) return undefined;
  return steer(mind, prompt, (field, value) => {
    if (field === 'to') return spiceAt(mind, String(value));
    const exposed = field.startsWith('forces@') && !isStronghold(field.slice('forces@'.length).split(':')[0]);
    return field === 'forces' || (exposed && isStronghold(land)) ? Number(value) : -Number(value);
  });
};

/** A Face Dancer is idle if its leader is a friend's, is dead, or is too weak to be played to win. */
function idleness(mind: Mind, leader: LeaderId): number {
  if (!isDisc(mind, leader)) return 1;
  const { faction, strength } = leaderOf(mind, leader);
  if (isFriend(mind, faction)) return 4;
  return isDead(mind, leader) ? 3 : 3 - strength;
}

const swap: Tactic = (mind, prompt) =>
  bestLegal(
    mind,
    prompt,
    hiddenDancers(mind).map((leader) => ({ score: idleness(mind, leader), answers: { leader } })),
  );

/** Offers a spice for each force at stake, out of what CHOAM can spare. */
const backAlly: Tactic = (mind) => {
  const { territory: land } = battleOf(mind);
  const forces = sizeOf(totalOf(stacksIn(mind, land, allyOf(mind, mind.seat) ?? mind.seat)));
  const spice = Math.min(forces, Math.floor(spendable(mind.own) / (isStronghold(land) ? 2 : 4)));
  return spice > 0 ? { spice } : undefined;
};

const buyOff: Tactic = (mind) =>
  spendable(mind.own) > 8 && mind.own.hand.some((card) => cardWorth(mind, card, []) >= 4) ? {} : undefined;

/** Roughly the spice that each advantage is worth to this hand. */
function advantageWorth(mind: Mind, land: TerritoryId): number {
  const held = (kind: string): number =>
    mind.own.hand.filter((card) => cardOf(mind, card).classes.some((each) => each === kind)).length;
  if (land === 'carthag') return held('projectile-defense') > 0 ? 4 : 0;
  if (land === 'tueks-sietch') return 1.5 * Math.min(2, held('worthless'));
  if (land === 'habbanya-sietch') return battleOf(mind).aggressor === mind.seat ? 0 : 1;
  return land === 'arrakeen' ? 2 : 1.5;
}

export const afterBattleTactics: Tactics = {
  'face-dancer': reveal,
  'replace-forces': replace,
  'swap-dancer': swap,
  'back-ally': backAlly,
  audit: always,
  'buy-off-audit': buyOff,
  'borrow-advantage': (mind, prompt) => steer(mind, prompt, (_field, land) => advantageWorth(mind, String(land))),
};
