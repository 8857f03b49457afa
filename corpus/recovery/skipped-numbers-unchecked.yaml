about: clang does not check the spelling of numbers that it skips.
source: xx 09 1e b08, CBV(b0)
expect:
  dxc: {id: dxc-unexpected-element, message: "'xx'"}
  clang: {id: err_hlsl_invalid_token, message: RootSignature}
