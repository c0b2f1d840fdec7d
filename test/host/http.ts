// A client of `age-of-sail serve`, for tests, the trial and the benchmark.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, get, type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Look } from 'age-of-sail/core/host';

// With a timeout, an idle socket is dropped before the server closes it under a request.
const agent = new Agent({ keepAlive: true, maxSockets: 64, timeout: 2000 });

/** A server's answer. */
export interface Answer<Body> {
  readonly status: number;
  readonly body: Body;
}

/** Makes one request with a JSON body, or with text as it is. */
export async function ask<Body = Look & { readonly code?: string }>(
  url: string,
  method: string,
  path: string,
  token = '',
  body?: unknown,
): Promise<Answer<Body>> {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const sent = request(url + path, { method, headers, agent }).on('error', () => {});
  sent.end(typeof body === 'string' ? body : JSON.stringify(body));
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  return { status: response.statusCode ?? 0, body: JSON.parse(await text(response)) };
}

/** The looks of an event stream, until it ends. */
export async function* looksFrom(url: string, path: string, token: string, signal?: AbortSignal): AsyncGenerator<Look> {
  const sent = get(url + path, { headers: { authorization: `Bearer ${token}` }, agent: false, signal });
  const [response] = (await once(
    sent.on('error', () => {}),
    'response',
  )) as [IncomingMessage];
  let rest = '';
  for await (const chunk of response.setEncoding('utf8')) {
    const lines = (rest + chunk).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) if (line.startsWith('data: ')) yield JSON.parse(line.slice('data: '.length));
  }
}

/** A server in a process of its own. */
export interface Spawned {
  readonly url: string;
  readonly child: ChildProcess;
  /** All that it has printed. */
  output(): string;
}

/** Runs the command, given as Node's arguments, and waits until it says where it listens. */
export function spawnServer(command: readonly string[], flags: readonly string[], cwd?: string): Promise<Spawned> {
  const child = spawn(process.execPath, [...command, 'serve', ...flags], {
    cwd,
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  let output = '';
  return new Promise((resolve, reject) => {
    const hear = (chunk: Buffer): void => {
      output += chunk;
      const [, url] = /Serving on (\S+)\n/.exec(output) ?? [];
      if (!url) return;
      child.stdout?.off('data', hear).on('data', keep);
      resolve({ url, child, output: () => output });
    };
    const keep = (chunk: Buffer): void => {
      output += chunk;
    };
    child.stdout?.on('data', hear);
    child.stderr?.on('data', keep);
    child.once('exit', () => reject(new Error(`The server stopped: ${output}`)));
  });
}
