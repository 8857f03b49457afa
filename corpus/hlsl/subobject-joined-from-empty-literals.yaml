about: A subobject is empty if all its literals are.
args: -T lib_6_3
hlsl: |
  #define EXTRA ""
  GlobalRootSignature scene = {"" EXTRA};
expect:
  dxc: {id: dxc-empty-subobject}
  clang: {id: err_unknown_typename}
