import { Component, type ReactNode } from 'react';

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
        <p>The board could not be drawn: {this.state.error.message}</p>
        <p>The game is safe. Play on from the list of answers, or reload the page.</p>
      </div>
    );
  }
}
