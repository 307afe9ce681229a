import type { Theme } from "vitepress";
import DefaultTheme from "vitepress/theme";
import { defineAsyncComponent, h, resolveComponent } from "vue";
import "../../src/styles/site.css";
import "../../src/styles/controls.css";
import "../../src/styles/board.css";
import "../../src/styles/tree.css";
import "../../src/styles/editor.css";

// Loaded on demand, so that a page of the manual does not pay for them.
const HomeBoard = defineAsyncComponent(() => import("../../src/components/HomeBoard.vue"));
const PlaygroundApp = defineAsyncComponent(() => import("../../src/components/PlaygroundApp.vue"));

export default {
  extends: DefaultTheme,
  Layout: () =>
    h(DefaultTheme.Layout, null, {
      "home-hero-image": () => h(resolveComponent("ClientOnly"), null, () => h(HomeBoard)),
    }),
  enhanceApp({ app }) {
    app.component("PlaygroundApp", PlaygroundApp);
  },
} satisfies Theme;
