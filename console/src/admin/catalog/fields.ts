export const MIN_CUDA = {
  label: "Lowest CUDA version",
  description: "Nodes whose driver is older are passed over.",
  placeholder: "Any",
  autoComplete: "off",
  pattern: String.raw`\d+(\.\d+)?`,
  title: "A version such as 12.4",
};
