import type { ComponentChildren, JSX } from 'preact';
import {
  aftermath,
  ambassadorName,
  AMBASSADORS,
  dukeCustody,
  embassy,
  Rulings,
  spiceCards,
  STRONGHOLDS,
  TENURE_WORDS,
  TERRORS,
  terrorSigns,
  traitorCards,
  everyTreacheryCard,
  WORM,
} from '../../../../engine/internal.ts';
import { ClaimLink } from '../../table/claims.tsx';
import { textAt, valueAt, withValue } from '../paths.ts';
import { Choice, List, named, Tick, type Editor, type Option } from './fields.tsx';

interface FoldProps {
  control: string;
  title: string;
  /** How many of its values the position states. */
  stated?: number;
  children: ComponentChildren;
}

export function Fold({ control, title, stated = 0, children }: FoldProps): JSX.Element {
  return (
    <details class="sb-fold">
      <summary data-control={control}>
        {title} {stated > 0 && <span class="dt-tag">{stated} set</span>}
      </summary>
      <div class="sb-group">{children}</div>
    </details>
  );
}

const DECK_KEYS = ['treachery-deck', 'spice-deck', 'traitor-deck', 'discards', 'last-blows', 'shuffled'];

export function Decks({ editor }: { editor: Editor }): JSX.Element {
  const { position, rules, blank, change } = editor;
  const cards = named(rules, everyTreacheryCard(rules));
  const blows = named(rules, spiceCards(rules));
  return (
    <Fold control="decks" title="Decks" stated={DECK_KEYS.filter((key) => key in position).length}>
      <p class="dt-hint">The first card that you add is the top of its deck.</p>
      <List editor={editor} path={['treachery-deck']} label="Treachery deck" options={cards} />
      <List editor={editor} path={['spice-deck']} label="Spice deck" options={blows} />
      <List editor={editor} path={['traitor-deck']} label="Traitor deck" options={named(rules, traitorCards(rules))} />
      {position.phase !== 'setup' && (
        <>
          <List editor={editor} path={['discards']} label="Discards" options={cards} />
          <List
            editor={editor}
            path={['last-blows']}
            label="Last blows"
            most={blank.table.lastBlows.length}
            options={blows.filter(([id]) => id !== WORM)}
          />
        </>
      )}
      <Tick
        control="shuffled"
        checked={position.shuffled ?? false}
        onToggle={() => change(withValue(position, ['shuffled'], position.shuffled ? undefined : true))}
      >
        Shuffle the other cards, which otherwise follow in a fixed order
      </Tick>
    </Fold>
  );
}

function Duke({ editor }: { editor: Editor }): JSX.Element {
  const { position, rules, change } = editor;
  const path = ['packs', dukeCustody.id];
  const tenures = Object.entries(TENURE_WORDS).map(([id, words]): Option => [id, `${rules.name(id)}: ${words}`]);
  return (
    <div class="sb-line">
      <Choice
        editor={editor}
        path={[...path, 'holder']}
        label="Duke Vidal"
        none="Set aside"
        options={named(rules, rules.seats)}
        onPick={(holder) =>
          change(withValue(position, path, holder && { holder, tenure: 'until-battle', doubt: false }))
        }
      />
      {textAt(position, [...path, 'holder']) && (
        <Choice editor={editor} path={[...path, 'tenure']} label="Held" options={tenures} />
      )}
    </div>
  );
}

export function PackPieces({ editor }: { editor: Editor }): JSX.Element | null {
  const { position, rules, blank } = editor;
  const inPlay = ({ id }: { id: string }): boolean => id in blank.table.packs;
  if (![embassy, terrorSigns, dukeCustody].some(inPlay)) return null;
  const tokens = AMBASSADORS.map((token): Option => [token, ambassadorName(token)]);
  return (
    <Fold control="pieces" title="Ambassadors, Terror and the Duke" stated={Object.keys(position.packs ?? {}).length}>
      <p class="dt-hint">To put a token on the board, select a stronghold on the map.</p>
      {inPlay(dukeCustody) && <Duke editor={editor} />}
      {inPlay(embassy) && (
        <>
          <List editor={editor} path={['packs', embassy.id, 'supply']} label="Ambassadors in supply" options={tokens} />
          <List editor={editor} path={['packs', embassy.id, 'aside']} label="Ambassadors set aside" options={tokens} />
        </>
      )}
      {inPlay(terrorSigns) && (
        <List
          editor={editor}
          path={['packs', terrorSigns.id, 'spent']}
          label="Spent Terror"
          options={named(rules, TERRORS)}
        />
      )}
      {inPlay(aftermath) && (
        <Choice
          editor={editor}
          path={['packs', aftermath.id]}
          label="The Aftermath"
          none="Nowhere"
          options={named(rules, STRONGHOLDS)}
        />
      )}
    </Fold>
  );
}

export function Readings({ editor }: { editor: Editor }): JSX.Element {
  const { position, rules, change } = editor;
  return (
    <Fold control="rulings" title="Rulings" stated={Object.keys(valueAt(position, ['rulings']) ?? {}).length}>
      {rules.all(Rulings).map((ruling) => {
        const path = ['rulings', ruling.id];
        const usual = ruling.default(rules.ruleset);
        return (
          <div key={ruling.id} class="sb-ruling">
            <Choice
              editor={editor}
              path={path}
              label={ruling.question}
              value={textAt(position, path) ?? usual}
              options={Object.entries(ruling.readings).map(([id, words]) => [
                id,
                id === usual ? `Default: ${words}` : words,
              ])}
              onPick={(reading) => change(withValue(position, path, reading === usual ? undefined : reading))}
            />
            <ClaimLink id={ruling.claim} />
          </div>
        );
      })}
    </Fold>
  );
}
