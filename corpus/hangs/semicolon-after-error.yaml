about: A final semicolon hangs clang if the element before it failed.
source: CBV();
expect:
  dxc: {code: 4612, message: "Unexpected token '\\)'"}
  clang: hung
