import {
  Disclose,
  disclosures,
  AfterElementTold,
  questionField,
  toldOf,
  type Asked,
} from '../../../factions/atreides/disclosure.ts';
import { ATREIDES } from '../../../factions/atreides/sheet.ts';
import { illegal, type Form, type Game, type Part, type Seat } from '../../../kernel/index.ts';
import {
  Battle,
  BeforePlans,
  opponentOf,
  sidesOf,
  targetingSchema,
  type PlanElement,
  type Targeting,
} from '../../../phases/index.ts';
import { defineNexusWindow, type NexusWindow } from '../deck/index.ts';
import { atreidesCardEvents } from './events.ts';

/**
 * @rule nexus-atreides.cunning
 * @rule nexus-atreides.no-field
 */
function questionForm(type: string, label: string, claim: string): Form<Asked, PlanElement> {
  return {
    type,
    label,
    claim,
    fields: (sight, asked) =>
      questionField(sight, asked, claim, (element) =>
        element in toldOf(sight, asked.seat) ? illegal(claim, `The ${element} has been told already.`) : undefined,
      ),
  };
}

/**
 * @rule nexus-atreides.cunning
 * @rule nexus-atreides.secret-ally
 */
function defineQuestion(panel: 'cunning' | 'secret-ally', label: string): NexusWindow<Targeting> {
  const [kind, claim] = [`nexus-atreides-${panel}`, `nexus-atreides.${panel}`];
  return defineNexusWindow({
    card: ATREIDES,
    panel,
    kind,
    schema: targetingSchema,
    title: ({ rules }, { seat, target }) =>
      `${rules.name(seat)} may play a Nexus card to see part of the plan of ${rules.name(target)}.`,
    asks: (_scene, about, seat) => seat === about.seat,
    form: questionForm(kind, label, claim),
    params: (game, { target }) => ({ seat: target, territory: game.within(Battle).territory }),
    run(game: Game, { target }: Targeting, seat: Seat, element: PlanElement) {
      game.tell(seat, atreidesCardEvents.asked({ element, target }, claim));
      game.push(Disclose, { seat: target, element });
    },
  });
}

const SecondQuestion = defineQuestion('cunning', 'Cunning: see a second element');
const BorrowedQuestion = defineQuestion('secret-ally', 'Secret Ally: see one element');

/**
 * @rule nexus-atreides.cunning
 * @rule nexus-atreides.cunning-needs-first
 */
const offerSecond: Part = AfterElementTold.on((game, { seat: target }) => {
  SecondQuestion.open(game, { seat: opponentOf(game.within(Battle), target), target });
});

/** @rule nexus-atreides.secret-ally */
const offerBorrowed: Part = BeforePlans.on((game, battle) => {
  for (const seat of sidesOf(battle)) BorrowedQuestion.open(game, { seat, target: opponentOf(battle, seat) });
}, 'disclosure');

export const questions: Part[] = [...disclosures, SecondQuestion, BorrowedQuestion, offerSecond, offerBorrowed];
