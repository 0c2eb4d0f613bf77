/**
 * Written in by the packer. Stamped files keep their names and hold the id in their text.
 * Those of the hashed files that are packed have their unpacked size in sizes.
 */
declare const RELEASE: { id: string; hashed: string[]; stamped: string[]; sizes: Record<string, number> };
