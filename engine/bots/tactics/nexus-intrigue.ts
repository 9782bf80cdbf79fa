import {
  allyOf,
  isStronghold,
  occupies,
  playable,
  spiceAt,
  stacksIn,
  sum,
  territory,
  totalOf,
  type CardId,
  type TerritoryId,
} from '../../board/index.ts';
import { custody } from '../../factions/duke/custody.ts';
import { fixedTerritories } from '../../factions/moritani/terror/sites.ts';
import { stackSize, terrorSupply } from '../../factions/moritani/terror/stock.ts';
import { heldNexusCard } from '../../modules/nexus-cards/deck/index.ts';
import { frontsOf } from '../../phases/index.ts';
import { mightOf } from '../appraisal.ts';
import { always, bestLegal, steer, type Mind, type Tactic, type Tactics } from '../mind.ts';
import { choamTactics } from './choam.ts';
import { junk, traffic } from './ecaz.ts';
import { moritaniTactics, TERROR_WORTH } from './moritani.ts';
import { revivalTactics } from './revival.ts';

/** The most, in spice, that a card discarded in place of a Worthless one may be worth. */
const STAND_IN_PRICE = 4;
const WORTHLESS_POWERS: readonly CardId[] = [
  'baliset',
  'jubba-cloak',
  'kull-wahad',
  'kulon',
  'trip-to-gamont',
  'la-la-la',
];

/** Asks what the bot would do with the Worthless card in hand, and pays with its poorest card if it has not. */
function withStandIn(card: CardId): Tactic {
  const usual = choamTactics[card] ?? revivalTactics[card];
  return (mind, prompt) => {
    if (heldNexusCard.get(mind.own) !== 'choam') return usual(mind, prompt);
    const using = playable(mind.own).includes(card) ? card : junk(mind, STAND_IN_PRICE)?.card;
    const own = { ...mind.own, hand: [...mind.own.hand, card] };
    const answers = using
      ? usual({ ...mind, own, view: { ...mind.view, frames: mind.view.frames, own } }, prompt)
      : undefined;
    return answers && { ...answers, using };
  };
}

function isAtWar(mind: Mind): boolean {
  return mind.table.phase === 'battle' && frontsOf(mind, mind.seat).length > 0;
}

/** Takes the Duke for a coming battle, unless he is Ecaz's already. */
const summonDuke: Tactic = (mind) => (isAtWar(mind) && custody.get(mind.table).holder !== mind.seat ? {} : undefined);

/** Strips the stronghold, or failing that the territory, in which Ecaz's ally is strongest. */
const partAllies: Tactic = (mind, prompt) =>
  steer(mind, prompt, (_field, value) => {
    const land = String(value);
    return mightOf(totalOf(stacksIn(mind, land, allyOf(mind, 'ecaz') ?? undefined))) + (isStronghold(land) ? 10 : 0);
  });

/** Asks the player about to be fought. Face Dancers would not show, so the Tleilaxu are never asked. */
const askOpponent: Tactic = (mind) => {
  const front = isAtWar(mind) ? frontsOf(mind, mind.seat).find(({ opponent }) => opponent !== 'tleilaxu') : undefined;
  return front && { target: front.opponent };
};

/** Clears a stronghold that the bot does not hold, as its own turn to ship begins. */
const disarm: Tactic = (mind, prompt) => {
  if (!mind.view.prompts.some(({ type }) => type === 'ship')) return undefined;
  return steer(mind, prompt, (field, land) =>
    field === 'at' && !occupies(mind, mind.seat, String(land)) ? traffic(mind, String(land)) : 0,
  );
};

/** Spice draws a visit as surely as a stronghold does. */
function lure(mind: Mind, land: TerritoryId): number {
  const spice = sum(territory(land).pieces.map((at) => spiceAt(mind, at)));
  return stackSize(mind, land) > 0 && isStronghold(land) ? traffic(mind, land) / 2 : spice / 6;
}

/** Spends Cunning on a rich spice blow, or on a stack once no ordinary site is left. */
const placeTerror: Tactic = (mind, prompt) => {
  const usual = moritaniTactics['place-terror'](mind, prompt);
  if (heldNexusCard.get(mind.own) !== 'moritani') return usual;
  const toBeat = usual ? traffic(mind, String(usual.at)) : 0;
  const options = terrorSupply(mind).flatMap((token) =>
    fixedTerritories(mind).map((at) => ({
      score: TERROR_WORTH[token] * (lure(mind, at) - toBeat),
      answers: { token, nexus: true, at },
    })),
  );
  return bestLegal(mind, prompt, options) ?? usual;
};

/** Waits until CHOAM has bought its cards and is about to fight the bot. */
const robChoam: Tactic = (mind) =>
  isAtWar(mind) && frontsOf(mind, mind.seat).some(({ opponent }) => opponent === 'choam') ? {} : undefined;

export const nexusIntrigueTactics: Tactics = {
  ...Object.fromEntries(WORTHLESS_POWERS.map((card) => [card, withStandIn(card)])),
  'nexus-choam-betrayal': robChoam,
  'nexus-choam-secret-ally-sell': (mind, prompt) => steer(mind, prompt, () => 0),
  'nexus-choam-secret-ally-inspect': always,
  'nexus-ecaz-betrayal': partAllies,
  'nexus-ecaz-cunning': summonDuke,
  'nexus-ecaz-secret-ally': askOpponent,
  'nexus-moritani-betrayal': disarm,
  'nexus-moritani-secret-ally': moritaniTactics['retain-card'],
  'place-terror': placeTerror,
};
