import { capitalised, signed } from 'age-of-sail/core/authoring';
import { useEffect, useState } from 'react';
import type { Forecast, Offer } from '../host/protocol.js';
import { host } from './host.js';

const MOST_ROWS = 7;
/** A pointer that only passes over an offer should not set the host to work. */
const DWELL = 80;

const percent = (probability: number): string => (probability < 0.005 ? '<1%' : `${Math.round(probability * 100)}%`);

function shortened(chances: Forecast['chances']): Forecast['chances'] {
  const inOrder = (some: Forecast['chances']) =>
    some.toSorted((a, b) => a.value.localeCompare(b.value, 'en', { numeric: true }));
  if (chances.length <= MOST_ROWS) return inOrder(chances);
  const probability = chances.slice(MOST_ROWS - 1).reduce((sum, chance) => sum + chance.probability, 0);
  return [...inOrder(chances.slice(0, MOST_ROWS - 1)), { value: 'Anything else', probability }];
}

/** The modifiers and odds of an offer, before it is taken. */
export function ForecastCard({ ticket, offer }: { readonly ticket: string; readonly offer: Offer }) {
  const [known, setKnown] = useState<{ offer: Offer; forecast: Forecast | null } | null>(null);
  useEffect(() => {
    const ask = async (): Promise<void> => setKnown({ offer, forecast: await host.forecast(ticket, offer.action) });
    const timer = setTimeout(ask, DWELL);
    return () => clearTimeout(timer);
  }, [ticket, offer]);
  const forecast = known?.offer === offer ? known.forecast : null;
  if (!forecast || forecast.workings.length + forecast.chances.length === 0) return null;

  return (
    <section className="forecast" aria-label="Odds">
      <h3>{offer.label}</h3>
      {forecast.workings.map(({ title, modifiers }) => (
        <p key={title}>
          <b>{title}</b>
          {modifiers.length > 0 && `: ${modifiers.map(({ reason, value }) => `${signed(value)} ${reason}`).join(', ')}`}
        </p>
      ))}
      {shortened(forecast.chances).map(({ value, probability }) => (
        <div key={value} className="chance" style={{ backgroundSize: `${probability * 100}% 100%` }}>
          <span>{capitalised(value)}</span>
          <b>{percent(probability)}</b>
        </div>
      ))}
      <small>{forecast.note}</small>
    </section>
  );
}
