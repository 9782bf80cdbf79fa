import { figuresFrom, type SheetLore } from './sheet.ts';

const figures = figuresFrom('setup.assets');

export const CLASSIC: Readonly<Record<string, SheetLore>> = {
  atreides: {
    figures,
    forces: ['10 forces in Arrakeen, and 10 in reserves.', 'setup.assets'],
    advantages: [
      ['They see each card as it comes up for auction.', 'atreides.auction-peek'],
      ['They see the top Spice card as Shipment and Movement opens.', 'atreides.spice-peek'],
      ["Before a battle, they may learn the opponent's leader, weapon, defense or dial.", 'atreides.prescience'],
    ],
    alliance: [["They may use that prescience on their ally's opponent.", 'atreides.ally']],
    advanced: [
      ['The Kwisatz Haderach awakens once they have lost 7 forces in battles.', 'atreides.kh-awaken'],
      ['It may join their leaders in one territory in each turn.', 'atreides.kh-use'],
      ['It adds 2 if the leader survives.', 'atreides.kh-bonus'],
      ['A leader that it joins cannot turn traitor.', 'atreides.kh-loyalty'],
    ],
    karama: ["See one player's whole battle plan before the reveal.", 'atreides.special-karama'],
  },
  'bene-gesserit': {
    figures,
    forces: ['1 force in the Polar Sink, and 19 in reserves.', 'setup.assets'],
    advancedForces: ['1 force in a territory of their choice, and 19 in reserves.', 'bg.start'],
    advantages: [
      ['At the start they secretly name a faction and a turn.', 'bg.prediction'],
      ['If it wins in that turn, they win alone in its place.', 'bg.prediction-win'],
      ['When another faction ships from off-planet, they may land 1 force in the Polar Sink, free.', 'bg.accompany'],
      ['The Voice orders their opponent to play, or not to play, a kind of card.', 'bg.voice'],
    ],
    alliance: [["They may use the Voice on their ally's opponent.", 'bg.ally']],
    advanced: [
      ['They get 2 spice of Charity, however rich they are.', 'bg.charity'],
      ['Any Worthless card serves them as a Karama.', 'bg.worthless-karama'],
      ['Their free force may land with the shipment instead, as an advisor.', 'bg.advisor-accompany'],
      ['Advisors do not fight, collect or hold a stronghold, and take up no room in one.', 'bg.advisor-inert'],
      ['Their fighters may become advisors when an opponent comes in.', 'bg.intrusion'],
      ["Advisors may become fighters before the turn's first shipment.", 'bg.declare-battle'],
    ],
  },
  emperor: {
    figures,
    forces: ['All 20 forces in reserves.', 'setup.assets'],
    advantages: [['What others pay for cards at auction goes to him.', 'emperor.auction-income']],
    alliance: [
      ['He may give his ally spice at any time, to spend at once.', 'emperor.ally-gift'],
      ["He may pay for 3 more of his ally's forces to be revived, beyond its limit.", 'emperor.ally-revival'],
    ],
    advanced: [
      ['Five of his forces are Sardaukar, each worth two in battle.', 'emperor.sardaukar'],
      ['Against the Fremen they are ordinary forces.', 'emperor.sardaukar-fremen'],
      ['Only one can be revived in a turn.', 'faction.starred-revival'],
    ],
    karama: ['In Revival, bring back up to 3 forces or 1 leader, free.', 'emperor.special-karama'],
  },
  fremen: {
    figures,
    forces: ['10 forces among Sietch Tabr, False Wall South and False Wall West, and 10 in reserves.', 'setup.assets'],
    advantages: [
      ['Their reserves arrive free, but only within two territories of The Great Flat.', 'fremen.arrival'],
      ['They move two territories on foot.', 'fremen.range'],
      ['Worms spare them.', 'fremen.worm-immunity'],
      ['After the Nexus they may ride the worm across the board.', 'fremen.worm-ride'],
      ['They cannot buy more revivals, unless the Tleilaxu are in play.', 'fremen.no-paid-revival'],
      [
        "They win an undecided game if nobody else is in Sietch Tabr or Habbanya Sietch, and Atreides, Harkonnen and the Emperor are out of Tuek's Sietch.",
        'fremen.special-victory',
      ],
      ["If Richese is playing, it must be out of Tuek's Sietch too.", 'richese.fremen-victory'],
    ],
    alliance: [
      ['They may protect their ally from a worm.', 'fremen.ally-worm'],
      ['They may grant it 3 free revivals.', 'fremen.ally-revival'],
      ['It shares their special victory.', 'fremen.special-victory'],
    ],
    advanced: [
      ['They know how far the next storm will move.', 'fremen.storm-peek'],
      ['The storm kills only half of them, rounded up.', 'fremen.storm-losses'],
      ['Their reserves may arrive in the storm, at the same loss.', 'fremen.storm-arrival'],
      ["They may send each worm after a blow's first to any sand territory.", 'fremen.extra-worm'],
      ['Three of their forces are Fedaykin, each worth two in battle.', 'fremen.fedaykin'],
      ['They fight at full strength without spice.', 'fremen.free-support'],
    ],
    karama: ['During the Spice Blow, summon a worm in any sand territory.', 'fremen.special-karama'],
  },
  guild: {
    figures,
    forces: ["5 forces in Tuek's Sietch, and 15 in reserves.", 'setup.assets'],
    advantages: [
      ['What others pay to ship goes to the Guild.', 'guild.income'],
      ['It ships at half price, rounded up.', 'guild.half-price'],
      ['It may ship across the planet, or back to reserves.', 'guild.shipment-kinds'],
      ['It wins a game that nobody else has won by the end of turn 10.', 'guild.special-victory'],
    ],
    alliance: [
      ['Its ally ships at half price, across the planet too.', 'guild.ally'],
      ['The ally shares its special victory.', 'guild.special-victory'],
    ],
    advanced: [['It may ship and move first, last or between any two players.', 'guild.timing']],
    karama: ["Stop one player's shipment from off-planet.", 'guild.special-karama'],
  },
  harkonnen: {
    figures,
    forces: ['10 forces in Carthag, and 10 in reserves.', 'setup.assets'],
    advantages: [
      ['They keep all 4 of the traitors that they are dealt.', 'harkonnen.traitors'],
      ['They start with 2 Treachery cards.', 'harkonnen.starting-cards'],
      ['They may hold 8.', 'harkonnen.hand-limit'],
      ['Each card won at auction brings a second, free, if there is room.', 'harkonnen.bonus-card'],
    ],
    alliance: [["They may call their traitors against their ally's opponent.", 'harkonnen.ally']],
    advanced: [
      ["After a win, they may capture one of the loser's leaders at random.", 'harkonnen.capture'],
      ['They may kill the captive, for 2 spice from the bank.', 'harkonnen.capture-kill'],
      ['Otherwise it fights one battle for them.', 'harkonnen.capture-keep'],
    ],
    karama: [
      "In Bidding, take cards unseen from one player's hand, and give as many back.",
      'harkonnen.special-karama',
    ],
  },
};
