import type { JSX } from 'preact';
import {
  fareFor,
  isPiece,
  MoverFrame,
  rangeOf,
  RESERVES,
  reservesOf,
  shown,
  sizeOf,
  spendable,
  stackAt,
  type Group,
} from '../../../../engine/core.ts';
import { ClaimLink } from '../claims.tsx';
import { stormRisk } from '../map/forecast.ts';
import { secretsOf } from '../presentation.ts';
import type { Draft } from '../prompt/draft.ts';
import { OtherFields, type FormProps } from '../prompt/form.tsx';
import { armyText } from './forces.ts';
import { sightOf } from './sight.ts';

/** The forces chosen, from every sector or world that the form asks about. */
function groupOf({ answers }: Draft): Group {
  const count = (kind: string): number =>
    Object.entries(answers).reduce((sum, [name, value]) => sum + (name.split('@')[0] === kind ? Number(value) : 0), 0);
  // A No-Field travels as one starred piece.
  return { normal: count('forces'), elite: count('elite') + Number('token' in answers) };
}

/** Words for the button that sends a group: what goes, and where. */
export function sending(verb: string): (props: FormProps) => string | undefined {
  return (props) =>
    props.draft.complete
      ? `${verb} ${armyText(props.scene, sightOf(props).seat, groupOf(props.draft))} to ${props.rules.name(String(props.draft.answers.to))}`
      : undefined;
}

function StormWarning({ scene, view, draft }: FormProps): JSX.Element | null {
  const to = String(draft.answers.to);
  const risk = isPiece(to) && stormRisk(scene, secretsOf([view]), to);
  return risk && risk.exposed ? (
    <p class="dt-hint" data-storm-risk>
      {risk.text}
    </p>
  ) : null;
}

function Ledger(props: FormProps): JSX.Element {
  const sight = sightOf(props);
  const { seat, own } = sight;
  const { from = RESERVES, to, aid = 0, token } = props.draft.answers;
  const forces = sizeOf(groupOf(props.draft));
  const { cost, claim } = fareFor(sight, { seat, from: String(from), to: String(to) }, forces);
  const [spice, reserves] = [spendable(own), sizeOf(reservesOf(sight, seat))];
  const drawn = from === RESERVES ? forces - Number(token !== undefined) : to === RESERVES ? -forces : 0;
  return (
    <p class="dt-ledger" data-ledger>
      <span>
        Fare <b>{cost}</b> <ClaimLink id={claim} />
      </span>
      <span>
        Spice left <b>{spice - cost + Number(aid)}</b> of {spice}
      </span>
      <span>
        In reserves after <b>{reserves - drawn}</b>
      </span>
    </p>
  );
}

export function ShipFields(props: FormProps): JSX.Element {
  return (
    <>
      <OtherFields {...props} />
      {props.draft.complete && <Ledger {...props} />}
      <StormWarning {...props} />
    </>
  );
}

export function MoveFields(props: FormProps): JSX.Element {
  const { scene, view, draft } = props;
  const { seat } = sightOf(props);
  const stack = stackAt(scene, seat, String(draft.answers.from));
  const range = stack && rangeOf(scene, stack);
  const { normal = 0, elite = 0 } = stack ?? {};
  const left = { normal: normal - Number(draft.answers.forces ?? 0), elite: elite - Number(draft.answers.elite ?? 0) };
  return (
    <>
      <OtherFields {...props} />
      {range && (
        <p class="dt-ledger" data-ledger>
          <span>
            Range <b>{range.territories}</b> <ClaimLink id={range.claim} />
          </span>
          {draft.complete && (
            <span>
              Left behind <b>{sizeOf(left) > 0 ? armyText(scene, seat, left) : 'none'}</b>
            </span>
          )}
        </p>
      )}
      <StormWarning {...props} />
      {shown(view, MoverFrame)?.mayShip && (
        <p class="dt-hint" data-forfeit>
          Moving now gives up this turn's shipment.
        </p>
      )}
    </>
  );
}
