import { PHASE_NAMES } from '../board/index.ts';
import { engine } from '../instance.ts';
import { cloneState, EngineError, type GameEvent, type Refusal, type Rules } from '../kernel/index.ts';
import { tryDamage } from './damage.ts';
import { Director, type Coming } from './director.ts';
import { checkExpectation } from './expectations.ts';
import type { Step } from './fixture.ts';
import { actionOf, describeAction, intentOf } from './intents.ts';
import { BlockedStep, FixtureError } from './places.ts';
import type { Check, Failure, PlayedStep, PlayOptions, Playthrough, Run } from './playthrough.ts';
import { setupOf, stagePosition } from './position.ts';

function refusalCheck(expected: string | true, refusal: Refusal | null): Check {
  if (expected === true)
    return { label: 'Refused', expected: 'yes', actual: refusal ? 'yes' : 'no', passed: refusal !== null };
  const passed = refusal !== null && (refusal.claim === expected || refusal.code === expected);
  const actual = refusal ? `${passed ? expected : (refusal.claim ?? refusal.code)}` : 'accepted';
  return {
    label: 'Refused by',
    expected,
    actual: passed || !refusal ? actual : `${actual}: ${refusal.message}`,
    passed,
  };
}

function refusalChecks({ refused, message }: Step, refusal: Refusal | null): Check[] {
  const checks = refused === undefined ? [] : [refusalCheck(refused, refusal)];
  if (message === undefined || !refusal) return checks;
  const passed = refusal.message.includes(message);
  return [...checks, { label: 'The refusal says', expected: message, actual: refusal.message, passed }];
}

/** The actions of these steps, up to the first that is played for real. Damage is done to a copy, so it has no say. */
function comingIn(steps: readonly Step[], rules: Rules): Coming[] {
  const coming: Coming[] = [];
  for (const step of steps) {
    if (step.damage) continue;
    const intent = intentOf(step, rules);
    if (intent) coming.push({ intent, refused: step.refused });
    if (!intent || step.refused === undefined) break;
  }
  return coming;
}

type Performed = Pick<PlayedStep, 'text' | 'checks' | 'damage' | 'refusal'>;

/** Does what the first step says, and gives it in words with the check on its refusal, if it should be refused. */
function perform(director: Director, steps: readonly Step[], rules: Rules): Performed {
  const [step] = steps;
  const intent = intentOf(step, rules);
  if (step.message !== undefined && step.refused === undefined) throw new FixtureError('"message" needs "refused".');
  if (step.damage) {
    if (step.refused !== 'bad-save') throw new FixtureError('A damage step needs "refused: bad-save".');
    const damage = tryDamage(director.state, step.damage, step.message !== undefined);
    return { text: `A save is damaged: ${damage.note}`, checks: refusalChecks(step, damage.refusal), damage };
  }
  if (!intent && step.refused !== undefined) throw new FixtureError('Only an action can be refused.');
  if (step.all && !director.held) director.skipBriefWindows();
  if (step.all) director.passAll();
  if (step.until) director.passUntil(step.until);
  if (!intent)
    return {
      text: step.all
        ? 'Everybody passes'
        : step.until
          ? `Everybody passes until ${PHASE_NAMES[step.until]}`
          : 'The position plays out',
      checks: [],
    };

  if (step.refused !== undefined) {
    const { action, refusal } = director.tryRefused(comingIn(steps, rules));
    return { text: describeAction(rules, intent.seat, action), checks: refusalChecks(step, refusal), refusal };
  }
  const before = engine.view(director.state, null).question?.title ?? 'The game is over.';
  director.reach(intent);
  const move = director.act(intent.seat, actionOf(director.state, intent));
  const text = describeAction(rules, intent.seat, move.action);
  if (!move.refusal) return { text, checks: [] };
  const { code, claim, message } = move.refusal;
  throw new BlockedStep(
    `${text} was refused (${claim ?? code}): ${message}${code === 'not-offered' ? ` The step began at: ${before}` : ''}`,
  );
}

function playStep(director: Director, run: Run, index: number, earlier: readonly GameEvent[]): PlayedStep {
  const step = run.steps[index];
  const rules = engine.rulesFor(director.state.ruleset);
  const skipWindows = (): void => director.skipBriefWindows(comingIn(run.steps.slice(index + 1), rules));
  if (step.damage && index === 0 && !step.hold) skipWindows();
  const { checks, ...done } = perform(director, run.steps.slice(index), rules);
  // A refusal changes nothing, so it leaves play in whatever window it was tried in.
  if (step.refused === undefined) director.held = step.hold ?? false;
  else director.held ||= step.hold ?? false;
  if (!director.held && step.refused === undefined) skipWindows();
  const moves = director.moves.splice(0);
  const events = [...earlier, ...moves.flatMap((move) => move.events)];
  if (step.expect) checks.push(...checkExpectation(director.state, events, step.expect));
  return { step, path: run.paths[index], ...done, moves, checks, state: director.state };
}

function failureOf(path: Failure['path'], error: unknown): Failure {
  const message = error instanceof Error ? error.message : String(error);
  return {
    path,
    message: error instanceof FixtureError || error instanceof EngineError ? message : `The engine crashed: ${message}`,
    checks: [],
    blocked: error instanceof BlockedStep,
  };
}

function open(playthrough: Playthrough, { onStaged }: PlayOptions): NonNullable<Playthrough['opening']> {
  const { position, mode } = playthrough.run;
  const created = engine.createGame(
    setupOf(position, mode),
    (game) => {
      stagePosition(game, position);
      playthrough.staged = cloneState(game.state);
    },
    onStaged,
  );
  if (created.ok) return { state: created.state, events: created.events };
  playthrough.staged = null;
  throw new FixtureError(created.refusal.message);
}

/** Plays one run of a fixture through `apply`, up to its first failure. It never throws. */
export function play(run: Run, options: PlayOptions = {}): Playthrough {
  const playthrough: Playthrough = { run, staged: null, opening: null, steps: [], failure: null };
  let path: Failure['path'] = ['position'];
  try {
    const { state, events } = (playthrough.opening = open(playthrough, options));
    const director = new Director(options.between?.(state) ?? state, options);
    for (const index of run.steps.keys()) {
      path = run.paths[index];
      const played = playStep(director, run, index, index === 0 ? events : []);
      playthrough.steps.push(played);
      const checks = played.checks.filter((check) => !check.passed);
      if (checks.length === 0) continue;
      const message = checks
        .map(({ label, expected, actual }) => `${label}: expected ${expected}, found ${actual}`)
        .join('; ');
      return { ...playthrough, failure: { path, message, checks } };
    }
    return playthrough;
  } catch (error) {
    return { ...playthrough, failure: failureOf(path, error) };
  }
}
