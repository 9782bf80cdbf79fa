import { counted } from '../lib/words.ts';
import type { Hit } from './find.ts';

const PAGE_SIZE = 12;

function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const created = Object.assign(document.createElement(tag), { className });
  created.append(...children);
  return created;
}

function itemOf({ kind, title, href, excerpt }: Hit): HTMLElement {
  const link = element(
    'a',
    '',
    element('span', 'eyebrow', kind),
    element('strong', '', title),
    element('span', 'excerpt', ...excerpt.map(({ text, matched }) => (matched ? element('mark', '', text) : text))),
  );
  link.setAttribute('href', href);
  return element('li', '', link);
}

/** Wires up Search.astro. The index, and the code that reads it, load with the first query. */
export function connectSearch(root: HTMLElement): void {
  function part<T extends HTMLElement>(selector: string): T {
    const found = root.querySelector<T>(selector);
    if (!found) throw new Error(`The search dialog has no ${selector}.`);
    return found;
  }
  const dialog = part<HTMLDialogElement>('dialog');
  const input = part<HTMLInputElement>('input');
  const [list, status, more] = [part('ul'), part('[role=status]'), part('.more')];
  let limit = PAGE_SIZE;
  let latest = 0;

  async function search(): Promise<void> {
    const query = ++latest;
    const term = input.value.trim();
    try {
      const found = term ? await (await import('./find.ts')).find(term, limit) : { hits: [], more: false };
      if (query !== latest) return;
      list.replaceChildren(...found.hits.map(itemOf));
      more.hidden = !found.more;
      status.textContent =
        term && `${found.more ? 'The first ' : ''}${counted(found.hits.length, 'result')} for “${term}”`;
    } catch {
      status.textContent = import.meta.env.DEV
        ? 'Search needs the built site: run "npm start".'
        : 'The search index could not be loaded. Is the server still running?';
    }
  }

  function open(): void {
    if (!dialog.open) dialog.showModal();
    input.select();
  }

  part('.open').addEventListener('click', open);
  window.addEventListener('keydown', (event) => {
    if (event.key !== 'k' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    open();
  });
  input.addEventListener('input', () => {
    limit = PAGE_SIZE;
    void search();
  });
  more.addEventListener('click', () => {
    limit += PAGE_SIZE;
    void search();
  });
  dialog.addEventListener('click', ({ target }) => {
    if (target === dialog || (target as Element).closest('a, .close')) dialog.close();
  });
  dialog.addEventListener('keydown', (event) => {
    const stops: HTMLElement[] = [input, ...list.querySelectorAll('a')];
    const place = stops.indexOf(event.target as HTMLElement);
    if (event.key === 'Escape') dialog.close();
    else if (event.key === 'Enter' && place === 0) stops[1]?.click();
    else if (event.key === 'ArrowDown') stops[place + 1]?.focus();
    else if (event.key === 'ArrowUp') stops[place - 1]?.focus();
    else return;
    event.preventDefault();
  });
}
