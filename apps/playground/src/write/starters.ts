import futoshiki from "../../../../docs/examples/futoshiki.js?raw";
import knights from "../../../../docs/examples/knight-domination.js?raw";
import template from "../../../../docs/examples/my-puzzle.js?raw";
import queens from "../../../../docs/examples/queens.ts?raw";
import rota from "../../../../docs/examples/rota-puzzle.js?raw";

export const TEMPLATE = template;

export const STARTERS = [
  { title: "The template", code: template },
  { title: "Queens, in TypeScript", code: queens },
  { title: "Futoshiki, a pencil genre", code: futoshiki },
  { title: "A staff rota", code: rota },
  { title: "Fewest knights, an optimisation", code: knights },
] as const;
