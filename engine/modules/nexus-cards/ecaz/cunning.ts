import { isDead, reviveLeader } from '../../../board/index.ts';
import {
  custody,
  DUKE,
  DukeBar,
  DoesDukeStay,
  endTenure,
  handDuke,
  inDoubt,
  isBuried,
} from '../../../factions/duke/custody.ts';
import { ECAZ } from '../../../factions/ecaz/sheet.ts';
import { defineRuling, illegal, type Game, type Part, type Ruling, type Scene } from '../../../kernel/index.ts';
import { Battle, AfterPhase, Plans } from '../../../phases/index.ts';
import { defineNexusOffer } from '../deck/index.ts';

const CLAIM = 'nexus-ecaz.cunning';

const term: Ruling<'one-battle' | 'whole-turn'> = defineRuling({
  id: 'nexus-ecaz-duke',
  claim: 'q.nexus-ecaz-duke',
  question: "How long does Ecaz's Nexus Cunning hold Duke Vidal?",
  readings: {
    'one-battle': 'For one battle this turn, and Moritani cannot take him.',
    'whole-turn': 'Through every battle this turn, unless Moritani take him.',
  },
  default: () => 'one-battle',
  presets: { 'treachery-online': 'whole-turn' },
});

/** A game without Ecaz may have no Duke at all. */
function servesCunning({ rules, table }: Scene): boolean {
  return rules.seats.includes(ECAZ) && custody.get(table).tenure === 'nexus';
}

/**
 * Whether a battle is under way in which he might already be planned, by public facts.
 * @rule nexus-ecaz.cunning-timing
 */
function mayBeCommitted(game: Game): boolean {
  if (Object.keys(game.find(Battle)?.plans ?? {}).length > 0) return true;
  const sealed = Object.keys(game.find(Plans)?.answers ?? {});
  return sealed.some((seat) => seat === custody.get(game.table).holder || inDoubt(game));
}

/**
 * @rule nexus-ecaz.cunning
 * @rule duke.nexus-cunning
 */
function summon(game: Game): void {
  if (isDead(game, DUKE) || isBuried(game)) reviveLeader(game, ECAZ, DUKE, CLAIM);
  handDuke(game, ECAZ, 'nexus', CLAIM);
}

const summons: Part = defineNexusOffer({
  card: ECAZ,
  panel: 'cunning',
  form: {
    type: 'nexus-ecaz-cunning',
    label: 'Cunning: take Duke Vidal',
    claim: CLAIM,
    /**
     * @rule nexus-ecaz.cunning-timing
     * @rule nexus-ecaz.cunning-timing.occupier
     */
    barred: (sight, committed: boolean) =>
      committed
        ? illegal('nexus-ecaz.cunning-timing', 'This battle has to be settled first.')
        : DukeBar.check(sight, ECAZ),
  },
  timing: 'any-time',
  params: mayBeCommitted,
  run: summon,
});

/** @rule nexus-ecaz.cunning-expiry */
const lapse: Part = AfterPhase.on((game, phase) => {
  if (phase === 'mentat' && servesCunning(game)) endTenure(game, 'nexus-ecaz.cunning-expiry');
});

/**
 * @rule q.nexus-ecaz-duke
 * @rule duke.moritani-takes.limits
 */
const aheadOfMoritani: Part = DukeBar.on((scene, seat) =>
  seat === 'moritani' && servesCunning(scene) && term.in(scene) === 'one-battle'
    ? illegal('q.nexus-ecaz-duke', 'Duke Vidal serves Ecaz until he has fought.')
    : undefined,
);

/** @rule q.nexus-ecaz-duke */
const fightsOn: Part = DoesDukeStay.on((scene, _query, stays) =>
  servesCunning(scene) ? term.in(scene) === 'whole-turn' : stays,
);

export const dukeSummons: Part[] = [term, summons, lapse, aheadOfMoritani, fightsOn];
