import { useState, type ReactNode } from 'react';
import type { Quotation } from '../../../../contract/growth';
import { Button } from '../../../components/Button';
import { ReaderDialog } from '../../../components/ReaderDialog';

/** Each opens its document, for as long as the project has that. */
export function Quotations({ quotations }: { quotations: Quotation[] }): ReactNode {
  const [reading, setReading] = useState<Quotation | null>(null);
  if (quotations.length === 0) return null;
  return (
    <div className="passages">
      <ul aria-label="Passages">
        {quotations.map((quotation, i) => (
          <li key={i}>
            <Button variant="quiet" className="passage" onPress={() => setReading(quotation)}>
              <span dir="auto">
                {quotation.parts.map((text, n) => (n % 2 ? <mark key={n}>{text}</mark> : text))}
              </span>
              <small className="row">
                <span className="clip">{quotation.title}</span>
                {quotation.date && <span className="nowrap">{quotation.date}</span>}
              </small>
            </Button>
          </li>
        ))}
      </ul>
      {reading && (
        <ReaderDialog
          title={reading.title}
          number={reading.document}
          highlights={reading.highlights}
          current={reading.highlights[0]}
          onClose={() => setReading(null)}
        />
      )}
    </div>
  );
}
