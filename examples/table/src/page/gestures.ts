// One gesture does one thing. An answer brings the next question under the same finger, which must not answer that too.

/** What changes the screen at a click. The header, the zoom, the log and a form's fields stay put, and may be clicked quickly. */
const DECISIVE = ':is(button, [data-target]):not(header *, .zoom *, .box, .calm, .setup [type=button])';
/** How long the place of a click stays covered, in milliseconds. */
const SHIELD_TIME = 300;

const ticketShown = (): string | null | undefined => document.querySelector('.board')?.getAttribute('data-ticket');

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Covers the place of a click, since a browser does not count a double tap, or a shaky double click, as one. */
function shield({ clientX, clientY }: MouseEvent): void {
  const patch = document.createElement('div');
  patch.className = 'shield';
  patch.style.translate = `${clientX}px ${clientY}px`;
  patch.addEventListener('mousedown', swallow);
  document.body.append(patch);
  setTimeout(() => patch.remove(), SHIELD_TIME);
}

/** Stops the later clicks of a double click, a press that began at an earlier question, and a held key's repeats. */
export function guardGestures(): void {
  // A screen reader may click without pressing.
  let ticketPressed: ReturnType<typeof ticketShown>;
  const onPress = (): void => {
    ticketPressed = ticketShown();
  };
  const onClick = (event: MouseEvent): void => {
    // A click from the keyboard has no count.
    if (event.detail === 0) return;
    const pressedAt = ticketPressed;
    ticketPressed = null;
    const control = event.target instanceof Element && event.target.closest(DECISIVE);
    if (!control) return;
    const isLate = control.closest('.board, .question') && pressedAt && pressedAt !== ticketShown();
    if (event.detail > 1 || isLate) swallow(event);
    else shield(event);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.repeat && /^(Enter| |\d)$/.test(event.key)) swallow(event);
  };
  window.addEventListener('pointerdown', onPress, true);
  window.addEventListener('click', onClick, true);
  window.addEventListener('keydown', onKey, true);
}
