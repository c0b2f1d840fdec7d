import { Component, type ReactNode } from 'react';
import { say } from './table-words.js';

/** If a board cannot be loaded or drawn, says so, and leaves the rest of the table working. */
export class BoardGuard extends Component<{ readonly children: ReactNode }, { readonly error: Error | null }> {
  override state: { readonly error: Error | null } = { error: null };

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override render() {
    if (!this.state.error) return this.props.children;
    return (
      <div className="cover">
        <p>{say('boardFailed', { cause: this.state.error.message })}</p>
        <p>{say('playFromList')}</p>
      </div>
    );
  }
}
