import type { JSX } from 'preact';
import {
  aftermath,
  DUKE,
  dukeCustody,
  embassy,
  isAnnex,
  poolOf,
  terrorSigns,
  terrorSupply,
  type Ambassador,
  type OpenQuestion,
  type Scene,
} from '../../../../engine/core.ts';
import type { Prop } from '../dressing/dressing.ts';
import { propsOf } from '../dressing/index.ts';
import { Inspectable } from '../inspect/subject.tsx';
import { dukeText, facesIn, inPlay, type Shields } from '../pieces.ts';
import { AmbassadorToken, Leader, PropToken, TerrorToken } from '../tokens.tsx';
import { counted } from '../words.ts';
import { Entry } from './Entry.tsx';

interface StockProps {
  scene: Scene;
  shields: Shields;
  question: OpenQuestion | null;
}

/**
 * The inventory folds away, except while an Ambassador is being placed, triggered or copied.
 * @rule duke.inspectors
 */
function Ambassadors({ scene, question }: StockProps): JSX.Element {
  const { supply, placed, aside, out } = embassy.get(scene.table);
  const piles: [string, Ambassador[]][] = [
    ...Object.entries(placed).map(([land, token]): [string, Ambassador[]] => [scene.rules.name(land), [token]]),
    ['Supply', supply],
    ['Set aside', aside],
    ['Out of the game', out],
    ['Unused pool', poolOf(scene)],
  ];
  const counts = `Ambassadors: ${supply.length} in supply, ${Object.keys(placed).length} placed`;
  const inventory = (
    <dl class="dt-facts">
      {piles.map(
        ([label, tokens]) =>
          tokens.length > 0 && (
            <Entry key={label} label={label}>
              {tokens.map((token) => (
                <AmbassadorToken key={token} token={token} />
              ))}
            </Entry>
          ),
      )}
    </dl>
  );
  return question?.claim.startsWith('ambassador.') ? (
    <div data-stock="ambassadors">
      <p class="dt-hint">{counts}</p>
      {inventory}
    </div>
  ) : (
    <details data-stock="ambassadors">
      <summary>{counts}</summary>
      {inventory}
    </details>
  );
}

function Terrors({ scene, shields }: StockProps): JSX.Element {
  const { rules, table } = scene;
  const { stacks, spent } = terrorSigns.get(table);
  const { moritani } = shields;
  const supply = moritani ? terrorSupply({ ...scene, seat: 'moritani', own: moritani }) : [];
  const ruin = aftermath.get(table);
  const tokens = (faces: readonly string[]): JSX.Element[] =>
    faces.map((face) => <TerrorToken key={face} rules={rules} face={face} />);
  return (
    <dl class="dt-facts" data-stock="terror">
      {Object.entries(stacks).map(([land, size]) => (
        <Entry key={land} label={`Terror in ${rules.name(land)}`}>
          <Inspectable kind="stack" id={land}>
            {counted(size, 'token')}, face down
          </Inspectable>
          {tokens(facesIn(shields, land))}
        </Entry>
      ))}
      {supply.length > 0 && <Entry label="Terror in supply">{tokens(supply)}</Entry>}
      {spent.length > 0 && <Entry label="Terror revealed">{tokens(spent)}</Entry>}
      {ruin && (
        <Entry label="Aftermath">
          <Inspectable kind="aftermath" id={ruin}>
            {rules.name(ruin)}
          </Inspectable>
        </Entry>
      )}
    </dl>
  );
}

function Props({ scene, props }: { scene: Scene; props: readonly Prop[] }): JSX.Element {
  const label = ({ at }: Prop): string => (at ? scene.rules.name(at) : 'Beside the board');
  return (
    <dl class="dt-facts" data-stock="props">
      {[...new Set(props.map(label))].map((where) => (
        <Entry key={where} label={where}>
          {props.map((prop) => label(prop) === where && <PropToken key={prop.id} prop={prop} />)}
        </Entry>
      ))}
    </dl>
  );
}

/** The pieces that packs bring and no seat holds. Whatever of them is on the map can be reached here by keyboard. */
export function Stock(stock: StockProps): JSX.Element | null {
  const { scene, shields } = stock;
  const props = propsOf(scene, shields).filter(({ id, holder, at }) => !holder && !(at && isAnnex(id)));
  if (!inPlay(scene, dukeCustody) && props.length === 0) return null;
  return (
    <div class="dt-stock">
      {inPlay(scene, dukeCustody) && (
        <p class="dt-row" data-stock="duke">
          <Leader rules={scene.rules} id={DUKE} /> <span>{dukeText(scene)}.</span>
        </p>
      )}
      {inPlay(scene, embassy) && <Ambassadors {...stock} />}
      {inPlay(scene, terrorSigns) && <Terrors {...stock} />}
      {props.length > 0 && <Props scene={scene} props={props} />}
    </div>
  );
}
