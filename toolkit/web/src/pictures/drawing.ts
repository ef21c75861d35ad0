// A picture as SVG with its colours written out, so that the same drawing serves the page and a file.
import { interpolateYlGnBu } from "d3-scale-chromatic";
import type { ComponentChild } from "preact";
import type { Outcome } from "../engine/protocol";
import type { Theme } from "../parts/theme";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What a reader can point at is an item. They are numbered from 0. */
export interface Drawing {
  width: number;
  height: number;
  body: ComponentChild;
  items: number;
  itemAt(x: number, y: number): number | undefined;
  /** The item that an arrow key leads to. Each step is -1, 0 or 1. */
  step(item: number, right: number, down: number): number;
  boxOf(item: number): Box;
  wordsOf(item: number): string;
}

export type Shows = "values" | "outcomes";

export type Draw = (width: number, palette: Palette) => Drawing;

export interface Palette {
  paper: string;
  ink: string;
  muted: string;
  faint: string;
  accent: string;
  outcomes: Record<Outcome, string>;
  /** From 0 to 1, for the values from 1 to the greatest. */
  ramp(fraction: number): string;
  isDark(fraction: number): boolean;
}

export const palettes: Record<Theme, Palette> = {
  light: {
    paper: "#ffffff",
    ink: "#1d2430",
    muted: "#586273",
    faint: "#e3e6eb",
    accent: "#1f5f8b",
    outcomes: { P: "#a3330b", N: "#e8f0f7", D: "#a9a3c9", "?": "#c9ccd2" },
    ramp: (fraction) => interpolateYlGnBu(0.08 + 0.72 * fraction),
    isDark: (fraction) => fraction > 0.75,
  },
  dark: {
    paper: "#1b2029",
    ink: "#e6e9ef",
    muted: "#a3adbd",
    faint: "#323a48",
    accent: "#86c1ec",
    outcomes: { P: "#ffb86b", N: "#27384c", D: "#6b629e", "?": "#565d69" },
    ramp: (fraction) => interpolateYlGnBu(0.97 - 0.55 * fraction),
    isDark: (fraction) => fraction < 0.6,
  },
};

export const font = { "font-family": "system-ui, 'DejaVu Sans', sans-serif", "font-size": 12 };
export const centred = { "text-anchor": "middle", "dominant-baseline": "central" } as const;

export function factsOf(position: string, outcome: string, value: string): string {
  const ofValue = value === "" ? "" : `value ${value === "?" ? "unknown" : value}, `;
  return `position ${position}: ${ofValue}outcome ${outcome === "?" ? "unknown" : outcome}`;
}

export function within(item: number, items: number): number {
  return Math.max(0, Math.min(items - 1, item));
}

/** The address of an image, for marks that are too many to be elements. `paint` works in the box's own units. */
export function raster(box: Box, paint: (context: CanvasRenderingContext2D) => void): string {
  const sharpness = 2;
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(box.width * sharpness);
  canvas.height = Math.ceil(box.height * sharpness);
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser draws no canvas");
  context.scale(sharpness, sharpness);
  context.translate(-box.x, -box.y);
  paint(context);
  return canvas.toDataURL();
}
