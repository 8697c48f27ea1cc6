export default {
  also: "Also:",
};
