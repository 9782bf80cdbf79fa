import type { JSX } from 'preact';
import { isAnnex, Leaders, type Marker, type OpenQuestion, type Scene, type Secrets } from '../../../../engine/core.ts';
import { presentationsOf } from '../presentation.ts';
import { Leader, MarkerToken } from '../tokens.tsx';
import { Entry } from './Entry.tsx';

interface MarkersProps {
  scene: Scene;
  secrets: Secrets;
  question: OpenQuestion | null;
}

function Rows({ scene: { rules }, markers }: { scene: Scene; markers: readonly Marker[] }): JSX.Element {
  const leaders = markers.filter(({ id }) => rules.find(Leaders, id));
  const others = markers.filter((marker) => !leaders.includes(marker));
  const rowOf = ({ row, at }: Marker): string => row ?? (at ? rules.name(at) : 'Beside the board');
  return (
    <>
      {leaders.map(({ id, status }) => (
        <p key={id} class="dt-row" data-tray={id}>
          <Leader rules={rules} id={id} /> <span>{status}</span>
        </p>
      ))}
      {others.length > 0 && (
        <dl class="dt-facts">
          {[...new Set(others.map(rowOf))].map((row) => (
            <Entry key={row} label={row}>
              {others.map((marker) => rowOf(marker) === row && <MarkerToken key={marker.id} marker={marker} />)}
            </Entry>
          ))}
        </dl>
      )}
    </>
  );
}

/**
 * The markers that no seat holds. Whatever of them is on the map can be reached here by keyboard.
 * @rule duke.inspectors
 */
export function Markers({ scene, secrets, question }: MarkersProps): JSX.Element | null {
  const groups = presentationsOf(scene.rules).map(({ tray, markers }) => ({
    tray,
    markers: (markers?.(scene, secrets) ?? []).filter(({ id, holder, at }) => !holder && !(at && isAnnex(id))),
  }));
  if (groups.every(({ markers }) => markers.length === 0)) return null;
  return (
    <div class="dt-markers">
      <Rows scene={scene} markers={groups.flatMap(({ tray, markers }) => (tray ? [] : markers))} />
      {groups.map(({ tray, markers }) => {
        if (!tray) return null;
        const rows = <Rows scene={scene} markers={markers} />;
        return question && tray.needed(question) ? (
          <div key={tray.id} data-tray={tray.id}>
            <p class="dt-hint">{tray.summary(scene)}</p>
            {rows}
          </div>
        ) : (
          <details key={tray.id} data-tray={tray.id}>
            <summary>{tray.summary(scene)}</summary>
            {rows}
          </details>
        );
      })}
    </div>
  );
}
