about: A subobject's text must be in braces.
args: -T lib_6_3
hlsl: |
  GlobalRootSignature scene = "CBV(b1)";
expect:
  dxc: {id: dxc-subobject-without-braces}
  clang: {id: err_unknown_typename}
