// The files that a user has picked or dropped, with all that lies in the folders among them.

export interface Picked {
  readonly path: string;
  readonly file: File;
}

const isClutter = (name: string) => name.startsWith('.') || name === '__MACOSX';

export function pickedIn(files: FileList | null): Picked[] {
  return [...(files ?? [])]
    .map((file) => ({ path: file.webkitRelativePath || file.name, file }))
    .filter(({ path }) => !path.split('/').some(isClutter));
}

async function filesUnder(entry: FileSystemEntry): Promise<Picked[]> {
  if (isClutter(entry.name)) {
    return [];
  }
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Picked[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) {
      return found;
    }
    found.push(...(await Promise.all(batch.map(filesUnder))).flat());
  }
}

const entriesOf = ({ items }: DataTransfer) =>
  [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);

export const hasFolder = (drop: DataTransfer) => entriesOf(drop).some((entry) => entry.isDirectory);

/** Call it during the event, after which the browser empties the drop. */
export async function droppedIn(drop: DataTransfer): Promise<Picked[]> {
  return hasFolder(drop)
    ? (await Promise.all(entriesOf(drop).map(filesUnder))).flat()
    : pickedIn(drop.files);
}
