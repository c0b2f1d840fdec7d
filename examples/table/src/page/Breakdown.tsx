import { Component, type ReactNode } from 'react';
import { messageOf } from '../host/trouble.js';
import { setAddress } from './address.js';
import { say } from './words.js';

function goToStart(): void {
  setAddress(null);
  location.reload();
}

/** Stands in for a page that cannot work. It uses no component that could itself be the cause. */
export const Breakdown = ({ cause }: { readonly cause: string }) => (
  <div className="cover" role="alert">
    <p>{say('cannotRun', { cause })}</p>
    <p>{say('gamesAreSafe')}</p>
    <div className="offers">
      <button type="button" onClick={() => location.reload()}>
        {say('tryAgain')}
      </button>
      <button type="button" onClick={goToStart}>
        {say('toStart')}
      </button>
    </div>
  </div>
);

/** If the page cannot be drawn, says why. */
export class PageGuard extends Component<{ readonly children: ReactNode }, { readonly cause: string | null }> {
  override state: { readonly cause: string | null } = { cause: null };

  static getDerivedStateFromError(error: unknown) {
    return { cause: messageOf(error) };
  }

  override render() {
    return this.state.cause === null ? this.props.children : <Breakdown cause={this.state.cause} />;
  }
}
