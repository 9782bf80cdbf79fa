import { namesOf, type CardId } from '../../../board/index.ts';
import { defineEvents, event, type Seat } from '../../../kernel/index.ts';

/** A set of its own, since the CHOAM Nexus card also gives this look in a game without CHOAM. */
export const unplayedEvents = defineEvents('choam-unplayed', {
  seen: event(null, ({ cards }: { cards: CardId[] }, wording) => `saw ${namesOf(wording, cards)}.`),
});

export const warEvents = defineEvents('choam-war', {
  audited: event(
    'choam.auditor.audit',
    ({ target }: { target: Seat }, { name }) => `audited the hand of ${name(target)}.`,
  ),
  auditBoughtOff: event(
    'choam.auditor.buyout',
    ({ spice }: { spice: number }) => `paid CHOAM ${spice} spice to stop the audit.`,
  ),
  auditDenied: event('choam.karama.audit', () => 'made no audit, and was paid nothing.'),
  supportPledged: event(
    'choam.alliance.support',
    ({ ally, spice }: { ally: Seat; spice: number }, { name }) =>
      `will pay up to ${spice} spice for the forces of ${name(ally)}.`,
  ),
  supportDenied: event('choam.karama.alliance', () => "could not pay for its ally's forces here."),
  supportPaid: event(
    'choam.alliance.support',
    ({ ally, spice }: { ally: Seat; spice: number }, { name }) =>
      `paid ${spice} spice for the forces of ${name(ally)}.`,
  ),
  supportUnused: event('choam.alliance.support', () => 'kept the spice that its ally did not need.'),
  income: event(
    'choam.forces-income',
    ({ spice }: { spice: number }) => `received ${spice} of the spice paid for forces.`,
  ),
  incomeDenied: event(
    'choam.karama.forces-income',
    ({ spice }: { spice: number }) => `saw its ${spice} spice go to the bank.`,
  ),
});
