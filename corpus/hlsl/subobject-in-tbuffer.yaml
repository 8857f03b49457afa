about: A subobject cannot be in a texture buffer.
args: -T lib_6_3
hlsl: |
  tbuffer Frame { LocalRootSignature hit = {"CBV(b1)"}; }
expect:
  dxc: {id: dxc-subobject-scope}
  clang: {id: err_unknown_typename}
