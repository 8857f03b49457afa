about: clang reads the ranges of a misspelt table as root descriptors.
source: xx(CBV(b0, numDescriptors=2))
expect:
  dxc: {code: 4612, message: "Unexpected token 'xx' when parsing root signature"}
  clang: {message: "invalid parameter of CBV"}
