import * as z from 'zod';
import { countSchema } from '../../../board/index.ts';
import {
  defineFrame,
  done,
  reply,
  seatSchema,
  yesOrNo,
  type Form,
  type FrameDef,
  type Game,
  type Next,
  type Seat,
} from '../../../kernel/index.ts';
import { newNexus, Nexus } from '../../../phases/index.ts';
import { discoveryEvents } from '../events.ts';

interface VoteData {
  toVote: Seat[];
  ayes: number;
}

const claim = 'great-maker.vote';

const voteForm: Form<null, boolean> = {
  type: 'vote-nexus',
  label: 'Vote',
  claim,
  fields: () => yesOrNo({ name: 'nexus', label: 'Hold a Nexus', claim }),
};

/** @rule great-maker.vote */
function cast(game: Game, vote: VoteData, seat: Seat, aye: boolean): void {
  vote.toVote.shift();
  if (aye) vote.ayes++;
  game.tell(seat, discoveryEvents.voted({ aye }));
}

/** @rule great-maker.vote */
function count(game: Game, { ayes }: VoteData): Next {
  const noes = game.rules.seats.length - ayes;
  const passed = ayes > noes;
  game.announce(discoveryEvents.voteCounted({ passed, ayes, noes }));
  if (passed) game.push(Nexus, newNexus(game));
  return done();
}

export const Vote: FrameDef<VoteData> = defineFrame({
  kind: 'nexus-vote',
  schema: z.strictObject({ toVote: z.array(seatSchema), ayes: countSchema }),
  show: (_game, vote) => vote,
  loadProblem: ({ rules }, { toVote, ayes }) =>
    ayes + toVote.length > rules.seats.length ? 'it has more votes than seats' : undefined,
  steps: {
    vote: {
      claim,
      title: ({ rules }, { toVote, ayes }) =>
        `${rules.name(toVote[0])} to vote on a Nexus. It takes ${Math.floor(rules.seats.length / 2) + 1} votes, and has ${ayes}.`,
      awaits: (_game, { toVote }) => toVote.slice(0, 1),
      replies: [reply({ form: voteForm, run: cast })],
      close: count,
    },
  },
});
