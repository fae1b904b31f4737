import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";

export interface ChosenFile {
  file: File;
  /** The file's name, after the folders that it was in. */
  path: string;
}

type OnFiles = (files: ChosenFile[]) => void;

interface FileButtonProps {
  onFiles: OnFiles;
  children: ComponentChildren;
  accept?: string;
  multiple?: boolean;
  folder?: boolean;
}

/** A button that opens the file or folder picker. */
export function FileButton({ onFiles, children, accept, multiple, folder }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        {...(folder && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // Else choosing the same file again would fire no event.
          currentTarget.value = "";
          if (files.length)
            onFiles(files.map((file) => ({ file, path: file.webkitRelativePath || file.name })));
        }}
      />
    </>
  );
}

interface FileDropProps {
  onFiles: OnFiles;
  children: ComponentChildren;
  class?: string;
}

export const carriesFiles = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes("Files");

/** An area that takes dropped files and folders. Put a `FileButton` in it for the keyboard. */
export function FileDrop({ onFiles, children, class: className = "drop-zone" }: FileDropProps) {
  const [over, setOver] = useState(false);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button inside does the same by keyboard
    <div
      class={over ? `${className} drop-over` : className}
      onDragOver={(event) => {
        if (!carriesFiles(event)) return;
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={async (event) => {
        if (!carriesFiles(event)) return;
        event.preventDefault();
        setOver(false);
        const items = [...(event.dataTransfer?.items ?? [])];
        onFiles((await Promise.all(items.map(droppedFiles))).flat());
      }}
    >
      {children}
    </div>
  );
}

async function droppedFiles(item: DataTransferItem): Promise<ChosenFile[]> {
  const entry = item.webkitGetAsEntry();
  const file = item.getAsFile();
  if (!file) return [];
  // A folder that the browser will not list is passed on whole, so that the reader names it as unreadable.
  const whole = [{ file, path: file.name }];
  return entry?.isDirectory ? filesIn(entry).catch(() => whole) : whole;
}

async function filesIn(entry: FileSystemEntry): Promise<ChosenFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
    return [{ file, path: entry.fullPath.slice(1) }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: ChosenFile[] = [];
  // A folder is listed in batches, ending with an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (!batch.length) return files;
    files.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
}
