about: clang reads the ranges of a misspelt table as root descriptors.
source: xx(CBV(b0, numDescriptors=2))
expect:
  dxc: {id: dxc-unexpected-element, message: "'xx'"}
  clang: {id: err_hlsl_invalid_token, message: CBV}
