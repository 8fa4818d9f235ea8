// What we use of the module that Emscripten makes of src/page.

export interface FileSystem {
  mkdir(path: string): void;
  chdir(path: string): void;
  readdir(path: string): string[];
  stat(path: string): { mtime: Date };
  utime(path: string, accessed: number, modified: number): void;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array): void;
  unlink(path: string): void;
}

export interface Engine {
  FS: FileSystem;
  stringToNewUTF8(text: string): number;
  UTF8ToString(address: number): string;
  _volley_reply(request: number): number;
  _free(address: number): void;
}

export default function startEngine(): Promise<Engine>;
