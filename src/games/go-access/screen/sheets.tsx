import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CRITTERS } from '../../../cards/hexadec';
import type { Seat } from '../../../engine/game';
import { capitalised, counted } from '../../../engine/words';
import type { Client } from '../../../client/client';
import { CardPicture } from '../../../table/card-picture';
import { Sheet } from '../../../ui/sheet';
import { MoveButton } from '../../screen/move-button';
import { bookName, kindName } from '../books';
import { askInWords } from '../narrate';
import { askMove, asksBy, type View } from '../state';
import './sheets.css';
import { outcome } from './words';

interface Props {
  readonly client: Client<View>;
  readonly seat: Seat;
  readonly onClose: () => void;
}

/** All of a seat's books and asks. */
export function SeatSheet({ client, seat, onClose }: Props): JSX.Element {
  const view = client.view.value;
  const books = view.books[seat];
  const asks = asksBy(view, seat).reverse();
  return (
    <Sheet title={`${client.names[seat].text}: ${counted(view.handSizes[seat], 'card')}`} onClose={onClose}>
      <h3 class="go-heading">{books.length > 0 ? counted(books.length, 'book') : 'No books yet'}</h3>
      {books.length > 0 && (
        <ul class="go-shelf list">
          {books.map(({ book, cards }) => (
            <li>
              <span aria-hidden="true">
                {cards.map((card) => (
                  <CardPicture card={card} index="side" />
                ))}
              </span>
              {capitalised(bookName(book))}
            </li>
          ))}
        </ul>
      )}
      <h3 class="go-heading">{asks.length > 0 ? `${counted(asks.length, 'ask')}, latest first` : 'No asks yet'}</h3>
      {asks.length > 0 && (
        <ol class="go-asks list">
          {asks.map((ask) => (
            <li>
              <span>Asked {askInWords(ask, client.names)}</span>
              <span class="soft">{outcome(ask)}</span>
            </li>
          ))}
        </ol>
      )}
    </Sheet>
  );
}

/** The choice that a critter leaves. `seat` is the one to be asked. */
export function CritterSheet({ client, seat, onClose }: Props): JSX.Element {
  const { hand } = client.view.value;
  const choices = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => choices.current?.querySelector<HTMLElement>('.hinted, .lacked')?.focus(), []);
  return (
    <Sheet title={`Ask ${client.names[seat].text} for…`} onClose={onClose}>
      <div class="go-critters" ref={choices}>
        {CRITTERS.map((critter) => {
          const held = hand.filter((card) => card === critter).length;
          return (
            <MoveButton client={client} move={askMove(seat, critter)} class={held > 0 ? '' : 'primary lacked'}>
              <span aria-hidden="true">
                <CardPicture card={critter} />
              </span>
              {kindName(critter)} <small>{held > 0 ? `you hold ${held}` : 'you need one'}</small>
            </MoveButton>
          );
        })}
      </div>
    </Sheet>
  );
}
