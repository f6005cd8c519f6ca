import { createTheme, type CSSVariablesResolver } from "@mantine/core";

// prettier-ignore
const colors = {
  brand: ["#eef0ff", "#dde1fe", "#bcc4fb", "#9faaf9", "#8492f6", "#6272ef", "#4353e8", "#3643cc", "#2d38a8", "#252e85"],
  gray: ["#f8f7f4", "#f1f0ec", "#e7e5e0", "#dddad3", "#cbc8c0", "#a8a59d", "#66645e", "#4c4a46", "#33322f", "#1d1c1a"],
  dark: ["#e7e8ee", "#c3c5d0", "#a0a3b1", "#70737f", "#32353f", "#292b34", "#1f2129", "#181a21", "#121319", "#0d0e12"],
} as const;

export const theme = createTheme({
  colors,
  primaryColor: "brand",
  primaryShade: 6,
  black: colors.gray[9],
  fontFamily: "'Inter Variable', system-ui, sans-serif",
  fontFamilyMonospace: "'JetBrains Mono Variable', ui-monospace, monospace",
  fontSizes: { xs: "0.75rem", sm: "0.875rem", md: "0.875rem", lg: "1rem", xl: "1.25rem" },
  headings: {
    fontWeight: "600",
    sizes: { h1: { fontSize: "1.5rem" }, h2: { fontSize: "1rem" }, h3: { fontSize: "0.875rem" } },
  },
  defaultRadius: "md",
  cursorType: "pointer",
  respectReducedMotion: true,
  components: {
    ActionIcon: { defaultProps: { variant: "subtle", color: "gray", size: 30 } },
    Menu: {
      defaultProps: { position: "bottom-end", shadow: "md", withInitialFocusPlaceholder: false },
    },
    Modal: {
      defaultProps: {
        closeButtonProps: { "aria-label": "Close" },
        overlayProps: { backgroundOpacity: 0.45 },
        padding: "lg",
        radius: "lg",
      },
    },
    Drawer: { defaultProps: { closeButtonProps: { "aria-label": "Close" } } },
    Notification: { defaultProps: { closeButtonProps: { "aria-label": "Dismiss" } } },
    NumberInput: { defaultProps: { hideControls: true } },
    Select: { defaultProps: { allowDeselect: false, checkIconPosition: "right" } },
    Tooltip: {
      defaultProps: {
        events: { hover: true, focus: true, touch: true },
        multiline: true,
        maw: 280,
      },
    },
  },
});

// Mantine's own greys and reds are too faint to read, so its variables follow ours in base.css.
const readable = {
  "--mantine-color-dimmed": "var(--muted)",
  "--mantine-color-placeholder": "var(--faint)",
  "--mantine-color-error": "var(--bad)",
  "--mantine-color-anchor": "var(--accent)",
  "--mantine-color-red-filled": "#c42b2b",
  "--mantine-color-red-filled-hover": "#a82222",
  "--mantine-color-red-text": "var(--bad)",
  "--mantine-color-red-light-color": "var(--bad)",
  "--mantine-color-brand-light-color": "var(--accent)",
  "--mantine-color-brand-light": "var(--accent-soft)",
  "--mantine-color-brand-light-hover": "color-mix(in srgb, var(--accent-soft) 90%, var(--accent))",
};

export const variables: CSSVariablesResolver = () => ({
  variables: {},
  light: readable,
  dark: readable,
});
