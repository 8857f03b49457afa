about: A subobject cannot be in a constant buffer.
args: -T lib_6_3
hlsl: |
  cbuffer Frame { GlobalRootSignature scene = {"CBV(b1)"}; }
expect:
  dxc: {id: dxc-subobject-scope}
  clang: {id: err_unknown_typename}
