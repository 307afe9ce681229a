import { servePuzzle } from "@puzzle-kit/web";
import futoshiki from "../futoshiki.js";

servePuzzle(futoshiki);
