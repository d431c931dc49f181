import {
  BookOpen,
  GraduationCap,
  Library,
  Microscope,
  Presentation,
  Puzzle,
  Swords,
} from "lucide-preact";

/** The app's main sections. `also` lists the other paths under which one counts as current. */
export const SECTIONS = [
  { name: "play", href: "/", icon: Swords, also: ["/play", "/game"] },
  { name: "learn", href: "/learn", icon: GraduationCap, also: ["/openings"] },
  { name: "puzzles", href: "/puzzles", icon: Puzzle, also: ["/progress"] },
  { name: "analysis", href: "/analysis", icon: Microscope, also: ["/editor"] },
  { name: "games", href: "/games", icon: Library, also: [] },
  { name: "rules", href: "/rules", icon: BookOpen, also: [] },
  {
    name: "teach",
    href: "/teach",
    icon: Presentation,
    also: ["/worksheet", "/lessons", "/exercise"],
  },
] as const;

export function sectionAt(path: string): string | undefined {
  const root = `/${path.split("/")[1]}`;
  return SECTIONS.find(({ href, also }) => [href, ...also].some((own) => own === root))?.name;
}
