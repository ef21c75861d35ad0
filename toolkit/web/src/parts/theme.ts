// Light or dark: as the system says, until the user chooses.
import { createContext } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

export type Theme = "light" | "dark";

export const CurrentTheme = createContext<Theme>("light");

const key = "nimcert-theme";
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function currentTheme(): Theme {
  const ofSystem = systemIsDark.matches ? "dark" : "light";
  try {
    return (localStorage.getItem(key) as Theme | null) ?? ofSystem;
  } catch {
    return ofSystem;
  }
}

export function useTheme(): [Theme, (theme: Theme) => void] {
  const [theme, setTheme] = useState(currentTheme);
  useEffect(() => systemIsDark.addEventListener("change", () => setTheme(currentTheme())), []);
  useLayoutEffect(() => document.documentElement.setAttribute("data-theme", theme), [theme]);
  const choose = (chosen: Theme) => {
    setTheme(chosen);
    localStorage.setItem(key, chosen);
  };
  return [theme, choose];
}
