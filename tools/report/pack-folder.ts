/** The folder of engine/factions or engine/modules that holds a file, if one does. */
export function packFolderOf(file: string): string | undefined {
  return /^engine\/(?:factions|modules)\/([^/]+)\//.exec(file)?.[1];
}
