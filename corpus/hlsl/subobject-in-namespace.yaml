about: A subobject cannot be in a namespace.
args: -T lib_6_3
hlsl: |
  namespace passes { GlobalRootSignature scene = {"CBV(b1)"}; }
expect:
  dxc: {id: dxc-subobject-scope}
  clang: {id: err_unknown_typename}
