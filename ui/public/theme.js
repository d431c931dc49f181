// Runs before the first paint, so that a dark page never flashes white.
{
  const system = matchMedia("(prefers-color-scheme: dark)");
  const root = document.documentElement;
  const chosen = () => {
    try {
      return JSON.parse(localStorage.getItem("damka.theme"));
    } catch {
      return null;
    }
  };
  const apply = (theme) => {
    const dark = theme === "dark" || (theme !== "light" && system.matches);
    root.dataset.theme = dark ? "dark" : "light";
  };
  apply(chosen());
  system.addEventListener("change", () => apply(chosen()));
  addEventListener("themechange", (event) => apply(event.detail));
}
