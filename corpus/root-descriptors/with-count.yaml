about: A root descriptor has no numDescriptors.
source: CBV(b0, numDescriptors=1)
expect:
  dxc: {id: dxc-unexpected-token, message: "'numDescriptors'"}
  clang: {id: err_hlsl_invalid_token}
