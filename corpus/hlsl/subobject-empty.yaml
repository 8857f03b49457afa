about: DXC refuses a subobject whose text is empty, though it allows an empty attribute.
args: -T lib_6_3
hlsl: |
  GlobalRootSignature scene = {""};
expect:
  dxc: {id: dxc-empty-subobject}
  clang: {id: err_unknown_typename}
