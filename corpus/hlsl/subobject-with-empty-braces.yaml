about: Empty braces are no empty signature.
args: -T lib_6_3
hlsl: |
  GlobalRootSignature scene = {};
expect:
  dxc: {id: dxc-subobject-element-count, message: few}
  clang: {id: err_unknown_typename}
