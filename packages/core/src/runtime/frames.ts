/** The frame of a kind that is nearest the top of the agenda, if there is one. */
export function nearestFrame<Frame extends { readonly kind: string }, Kind extends Frame['kind']>(
  state: { readonly agenda: readonly Frame[] },
  kind: Kind,
): Extract<Frame, { kind: Kind }> | undefined {
  return state.agenda.findLast((frame): frame is Extract<Frame, { kind: Kind }> => frame.kind === kind);
}
