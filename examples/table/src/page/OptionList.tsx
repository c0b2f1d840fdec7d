import { Checkbox, NativeSelect, NumberInput } from '@mantine/core';
import type { OptionChoice } from '../host/protocol.js';
import { termOf } from '../words/terms.js';
import { say } from './words.js';

/** The options that the player has ticked, each with its settings if it has any; or `false`, for one that is on unless he unticks it. */
export type Choices = Readonly<Record<string, boolean | object>>;

interface Props {
  readonly rules: readonly OptionChoice[];
  /** Those that the scenario switches on itself. */
  readonly brought: readonly string[];
  readonly choices: Choices;
  readonly onChange: (choices: Choices) => void;
}

/** The optional rules, with what the scenario or another rule requires ticked, and what they exclude greyed. */
export function OptionList({ rules, brought, choices, onChange }: Props) {
  const required = new Set(brought);
  const require = (id: string): void => {
    for (const needed of rules.find((rule) => rule.id === id)?.requires ?? []) {
      required.add(needed);
      require(needed);
    }
  };
  for (const id in choices) if (choices[id]) require(id);
  const isOn = (id: string): boolean =>
    required.has(id) || Boolean(choices[id] ?? rules.find((rule) => rule.id === id)?.byDefault);
  const toggle = ({ id, defaults, byDefault }: OptionChoice): void => {
    const { [id]: was, ...others } = choices;
    onChange(was === undefined ? { ...others, [id]: !byDefault && (defaults ?? true) } : others);
  };

  if (rules.length === 0) return <p>{say('noOptions')}</p>;
  return (
    <div className="options">
      {rules.map((rule) => {
        const settings = Object(choices[rule.id]);
        const set = (name: string, value: unknown): void =>
          onChange({ ...choices, [rule.id]: { ...settings, [name]: value } });
        return (
          <div key={rule.id}>
            <Checkbox
              size="sm"
              checked={isOn(rule.id)}
              disabled={required.has(rule.id) || rule.excludes.some(isOn)}
              onChange={() => toggle(rule)}
              label={
                <>
                  {rule.title} <span className="rule">§{rule.rule}</span>
                </>
              }
            />
            {(choices[rule.id] ? rule.settings : []).map(({ name, words }) => {
              const field = { size: 'xs', ml: 32, label: termOf(name), value: settings[name] };
              if (!words) return <NumberInput key={name} {...field} onChange={(to) => set(name, to)} />;
              return (
                <NativeSelect
                  key={name}
                  {...field}
                  data={words.map((value) => ({ value, label: termOf(value) }))}
                  onChange={({ target }) => set(name, target.value)}
                />
              );
            })}
          </div>
        );
      })}
    </div>
  );
}
