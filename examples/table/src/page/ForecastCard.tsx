import { capitalised } from 'age-of-sail/core/authoring';
import { useEffect, useState } from 'react';
import type { Forecast, Offer } from '../host/protocol.js';
import { host } from './host.js';
import { say } from './table-words.js';
import { Workings } from './Workings.js';

/** A pointer that only passes over an offer should not set the host to work. */
const DWELL = 80;
/** Results that would be rounded to nothing. Only a great many dice have them. */
const NEGLIGIBLE = 0.005;

const Chances = ({ results }: Pick<Forecast['prospects'][number], 'results'>) =>
  results
    .filter(({ probability }) => probability >= NEGLIGIBLE)
    .toSorted((a, b) => a.text.localeCompare(b.text, 'en', { numeric: true }))
    .map(({ text, probability }) => (
      <div key={text} className="chance" style={{ backgroundSize: `${probability * 100}% 100%` }}>
        <span>{capitalised(text)}</span>
        <b>{Math.round(probability * 100)}%</b>
      </div>
    ));

/** The modifiers and odds of an offer, before it is taken. */
export function ForecastCard({ ticket, offer }: { readonly ticket: string; readonly offer: Offer }) {
  const [known, setKnown] = useState<{ offer: Offer; forecast: Forecast | null } | null>(null);
  useEffect(() => {
    const ask = async (): Promise<void> => setKnown({ offer, forecast: await host.forecast(ticket, offer.action) });
    const timer = setTimeout(ask, DWELL);
    return () => clearTimeout(timer);
  }, [ticket, offer]);
  const forecast = known?.offer === offer ? known.forecast : null;
  if (!forecast) return null;

  return (
    <section className="forecast paper" aria-label={say('odds')}>
      <h3>{offer.label}</h3>
      <div>
        {forecast.prospects.map(({ summary, workings, results }, place) => (
          <article key={place}>
            <p>{summary}</p>
            <Chances results={results} />
            <Workings workings={workings} />
          </article>
        ))}
      </div>
    </section>
  );
}
