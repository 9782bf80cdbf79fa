import { options, render, type VNode } from 'preact';
import { setupRerender } from 'preact/test-utils';
import type { State } from '../../../engine/index.ts';
import type { Fixture, Playthrough, Run } from '../../../engine/staging/index.ts';
import { StagedPosition } from '../table/position/StagedPosition.tsx';
import { stateOf } from '../table/session/session.ts';
import type { LocalGame } from '../table/session/useLocalGame.ts';
import '../table/styles/index.css';

/** A position on the page, as the site mounts it. Its game can be read here, and changed only by its controls. */
export interface MountedTable {
  /** What the fixture runner made of the run. */
  playthrough: Playthrough | undefined;
  state(): State | undefined;
  unmount(): void;
}

/** Draws at once what an event has changed, where the site would wait for the next tick. */
export const redraw = setupRerender();

let seen: { game?: LocalGame; playthrough?: Playthrough } = {};

// The table keeps its game to itself, so it is read from what its components hand to each other.
const earlierHook = options.vnode;
options.vnode = (vnode: VNode<typeof seen>): void => {
  if (typeof vnode.type === 'function') {
    seen.game = vnode.props.game ?? seen.game;
    seen.playthrough = vnode.props.playthrough ?? seen.playthrough;
  }
  earlierHook?.(vnode);
};

export function mountTable(fixture: Fixture, { mode, branch }: Run): MountedTable {
  seen = {};
  const host = document.body.appendChild(document.createElement('div'));
  host.className = 'dt-position';
  const link = { href: () => '#', text: '' };
  render(<StagedPosition fixture={fixture} link={link} wish={{ mode, branch: branch ?? undefined }} />, host);
  redraw();
  return {
    playthrough: seen.playthrough,
    state: () => seen.game && stateOf(seen.game.session),
    unmount() {
      render(null, host);
      host.remove();
    },
  };
}
