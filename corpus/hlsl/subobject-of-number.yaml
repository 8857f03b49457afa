about: A number cannot initialize a subobject.
args: -T lib_6_3
hlsl: |
  GlobalRootSignature scene = {1};
expect:
  dxc: {id: dxc-subobject-array}
  clang: {id: err_unknown_typename}
