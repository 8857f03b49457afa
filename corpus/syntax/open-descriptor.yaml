about: The text cannot end where a descriptor's parameter should start.
source: CBV(
expect:
  dxc: {code: 4612, message: "Unexpected token ''"}
  clang: {message: "invalid parameter of CBV"}
