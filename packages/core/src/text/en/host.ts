import type { Catalogue } from '../message.js';

/** The messages of the host and of the boardgame.io adapter in English. No game's catalogue includes them. */
export const hostCatalogue: Catalogue = {
  'host.refusal.MALFORMED_ACTION': 'A move is a list of 1 to {picks} actions, of at most {kilobytes} kB in all.',
  'host.refusal.NOT_YOUR_SEAT': 'You play the {seat} seat, and cannot act for another.',
  'host.refusal.SPECTATOR': 'A spectator can only look.',
  'host.refusal.ONE_MOVE_AT_A_TIME': 'Only a run of sealed picks may be sent together. Send other actions one by one.',
  'host.refusal.STALE_MOVE': 'The game has moved on since that move was chosen. Choose again.',
  'host.refusal.REQUEST_REUSED': 'That request id has been used for something else. Give each request its own.',
  'host.refusal.CANNOT_UNDO':
    'Only your own last action can be taken back, before play passes on or you learn anything by it.',
  'host.refusal.TOO_MANY_CHANGES': 'You can undo or change your orders {most} times in a turn. Play on to the next.',
  'host.refusal.STILL_SECRET': 'The whole of a game is shown only to its players, once it has ended.',
  'host.refusal.UNPROTECTED_SERVER':
    'This server would let one seat act for the other. Its host must call protectServer(server, games) before server.run.',
  'host.refusal.NOT_STARTED': 'The game has not started: make the start move first.',
  'host.refusal.WRONG_CREDENTIALS': 'Those are not the credentials of that seat.',
  'host.refusal.UNFINISHED_RUN': 'Send a run of sealed picks whole, so that nobody can count them.',
  'host.refusal.MOVE_LOST':
    'Another move reached another server at the same moment, and took the place of yours. Choose again.',
  'host.refusal.TOO_FAST': 'Too much was sent at once. Wait for an answer, and send it again.',
  'host.refusal.SERVER_ERROR': 'The server could not read or store the match. Try again.',
  'host.note.orderAnswered': 'Your standing order answered for you: {answer}',
  'host.note.computerAnswered': 'As you ordered, the computer answered for you: {answer}',
  'host.note.answerNotOffered': 'No answer in your standing order was on offer, so the computer chose: {answer}',
  'host.note.queueMoved': 'From your queue: {answer}',
  'host.note.queueBlocked': 'Your queue has stopped, since its next move is not on offer.',
  'host.note.queueStopped': 'Your queue has stopped, since the position has changed.',
  'host.note.orderEnded': 'One of your standing orders has run its course.',
  'host.note.moveUndone': 'The {seat} player took back a move.',
};
