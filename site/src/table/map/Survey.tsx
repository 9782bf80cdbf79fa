import type { JSX } from 'preact';
import { piece, spiceAt, territory, type Scene, type Secrets } from '../../../../engine/core.ts';
import { armyText } from '../war/forces.ts';
import { stormRisk, type Forecast } from './forecast.ts';

interface SurveyProps {
  scene: Scene;
  secrets: Secrets;
  forecast?: Forecast;
  land: string;
  /** Whether it stands at the top of the map, to leave a territory in the lower half in view. */
  high: boolean;
  close(): void;
}

/** A territory, sector by sector. */
export function Survey({ scene, secrets, forecast, land, high, close }: SurveyProps): JSX.Element {
  const { rules, table } = scene;
  const { name, terrain, pieces } = territory(land);
  const line = (at: string): JSX.Element => {
    const { sector, blow } = piece(at);
    const spice = spiceAt(scene, at);
    const stacks = table.forces.filter((stack) => stack.at === at);
    const held = [
      ...stacks.map(
        (stack) =>
          `${rules.name(stack.seat)}: ${armyText(scene, stack.seat, stack)}${stack.advisors ? ', as advisors' : ''}`,
      ),
      spice > 0 && `${spice} spice`,
      blow > 0 && `A blow here brings ${blow}`,
    ].filter(Boolean);
    return (
      <li key={at}>
        {sector > 0 && <b>Sector {sector}. </b>}
        {held.join('. ') || 'Empty'}. <span class="dt-hint">{stormRisk(scene, secrets, at, forecast).text}</span>
      </li>
    );
  };
  return (
    <div class="dt-survey" role="group" aria-label={name} tabIndex={0} data-survey={land} data-high={high || undefined}>
      <p class="dt-seat-name">
        <span>
          {name} {terrain !== land && <span class="dt-tag">{terrain}</span>}
        </span>
        <button type="button" class="dt-quiet" onClick={close}>
          Close
        </button>
      </p>
      <ul aria-live="polite">{pieces.map(line)}</ul>
    </div>
  );
}
