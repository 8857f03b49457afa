about: The text cannot end where a range should start.
source: DescriptorTable(
expect:
  dxc: {code: 4612, message: "Unexpected token ''"}
  clang: {message: "invalid parameter of DescriptorTable"}
