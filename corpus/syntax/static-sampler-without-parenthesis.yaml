about: StaticSampler must be followed by an opening parenthesis.
source: StaticSampler
expect:
  dxc: {code: 4612, message: "Unexpected token ''"}
  clang: {message: "expected '\\(' after StaticSampler"}
