import { AfterLeaderSeized, distinct, leaderOf, Leaders, omit, secret } from '../../../board/index.ts';
import { AfterStep, Invariants, type Game, type Part, type Seat } from '../../../kernel/index.ts';
import type { Skill } from './cards.ts';
import { cardsOut, deckTop, pupilsOf } from './draw.ts';
import { skillDeckEvents } from './events.ts';
import { ownSkill, Placed, skills, skillsInPlay, type Skilled } from './skilled.ts';

/** The card lies in the open, so wherever it goes it gives its leader away. */
function disclosed(...seats: Seat[]): string[] {
  return [...seats.map(secret.leaders), secret.random];
}

/** @rule skills.death.card */
function shuffleBack(game: Game, skill: Skill, { seat, leader }: Skilled): void {
  const { faction } = leaderOf(game, leader);
  skills.set(game.table, omit(skills.get(game.table), skill));
  // A card that the faction draws later in this battle starts out shown.
  Placed.clear(game, faction);
  game.tell(seat, skillDeckEvents.shuffledBack({ skill, leader }), disclosed(seat, faction));
}

/** @rule skills.capture */
function changeHands(game: Game, skill: Skill, skilled: Skilled, holder: Seat): void {
  game.tell(holder, skillDeckEvents.captured({ skill, leader: skilled.leader }), disclosed(holder, skilled.seat));
  skilled.seat = holder;
}

/**
 * The card follows its leader, whatever rule has moved or killed it.
 * @rule skills.death.card
 * @rule skills.capture
 */
const followLeaders: Part = AfterStep.on((game) => {
  const inPlay = skills.get(game.table);
  for (const key in inPlay) {
    const skilled = inPlay[key as Skill] as Skilled;
    if (game.own(skilled.seat).leaders.includes(skilled.leader)) continue;
    const holder = game.rules.seats.find((seat) => game.own(seat).leaders.includes(skilled.leader));
    if (holder) changeHands(game, key as Skill, skilled, holder);
    else shuffleBack(game, key as Skill, skilled);
  }
});

/** The table also sees when a captive is somebody else. */
const seenToStay: Part = AfterLeaderSeized.on((game, { from }) => {
  const leader = ownSkill(game, from)?.[1].leader;
  if (leader && game.own(from).leaders.includes(leader))
    game.tell(from, skillDeckEvents.notCaptured({ leader }), disclosed(from));
});

function canHold(game: Game, { seat, leader }: Skilled): boolean {
  const faction = game.rules.find(Leaders, leader)?.faction;
  if (faction === undefined || !game.rules.seats.includes(faction) || !game.rules.seats.includes(seat)) return false;
  return pupilsOf(game, faction).includes(leader) && game.own(seat).leaders.includes(leader);
}

function strayCard(game: Game): string | undefined {
  const inPlay = skillsInPlay(game);
  const stray = inPlay.find(([, skilled]) => !canHold(game, skilled));
  if (stray) return `${stray[1].seat} has no leader "${stray[1].leader}" that could hold the ${stray[0]} skill`;
  const factions = inPlay.map(([, { leader }]) => leaderOf(game, leader).faction);
  if (distinct(factions).length < factions.length) return 'a faction has two Leader Skills';
  const cards = [...cardsOut(game), ...deckTop.get(game.hidden)];
  return distinct(cards).length < cards.length ? 'a Leader Skill is in two places' : undefined;
}

export const custody: Part[] = [followLeaders, seenToStay, Invariants.add(strayCard)];
