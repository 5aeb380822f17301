import { Search } from 'lucide-react';
import { useEffect, useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Heading } from 'react-aria-components';
import { afterClosing } from '../../components/ActionMenu';
import { Modal } from '../../components/Modal';
import { keyName } from '../../components/shortcuts';
import { matching, type Offer } from './offers';

const STEPS: Record<string, number | undefined> = { ArrowDown: 1, ArrowUp: -1 };

export function Palette({ offers, onClose }: { offers: Offer[]; onClose: () => void }): ReactNode {
  const id = useId();
  const [typed, setTyped] = useState('');
  const [active, setActive] = useState(0);
  const found = matching(offers, typed);
  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, active, typed]);

  function take(offer: Offer): void {
    onClose();
    afterClosing(offer.run);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (event.nativeEvent.isComposing || found.length === 0) return;
    if (step) setActive((active + step + found.length) % found.length);
    else if (event.key === 'Enter') take(found[active]);
    else return;
    event.preventDefault();
  }

  return (
    <Modal className="palette" isDismissable onClose={onClose}>
      <Heading slot="title" className="visually-hidden">
        Commands
      </Heading>
      <div className="row palette-search">
        <Search aria-hidden />
        <input
          autoFocus
          role="combobox"
          aria-label="Command or place"
          aria-expanded={found.length > 0}
          aria-controls={id}
          aria-autocomplete="list"
          aria-activedescendant={found.length > 0 ? `${id}-${active}` : undefined}
          placeholder="Type a command, a screen, a corpus or a vocabulary"
          value={typed}
          onChange={(event) => {
            setTyped(event.target.value);
            setActive(0);
          }}
          onKeyDown={onKeyDown}
        />
      </div>
      <ul id={id} role="listbox" aria-label="Commands" hidden={found.length === 0}>
        {found.map((offer, index) => (
          <li
            key={index}
            id={`${id}-${index}`}
            role="option"
            className="row"
            aria-selected={index === active}
            onPointerMove={() => setActive(index)}
            onClick={() => take(offer)}
          >
            <span className="clip">{offer.label}</span>
            <small className="nowrap">{offer.group}</small>
            {offer.keys && <kbd>{keyName(offer.keys)}</kbd>}
          </li>
        ))}
      </ul>
      <p role="status" className="muted">
        {found.length === 0 && 'Nothing here has that name.'}
      </p>
    </Modal>
  );
}
