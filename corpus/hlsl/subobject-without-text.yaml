about: A subobject cannot be declared without its text.
args: -T lib_6_3
hlsl: |
  GlobalRootSignature scene;
expect:
  dxc: {id: dxc-subobject-uninitialized}
  clang: {id: err_unknown_typename}
