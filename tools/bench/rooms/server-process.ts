import { spawn, type ChildProcess } from 'node:child_process';

export interface ServerProcess {
  url: string;
  child: ChildProcess;
  /** Kills it without warning, and waits until it has gone. */
  kill(): Promise<void>;
}

/** Runs Node with arguments that start a server, with its limits lifted, and waits for it to print its address. */
export function startServer(args: readonly string[]): Promise<ServerProcess> {
  const env = { ...process.env, DUNE_AUDIT_LIMITS: 'off' };
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
  const gone = new Promise<void>((exited) => child.once('exit', () => exited()));
  const kill = (): Promise<void> => {
    child.kill('SIGKILL');
    return gone;
  };
  return new Promise((started, fail) => {
    let printed = '';
    child.stdout?.on('data', (chunk) => {
      const url = /(http:\/\/[\d.]+:\d+)\D/.exec((printed += String(chunk)))?.[1];
      if (url) started({ url, child, kill });
    });
    child.once('error', fail);
    void gone.then(() => fail(new Error(`The server ended before it was serving. ${printed}`)));
  });
}
