about: A static subobject does not start empty, as other static variables do.
args: -T lib_6_3
hlsl: |
  static GlobalRootSignature scene;
expect:
  dxc: {id: dxc-subobject-uninitialized}
  clang: {id: err_unknown_typename}
