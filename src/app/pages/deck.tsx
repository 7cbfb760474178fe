import type { JSX } from 'preact';
import {
  HEXADEC_DECK,
  hexadecName,
  isSuited,
  JCL_CARDS,
  RANK_TITLES,
  SUIT_NAMES,
  SUITED_DECK,
  SUITS,
  valueOf,
} from '../../cards/hexadec';
import { STANDARD_DECK, standardName } from '../../cards/standard';
import { capitalised } from '../../engine/words';
import { deckTerms } from '../../games/screen/deck-terms';
import { settings } from '../../storage/settings';
import { CardPicture } from '../../table/card-picture';
import { Page } from '../page';
import { FourColourSwitch, SettingSwitch } from '../setting-choices';

interface Props {
  readonly title: string;
  readonly cards: readonly string[];
  readonly caption: (card: string) => string;
}

const Shelf = ({ title, cards, caption }: Props): JSX.Element => (
  <section class="stack shelf">
    <h2>{title}</h2>
    <p class="soft small">{deckTerms(settings.value).find(({ term }) => term === title)?.meaning}</p>
    <div class="gallery">
      {cards.map((card) => (
        <figure>
          <CardPicture card={card} />
          <figcaption>{caption(card)}</figcaption>
        </figure>
      ))}
    </div>
  </section>
);

const titleOf = (card: string): string =>
  isSuited(card) ? (RANK_TITLES[valueOf(card)] ?? card[0]) : hexadecName(card);

export const DeckPage = (): JSX.Element => (
  <Page title="The deck">
    <p>
      Hexadec counts the way a computer does, in sixteens: after 9 come A, B, C, D, E and F, which stand for 10 to 15.
      The 0 is called the Zip, and plays the part of the ace.
    </p>
    <div>
      <SettingSwitch name="decimals" label="Show 10 to 15 on the cards A to F" />
      <FourColourSwitch />
    </div>
    {SUITS.map((suit) => (
      <Shelf title={SUIT_NAMES[suit]} cards={SUITED_DECK.filter((card) => card[1] === suit)} caption={titleOf} />
    ))}
    <Shelf title="JCL" cards={JCL_CARDS} caption={titleOf} />
    <Shelf title="The special cards" cards={HEXADEC_DECK.filter((card) => card.length > 2)} caption={titleOf} />
    <Shelf
      title="The standard deck, for Bisley"
      cards={STANDARD_DECK}
      caption={(card) => capitalised(standardName(card))}
    />
  </Page>
);
