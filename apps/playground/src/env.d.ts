/// <reference types="vitepress/client" />

declare module "virtual:sandbox-worker" {
  /** The sandbox's worker, as one script. */
  const source: string;
  export default source;
}
