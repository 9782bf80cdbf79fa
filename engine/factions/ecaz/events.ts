import type { LeaderId } from '../../board/index.ts';
import { defineEvents, event, type Seat } from '../../kernel/index.ts';

export const ecazEvents = defineEvents('ecaz', {
  loyalLeaderShown: event(
    'ecaz.loyalty',
    ({ leader }: { leader: LeaderId }, { name }) => `showed that ${name(leader)} can never be a traitor.`,
  ),
  leadNamed: event(
    'occupy.lead',
    ({ lead }: { lead: Seat }, { name }) => `named ${name(lead)} to fight for the alliance.`,
  ),
  jointBattleDenied: event('occupy.karama', () => 'could not join forces: the lead dials its own.'),
  incomeDenied: event('ecaz.stronghold-income-karama', () => 'had no income from shared strongholds.'),
});
