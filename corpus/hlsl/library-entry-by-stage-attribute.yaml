about: In a library, DXC takes a function with an attribute of one stage for an entry point.
args: -T lib_6_3
hlsl: |
  [RootSignature("CBV(xx)")]
  [earlydepthstencil] void shade() {}
expect:
  dxc: {code: 4612, message: "Unexpected token 'xx'"}
  clang: {message: "invalid parameter of CBV"}
ignored_warnings: "'earlydepthstencil' ignored|without accompanying shader attribute"
