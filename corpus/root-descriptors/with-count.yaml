about: A root descriptor has no numDescriptors.
source: CBV(b0, numDescriptors=1)
expect:
  dxc: {code: 4612, message: "Unexpected token 'numDescriptors'"}
  clang: {message: "invalid parameter of CBV"}
