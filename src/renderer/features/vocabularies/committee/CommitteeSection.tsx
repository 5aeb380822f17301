import type { ReactNode } from 'react';
import { ReadBack } from './ReadBack';
import { SendOut } from './SendOut';
import './committee.css';

export function CommitteeSection(): ReactNode {
  return (
    <section className="stack" aria-label="Review by a committee">
      <h2>Review by a committee</h2>
      <div className="display-columns">
        <SendOut />
        <ReadBack />
      </div>
    </section>
  );
}
