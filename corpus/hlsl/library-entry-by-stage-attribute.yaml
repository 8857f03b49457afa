about: In a library, DXC takes a function with an attribute of one stage for an entry point.
args: -T lib_6_3
hlsl: |
  [RootSignature("CBV(xx)")]
  [earlydepthstencil] void shade() {}
expect:
  dxc: {id: dxc-unexpected-token, message: "'xx'"}
  clang: {id: err_hlsl_invalid_token, message: CBV}
ignored_warnings: "'earlydepthstencil' ignored|without accompanying shader attribute"
