about: A space belongs to a range and not to its table.
source: DescriptorTable(space=1)
expect:
  dxc: {code: 4612, message: "Unexpected token 'space'"}
  clang: {message: "invalid parameter of DescriptorTable"}
