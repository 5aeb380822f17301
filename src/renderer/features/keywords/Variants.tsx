import { useState, type ReactNode } from 'react';
import { Button } from '../../components/Button';
import { formatCount } from '../../components/format';

const VARIANTS_SHOWN = 4;

export function Variants({ variants }: { variants: { text: string; count: number | null }[] }): ReactNode {
  const [showAll, setShowAll] = useState(false);
  return (
    <section>
      <h3 className="section-heading">Written as</h3>
      <ul className="variant-list" aria-label="Variants">
        {(showAll ? variants : variants.slice(0, VARIANTS_SHOWN)).map(({ text, count }) => (
          <li key={text}>
            {text} {count !== null && <span className="muted">{formatCount(count)}</span>}
          </li>
        ))}
        {variants.length > VARIANTS_SHOWN && (
          <li>
            <Button variant="link" aria-expanded={showAll} onPress={() => setShowAll(!showAll)}>
              {showAll ? 'Fewer' : `${variants.length - VARIANTS_SHOWN} more`}
            </Button>
          </li>
        )}
      </ul>
    </section>
  );
}
