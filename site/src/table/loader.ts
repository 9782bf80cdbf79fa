/** All the script that a page runs before a position is scrolled to. The table itself is imported on demand. */

const LOOK_AHEAD = '200px';

function say(host: HTMLElement, message: string): void {
  const status = host.querySelector('[data-status]');
  if (status) status.textContent = message;
}

async function load(host: HTMLElement): Promise<void> {
  const embedded = host.dataset.fixture !== undefined;
  const { fixture, mode, branch, seat } = embedded
    ? host.dataset
    : Object.fromEntries(new URLSearchParams(location.search));
  host.hidden = !fixture;
  if (!fixture) return;
  try {
    say(host, 'Setting the table…');
    const { mount } = await import('./mount.tsx');
    await mount(host, fixture, { mode, branch, seat }, embedded);
    host.dataset.state = 'ready';
  } catch (error) {
    host.dataset.state = 'failed';
    say(host, `This position could not be loaded. ${error instanceof Error ? error.message : ''}`);
  }
}

let watching = false;

/** Both `Position` and `Compare` call this, and one watch serves them all. */
export function watchPositions(): void {
  if (watching) return;
  watching = true;
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
        observer.unobserve(target);
        void load(target as HTMLElement);
      }
    },
    { rootMargin: LOOK_AHEAD },
  );
  for (const host of document.querySelectorAll<HTMLElement>('[data-position]')) {
    if (host.dataset.fixture) observer.observe(host);
    else void load(host);
  }
}
