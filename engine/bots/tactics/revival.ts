import {
  factionOf,
  leaderOf,
  reservesOf,
  sizeOf,
  spendable,
  starredRoom,
  sum,
  territoryOf,
  isStronghold,
  isWorld,
  occupants,
  type Group,
  type PieceId,
} from '../../board/index.ts';
import { acceptPriceForm, LeaderRequests, namePriceForm } from '../../factions/tleilaxu/revival/early-leader.ts';
import { raiseForm } from '../../factions/tleilaxu/revival/limits.ts';
import { unseenForm } from '../../factions/tleilaxu/revival/unseen-ghola.ts';
import { TLEILAXU } from '../../factions/tleilaxu/sheet.ts';
import { paramsOf, shown, type Seat } from '../../kernel/index.ts';
import {
  BuyingBan,
  freeRevivalsLeft,
  Objections,
  quoteForces,
  revivalsLeft,
  type Reviver,
} from '../../phases/index.ts';
import { enemyMight, stormRisk } from '../appraisal.ts';
import { always, bestLegal, groupAnswers, isFriend, steer, type Mind, type Tactic, type Tactics } from '../mind.ts';

function tanksOf({ table }: Mind, seat: Seat): Group {
  return table.players[seat].tanks;
}

/** Takes every free revival, and buys more with spice to spare. */
const revive: Tactic = (mind) => {
  const { seat } = mind;
  const tanks = tanksOf(mind, seat);
  const mayBuy = !BuyingBan.apply(mind, seat, undefined);
  const spare = mayBuy ? spendable(mind.own) - (sizeOf(reservesOf(mind, seat)) < 5 ? 4 : 12) : 0;
  const mostElite = Math.min(tanks.elite, starredRoom(mind, seat));
  for (let count = Math.min(revivalsLeft(mind, seat), tanks.normal + mostElite); count > 0; count--) {
    const elite = Math.min(mostElite, count);
    const { cost } = quoteForces(mind, seat, { normal: count - elite, elite });
    if (cost <= spare || count <= freeRevivalsLeft(mind, seat)) return groupAnswers(tanks, count, elite);
  }
  return undefined;
};

/** The dead leaders worth most, of those that the prompt will take. */
function strongestDead(atLeast: number): Tactic {
  return (mind, prompt) =>
    bestLegal(
      mind,
      prompt,
      mind.table.deadLeaders.map((leader) => ({
        score: leaderOf(mind, leader).strength - atLeast + 1,
        answers: { leader },
      })),
    );
}

/** Which leader it would get is unknown, so it picks the faction with the best, once no strong one is on show. */
const unseenGhola: Tactic = (mind, prompt) => {
  const shownOffer = mind.view.prompts.find(({ type, barred }) => type === 'make-ghola' && !barred);
  if (shownOffer && strongestDead(4)(mind, shownOffer)) return undefined;
  const candidates = paramsOf(prompt, unseenForm).map((faction) => ({
    score: sum(factionOf(mind, faction).leaders.map(({ strength }) => strength)),
    answers: { faction },
  }));
  return bestLegal(mind, prompt, candidates);
};

/** Friends always, and rivals only when their spice is needed. */
const raiseLimit: Tactic = (mind, prompt) =>
  bestLegal(
    mind,
    prompt,
    paramsOf(prompt, raiseForm).map((target) => ({
      score: isFriend(mind, target) || mind.own.spice < 15 ? sizeOf(tanksOf(mind, target)) - 3 : 0,
      answers: { target },
    })),
  );

/** Answers a rival's declared revival, where it is big enough to be worth a card. */
function objectTo(worth: (mind: Mind, reviver: Reviver) => boolean): Tactic {
  return (mind) => {
    const reviver = shown(mind.view, Objections);
    return reviver && !isFriend(mind, reviver.seat) && worth(mind, reviver) ? { target: reviver.seat } : undefined;
  };
}

const namePrice: Tactic = (mind, prompt) => {
  const { buyer, leader } = paramsOf(prompt, namePriceForm);
  return { spice: isFriend(mind, buyer) ? 0 : leaderOf(mind, leader).strength + 1 };
};

const acceptPrice: Tactic = (mind, prompt) => {
  const { leader, price } = paramsOf(prompt, acceptPriceForm);
  return price <= leaderOf(mind, leader).strength + 2 ? {} : undefined;
};

/** A few free forces join a garrison or take an empty stronghold. They pick no fight of their own. */
function landingWorth(mind: Mind, at: PieceId): number {
  const land = territoryOf(at);
  if (isWorld(at) || !isStronghold(land)) return 0;
  const held = occupants(mind, land).includes(TLEILAXU);
  if (enemyMight(mind, land) > 0) return held ? 3 : 0;
  return (held ? 2 : 4) - 3 * stormRisk(mind, at);
}

/** @rule deploy.bots */
const deployFree: Tactic = (mind, prompt) => {
  const answers = steer(mind, prompt, (field, value) =>
    field === 'to' ? landingWorth(mind, String(value)) : Number(value),
  );
  return answers && landingWorth(mind, String(answers.to)) > 0 ? answers : undefined;
};

export const revivalTactics: Tactics = {
  revive,
  'raise-limit': raiseLimit,
  'grant-discount': always,
  'make-ghola': strongestDead(4),
  'make-unseen-ghola': unseenGhola,
  'ask-leader': (mind, prompt) =>
    LeaderRequests.of(mind, mind.seat) === 0 && spendable(mind.own) >= 10 ? strongestDead(4)(mind, prompt) : undefined,
  'name-price': namePrice,
  'accept-price': acceptPrice,
  'la-la-la': objectTo((_mind, { free }) => free >= 2),
  'stop-revival': objectTo((mind, { seat }) => sizeOf(tanksOf(mind, seat)) >= 10),
  'deploy-free': deployFree,
};
