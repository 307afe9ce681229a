/** Node remembers that a module failed, so the second try loads each of a plugin's modules with this after its URL. */
export const MARK = "#puzzle-kit";
