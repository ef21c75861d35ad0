// A program that Emscripten compiled, as far as the workers use it.

type Read = (stream: unknown, buffer: unknown, offset: number, length: number, position: number) => number;

export interface Module {
  FS: {
    writeFile(path: string, content: string | Uint8Array, options?: { canOwn: boolean }): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    readFile(path: string, options: { encoding: "utf8" }): string;
    unlink(path: string): void;
    mkdir(path: string): void;
    chdir(path: string): void;
    lookupPath(path: string): { node: { stream_ops: { read: Read } } };
  };
}

/** A new instance, in an empty folder. `print` gets each line of its standard output. */
export async function load<M extends Module>(script: string, print: (line: string) => void): Promise<M> {
  const address = new URL(script, self.location.href).href;
  const factory = (await import(address)) as { default: (options: object) => Promise<M> };
  const module = await factory.default({ print });
  module.FS.mkdir("/files");
  module.FS.chdir("/files");
  return module;
}
