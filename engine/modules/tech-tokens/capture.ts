import {
  choice,
  defineFrame,
  done,
  reply,
  type Form,
  type FrameDef,
  type Game,
  type Next,
  type Part,
  type Seat,
} from '../../kernel/index.ts';
import { AfterSpoils, opponentOf, targetingSchema, type Targeting } from '../../phases/index.ts';
import { techEvents } from './events.ts';
import { techOwners, tokensOf, type TechToken } from './tokens.ts';

const takeForm: Form<Seat, TechToken> = {
  type: 'take-tech',
  label: 'Take a Tech Token',
  claim: 'tech.capture',
  fields: (sight, loser) =>
    choice({
      name: 'token',
      label: 'Tech Token',
      claim: 'tech.capture',
      values: tokensOf(sight, loser),
      outside: 'The loser does not hold that token.',
    }),
};

/** @rule tech.capture */
function take(game: Game, { seat, target }: Targeting, token: TechToken | undefined): Next {
  if (token) {
    techOwners.get(game.table)[token] = seat;
    game.tell(seat, techEvents.captured({ token, from: target }));
  }
  return done();
}

const Trophy: FrameDef<Targeting> = defineFrame({
  kind: 'tech-trophy',
  schema: targetingSchema,
  steps: {
    choose: {
      claim: 'tech.capture',
      title: ({ rules }, { seat, target }) => `${rules.name(seat)} to take a Tech Token from ${rules.name(target)}.`,
      /**
       * @rule tech.capture
       * @rule auto.forced-results
       */
      awaits: (game, { seat, target }) => (tokensOf(game, target).length > 1 ? [seat] : []),
      replies: [
        reply({
          form: takeForm,
          params: (_game, { target }: Targeting) => target,
          run: (game, trophy, _seat, token) => take(game, trophy, token),
        }),
      ],
      close: (game, trophy) => take(game, trophy, tokensOf(game, trophy.target).at(0)),
    },
  },
});

/** @rule tech.capture */
const claimTrophy: Part = AfterSpoils.on((game, battle) => {
  const seat = battle.winner as Seat;
  game.push(Trophy, { seat, target: opponentOf(battle, seat) });
}, 'trophy');

export const techCapture: Part[] = [Trophy, claimTrophy];
