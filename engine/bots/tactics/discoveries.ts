import { allyOf, distinct, playable, reservesOf, sizeOf, stacksIn, territoryOf } from '../../board/index.ts';
import { paramsOf } from '../../kernel/index.ts';
import { JACURUTU } from '../../modules/discoveries/catalog.ts';
import { entryForm } from '../../modules/discoveries/locations/free-entry.ts';
import { nudgeForm } from '../../modules/discoveries/locations/testing-station.ts';
import { locations, seenFaces } from '../../modules/discoveries/state.ts';
import { revealForm } from '../../modules/discoveries/tokens/inspection.ts';
import { cardWorth, enemyMight, objectivesOf, ownMight, shortfall, valueOf } from '../appraisal.ts';
import { best, bestLegal, groupAnswers, isFriend, steer, type Tactic, type Tactics } from '../mind.ts';
import { stormDamage } from './elements.ts';
import { gainFromFlight } from './movement.ts';

/** A seat wants a Nexus to find an ally, unless that would also give one to a rival who is about to win. */
const vote: Tactic = (mind) => {
  const threatened = mind.rules.seats.some((seat) => !isFriend(mind, seat) && shortfall(mind, seat) <= 1);
  return { nexus: allyOf(mind, mind.seat) === null && !(mind.plansAhead && threatened) };
};

const rideMaker: Tactic = (mind, prompt) => {
  const reserves = reservesOf(mind, mind.seat);
  const rides = objectivesOf(mind).map((objective) => {
    const forces = Math.min(sizeOf(reserves), objective.wanted);
    return { score: valueOf(objective, forces), answers: { to: objective.at, ...groupAnswers(reserves, forces) } };
  });
  return bestLegal(mind, prompt, rides);
};

/** Jacurutu stays hidden while a stronger enemy stands at its door. */
const reveal: Tactic = (mind, prompt) => {
  const at = paramsOf(prompt, revealForm);
  const land = territoryOf(at);
  const outmatched = enemyMight(mind, land) > ownMight(mind, land);
  return outmatched && seenFaces.get(mind.own)[at] === JACURUTU ? undefined : {};
};

/** A location is shelter from the storm that is about to move, so everybody goes in, unless a stronger enemy has. */
const enter: Tactic = (mind, prompt) => {
  const location = paramsOf(prompt, entryForm);
  const land = territoryOf(locations.get(mind.table)[location]);
  if (enemyMight(mind, location) >= ownMight(mind, land)) return undefined;
  const sizeAt = (at: unknown): number =>
    sizeOf(stacksIn(mind, land, mind.seat).find((stack) => stack.at === at) ?? { normal: 0, elite: 0 });
  return steer(mind, prompt, (field, value) => (field === 'from' ? sizeAt(value) : Number(value)));
};

const nudge: Tactic = (mind, prompt) => {
  const distance = paramsOf(prompt, nudgeForm);
  const options = [distance - 1, distance + 1].map((sectors) => ({
    score: stormDamage(mind, sectors) - stormDamage(mind, distance),
    answers: { sectors },
  }));
  return bestLegal(mind, prompt, options);
};

export const discoveryTactics: Tactics = {
  'vote-nexus': vote,
  'ride-maker': rideMaker,
  'reveal-discovery': reveal,
  'enter-location': enter,
  'nudge-storm': nudge,
  'stash-discard': (mind) => ({ card: best(distinct(playable(mind.own)), (card) => -cardWorth(mind, card, [])) }),
  'ornithopter-token': (mind) => (gainFromFlight(mind) > 3 ? {} : undefined),
};
